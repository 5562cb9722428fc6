<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { useNewRecord } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { RecordPages } from '@renderer/features/records'
import { byName, counted } from '@shared/base/text'
import type { Court } from '@shared/campaign'
import { freshCourtColour, membersOf } from '@shared/story/courts'
import CourtMark from './CourtMark.vue'
import CourtPage from './CourtPage.vue'

const store = useCampaign()
const newRecord = useNewRecord('courts')

const courts = computed(() => [...store.campaign.courts.values()].sort(byName))
const detail = (court: Court): string =>
  [
    upperFirst(court.kind),
    counted(membersOf(store.campaign, court.id).length, 'member'),
    upperFirst(court.standing),
  ].join(' · ')

const add = (): void =>
  newRecord((draft) => draft.put('courts', { name: 'New court', colour: freshCourtColour(draft.campaign) }))
</script>

<template>
  <RecordPages
    table="courts"
    :records="courts"
    :detail="detail"
    invitation="A court, cult, family or tradition has members, territory, a want and a standing with the party."
    @add="add"
  >
    <template #marks="{ record }"><CourtMark :court="record" /></template>
    <template #default="{ record, discard }"><CourtPage :court="record" @discard="discard" /></template>
  </RecordPages>
</template>
