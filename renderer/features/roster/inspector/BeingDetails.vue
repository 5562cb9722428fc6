<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { BondList } from '@renderer/features/bonds'
import { NotesFields } from '@renderer/features/notes'
import { RecordInput } from '@renderer/features/records'
import { MakePlotButton, OwnedPlots } from '@renderer/features/story'
import { AppButton, AppForm, PanelSection, TextField } from '@renderer/core/ui'
import { DETAILS, NOUNS, type Being } from '@shared/campaign'
import { tableOf } from '@shared/play'
import { isSpirit } from '@shared/rules'
import SharedFields from './SharedFields.vue'
import { useBeingEdits } from './useBeingEdits'

const { being } = defineProps<{ being: Being }>()

const { update } = useBeingEdits(() => being)
const newField = ref('')
const table = computed(() => tableOf(being))

const details = (forPlayers: boolean): (keyof Being)[] =>
  DETAILS[table.value].filter(({ players }) => players === forPlayers).map(({ key }) => key as keyof Being)

function setCustom(name: string, value: string | null): void {
  const { [name]: previous, ...others } = being.custom
  update(`Edit ${name}`, { custom: value === null ? others : { ...being.custom, [name]: value } })
}

function addField(): void {
  const name = newField.value.trim()
  if (name && !Object.hasOwn(being.custom, name)) setCustom(name, '')
  newField.value = ''
}
</script>

<template>
  <PanelSection>
    <SharedFields :beings="[being]" @update="update(`Edit ${NOUNS[table]}`, $event)">
      <RecordInput :table="table" :record="being" name="tags" />
      <RecordInput v-for="key in details(true)" :key="key" :table="table" :record="being" :name="key" />
    </SharedFields>
  </PanelSection>
  <PanelSection v-if="details(false).length" title="Never shown to players">
    <template v-for="key in details(false)" :key="key">
      <RecordInput :table="table" :record="being" :name="key" />
      <MakePlotButton v-if="isSpirit(being) && String(key) === 'wants'" :owner="being" />
    </template>
  </PanelSection>
  <OwnedPlots :owner="{ table, id: being.id }" />
  <PanelSection><NotesFields :id="being.id" :table="table" /></PanelSection>
  <BondList :being="being" />
  <PanelSection title="Your own fields">
    <div v-for="(value, name) in being.custom" :key="name" class="row align-end">
      <TextField
        class="grow"
        :label="name"
        :model-value="value"
        @update:model-value="setCustom(name, $event)"
      />
      <AppButton :icon="X" :label="`Remove ${name}`" @click="setCustom(name, null)" />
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
  </PanelSection>
</template>
