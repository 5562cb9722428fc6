<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { ref } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppForm, TextField } from '@renderer/core/ui'
import type { RecordOf, TableHaving } from '@shared/campaign'

const { table, record } = defineProps<{
  table: TableHaving<'custom'>
  record: RecordOf<TableHaving<'custom'>>
}>()

const store = useCampaign()
const newField = ref('')

function setField(name: string, value: string | null): void {
  const { [name]: previous, ...others } = record.custom
  const custom = value === null ? others : { ...record.custom, [name]: value }
  store.edit(`Edit ${name}`, (draft) => draft.update(table, record.id, { custom }))
}

function addField(): void {
  const name = newField.value.trim()
  if (name && !Object.hasOwn(record.custom, name)) setField(name, '')
  newField.value = ''
}
</script>

<template>
  <div v-for="(value, name) in record.custom" :key="name" class="row align-end">
    <TextField
      class="grow"
      :label="name"
      :multiline="value.includes('\n')"
      :model-value="value"
      @update:model-value="setField(name, $event)"
    />
    <AppButton :icon="X" :label="`Remove ${name}`" @click="setField(name, null)" />
  </div>
  <AppForm class="row" @submit="addField">
    <input
      v-model="newField"
      class="input"
      aria-label="New field"
      placeholder="A new field, such as Offering"
    />
    <AppButton
      type="submit"
      variant="plain"
      :icon="Plus"
      label="Add the field"
      :disabled="!newField.trim()"
    />
  </AppForm>
</template>
