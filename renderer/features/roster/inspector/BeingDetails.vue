<script setup lang="ts">
import { computed } from 'vue'
import { BondList } from '@renderer/features/bonds'
import { NotesFields } from '@renderer/features/notes'
import { CustomFields, RecordInput } from '@renderer/features/records'
import { MakePlotButton, OwnedPlots } from '@renderer/features/story'
import { PanelSection } from '@renderer/core/ui'
import { DETAILS, NOUNS, type Being } from '@shared/campaign'
import { tableOf } from '@shared/play'
import SharedFields from './SharedFields.vue'
import { useBeingEdits } from './useBeingEdits'

const { being } = defineProps<{ being: Being }>()

const { update } = useBeingEdits(() => being)
const table = computed(() => tableOf(being))

const details = (forPlayers: boolean): (keyof Being)[] =>
  DETAILS[table.value].filter(({ players }) => players === forPlayers).map(({ key }) => key as keyof Being)
</script>

<template>
  <PanelSection><NotesFields :id="being.id" :table="table" /></PanelSection>
  <PanelSection>
    <SharedFields :beings="[being]" @update="update(`Edit ${NOUNS[table]}`, $event)">
      <RecordInput :table="table" :record="being" name="tags" />
      <RecordInput v-for="key in details(true)" :key="key" :table="table" :record="being" :name="key" />
    </SharedFields>
  </PanelSection>
  <PanelSection v-if="details(false).length" title="Never shown to players">
    <template v-for="key in details(false)" :key="key">
      <RecordInput :table="table" :record="being" :name="key" />
      <MakePlotButton v-if="String(key) === 'wants'" :owner="being" />
    </template>
  </PanelSection>
  <OwnedPlots :owner="{ table, id: being.id }" />
  <BondList :being="being" />
  <PanelSection title="Your own fields">
    <CustomFields :table="table" :record="being" />
  </PanelSection>
</template>
