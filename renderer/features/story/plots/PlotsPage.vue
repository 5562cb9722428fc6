<script setup lang="ts">
import { computed } from 'vue'
import { useNewRecord } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { NotesFields } from '@renderer/features/notes'
import { RecordPage, RecordPages } from '@renderer/features/records'
import { byName } from '@shared/base/text'
import type { Plot } from '@shared/campaign'

const store = useCampaign()
const newRecord = useNewRecord('plots')

const plots = computed(() => [...store.campaign.plots.values()].sort(byName))
const detail = (plot: Plot): string =>
  (plot.owner && store.campaign[plot.owner.table].get(plot.owner.id)?.name) ?? ''

const add = (): void =>
  newRecord((draft) => draft.put('plots', { name: 'New plot', start: draft.campaign.settings.clock }))
</script>

<template>
  <RecordPages
    v-slot="{ record, discard }"
    table="plots"
    :records="plots"
    :detail="detail"
    invitation="A plot is what a spirit, court or mortal will do if nobody stops it, step by step."
    @add="add"
  >
    <RecordPage table="plots" :record="record" @discard="discard">
      <NotesFields :id="record.id" table="plots" />
    </RecordPage>
  </RecordPages>
</template>
