<script setup lang="ts">
import { computed } from 'vue'
import { TimeField } from '@renderer/features/clock'
import { useNewRecord } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { NotesFields } from '@renderer/features/notes'
import { PinField, RecordInput, RecordPage, RecordPages, RefPicker } from '@renderer/features/records'
import { byName } from '@shared/base/text'
import type { Plot } from '@shared/campaign'
import { hasLostOwner, scheduleOf } from '@shared/story/plots'
import { describeProgress } from './progress'
import { useScheduledCampaign } from './scheduled'
import StepTrack from './StepTrack.vue'
import StopChoice from './StopChoice.vue'

const OWNERS = ['spirits', 'courts', 'mortals'] as const

const store = useCampaign()
const scheduled = useScheduledCampaign()
const newRecord = useNewRecord('plots')

const plots = computed(() => [...store.campaign.plots.values()].sort(byName))

const add = (): void =>
  newRecord((draft) => draft.put('plots', { name: 'New plot', start: draft.campaign.settings.clock }))

const update = ({ id }: Plot, patch: Partial<Plot>): unknown =>
  store.edit('Edit a plot', (draft) => draft.update('plots', id, patch))
</script>

<template>
  <RecordPages
    v-slot="{ record, discard }"
    table="plots"
    :records="plots"
    :detail="(plot) => describeProgress(scheduled, plot)"
    invitation="A plot is what a spirit, court or mortal will do if nobody stops it, step by step. Start one here, or from a spirit’s want in the Roster."
    @add="add"
  >
    <RecordPage table="plots" :record="record" @discard="discard">
      <div class="two-columns align-start">
        <RefPicker
          label="Whose plot"
          placeholder="A spirit, court or mortal"
          :tables="OWNERS"
          :model-value="record.owner"
          @update:model-value="update(record, { owner: $event })"
        />
        <TimeField
          label="Begins"
          :model-value="record.start"
          @update:model-value="update(record, { start: $event })"
        />
      </div>
      <p v-if="hasLostOwner(store.campaign, record)" class="text-warning">
        Its owner was deleted. Its steps go on until you avert them.
      </p>
      <StepTrack class="track" :plot="record" :schedule="scheduleOf(scheduled)" />
      <NotesFields :id="record.id" table="plots" />
      <RecordInput table="plots" :record="record" name="tags" />
      <div class="row wrap gap-4">
        <RecordInput table="plots" :record="record" name="revealed" />
        <PinField :to="{ table: 'plots', id: record.id }" />
      </div>
      <StopChoice />
    </RecordPage>
  </RecordPages>
</template>

<style scoped>
.track {
  margin-block: var(--space-3);
}
</style>
