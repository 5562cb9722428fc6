<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/storage'
import TextField from '@renderer/ui/TextField.vue'
import type { Id } from '@shared/campaign'

const { table, id } = defineProps<{
  table: 'locations' | 'zones' | 'spirits' | 'mortals' | 'notes'
  id: Id
}>()

const store = useCampaign()
const record = computed(() => store.campaign[table].get(id))

const write = (key: 'notes' | 'secrets', text: string): unknown =>
  store.edit(`Edit ${key}`, (draft) => draft.update(table, id, { [key]: text }))
</script>

<!-- The notes and secrets of any record. -->
<template>
  <div v-if="record" :key="id" class="stack">
    <TextField
      :model-value="record.notes"
      label="Notes"
      multiline
      @update:model-value="write('notes', $event)"
    />
    <TextField
      :model-value="record.secrets"
      label="Secrets"
      multiline
      @update:model-value="write('secrets', $event)"
    />
  </div>
</template>
