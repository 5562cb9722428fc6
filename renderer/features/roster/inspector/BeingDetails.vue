<script setup lang="ts">
import { computed } from 'vue'
import { BondList } from '@renderer/features/bonds'
import { NotesFields, NotesTies } from '@renderer/features/notes'
import { CustomFields, DetailFields, RecordInput } from '@renderer/features/records'
import { MakePlotButton, OwnedPlots } from '@renderer/features/story'
import { PanelSection } from '@renderer/core/ui'
import { NOUNS, type Being } from '@shared/campaign'
import { tableOf } from '@shared/play'
import SharedFields from './SharedFields.vue'
import { useBeingEdits } from './useBeingEdits'

const { being } = defineProps<{ being: Being }>()

const { update } = useBeingEdits(() => being)
const table = computed(() => tableOf(being))
</script>

<template>
  <PanelSection>
    <DetailFields :table="table" :record="being" only="public" />
    <NotesFields :id="being.id" :table="table" without-ties
  /></PanelSection>
  <PanelSection title="Never shown to players">
    <DetailFields :table="table" :record="being" only="secret">
      <template #wants><MakePlotButton :owner="being" /></template>
    </DetailFields>
  </PanelSection>
  <PanelSection>
    <SharedFields :beings="[being]" @update="update(`Edit ${NOUNS[table]}`, $event)">
      <RecordInput :table="table" :record="being" name="tags" />
    </SharedFields>
  </PanelSection>
  <OwnedPlots :owner="{ table, id: being.id }" />
  <PanelSection><NotesTies :id="being.id" :key="being.id" :table="table" /></PanelSection>
  <BondList :being="being" />
  <PanelSection title="Your own fields">
    <CustomFields :table="table" :record="being" />
  </PanelSection>
</template>
