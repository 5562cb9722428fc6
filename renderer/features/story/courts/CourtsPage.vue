<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { useNewRecord } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { NotesFields } from '@renderer/features/notes'
import { RecordPage, RecordPages } from '@renderer/features/records'
import { byName } from '@shared/base/text'
import type { Court } from '@shared/campaign'

const store = useCampaign()
const newRecord = useNewRecord('courts')

const courts = computed(() => [...store.campaign.courts.values()].sort(byName))
const detail = (court: Court): string => upperFirst(court.kind)

const add = (): void => newRecord((draft) => draft.put('courts', { name: 'New court' }))
</script>

<template>
  <RecordPages
    v-slot="{ record, discard }"
    table="courts"
    :records="courts"
    :detail="detail"
    invitation="A court, cult, family or tradition has members, territory, a want and a standing with the party."
    @add="add"
  >
    <RecordPage table="courts" :record="record" @discard="discard">
      <NotesFields :id="record.id" table="courts" />
    </RecordPage>
  </RecordPages>
</template>
