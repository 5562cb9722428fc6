<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { NotesFields, NotesTies } from '@renderer/features/notes'
import { LeadPicture, PinField, RecordInput, RecordPage, RefsField } from '@renderer/features/records'
import type { Court } from '@shared/campaign'
import MakePlotButton from '../plots/MakePlotButton.vue'
import OwnedPlots from '../plots/OwnedPlots.vue'
import CourtMembers from './CourtMembers.vue'

const { court } = defineProps<{ court: Court }>()
const emit = defineEmits<{ discard: [] }>()

const store = useCampaign()
const own = computed(() => ({ table: 'courts' as const, record: court }))

const setTerritory = (territory: Court['territory']): unknown =>
  store.edit('Edit territory', (draft) => draft.update('courts', court.id, { territory }))
</script>

<template>
  <RecordPage v-bind="own" @discard="emit('discard')">
    <LeadPicture :id="court.id" table="courts" />
    <RecordInput v-bind="own" name="wants" placeholder="What it is working towards" />
    <NotesFields :id="court.id" table="courts" without-ties />
    <MakePlotButton :owner="court" />
    <OwnedPlots class="plots" :owner="{ table: 'courts', id: court.id }" />
    <CourtMembers :court="court" />
    <RefsField
      label="Territory"
      placeholder="Add a place or zone"
      :tables="['locations', 'zones']"
      :model-value="court.territory"
      @update:model-value="setTerritory"
    />
    <div class="choices">
      <RecordInput v-bind="own" name="kind" />
      <RecordInput v-bind="own" name="standing" />
      <RecordInput v-bind="own" name="colour" />
    </div>
    <NotesTies :id="court.id" :key="court.id" table="courts" />
    <RecordInput v-bind="own" name="tags" />
    <div class="row wrap gap-4">
      <RecordInput v-bind="own" name="revealed" :action="`${court.revealed ? 'Hide' : 'Reveal'} the court`" />
      <PinField :to="{ table: 'courts', id: court.id }" />
    </div>
  </RecordPage>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--space-3);
}
.plots {
  padding: 0;
  border: 0;
}
</style>
