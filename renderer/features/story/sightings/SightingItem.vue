<script setup lang="ts">
import { Bookmark, Drama, MessageCircle } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import { computed, ref } from 'vue'
import { runCommand } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, ExplainedValue, ReadAloud } from '@renderer/core/ui'
import { RefLink } from '@renderer/features/records'
import type { Sighting } from '@shared/campaign'
import { bringToTable, whyNotToTable } from '@shared/play'
import { rumourOf } from '@shared/players/rumours'
import { sightingHeadline, whatWasSeen, workingOf } from '@shared/story/sightings'
import NewsItem from './NewsItem.vue'

const { sighting } = defineProps<{ sighting: Sighting }>()

const store = useCampaign()
const aloud = ref(false)
const obstacle = computed(() => whyNotToTable(store.campaign, sighting))

function play(): void {
  const brought = store.edit('Bring a sighting to the Table', (draft) => {
    bringToTable(draft, sighting)
    return true
  })
  if (brought) runCommand('table.scene')
}

function keep(kept: boolean): void {
  store.edit(kept ? 'Keep a sighting' : 'Stop keeping a sighting', (draft) =>
    draft.update('sightings', sighting.id, { kept }),
  )
}
</script>

<template>
  <NewsItem :at="sighting.at" :title="sightingHeadline(store.campaign, sighting)" :mark="sighting.level">
    <template #actions>
      <AppButton
        :icon="MessageCircle"
        label="Rumour to read aloud"
        :pressed="aloud"
        @click="aloud = !aloud"
      />
      <AppButton
        :icon="Bookmark"
        label="Keep for good"
        :pressed="sighting.kept"
        @click="keep(!sighting.kept)"
      />
      <AppButton :icon="Drama" :disabled="Boolean(obstacle)" @click="play">To the Table</AppButton>
    </template>
    <p>{{ whatWasSeen(store.campaign, sighting) }}</p>
    <ReadAloud v-if="aloud">{{ rumourOf(store.campaign, sighting) }}</ReadAloud>
    <template #details>
      <ExplainedValue label="Veil Check" :steps="workingOf(sighting)">{{
        upperFirst(sighting.level)
      }}</ExplainedValue>
      <RefLink :to="{ table: 'spirits', id: sighting.spiritId }" />
      <RefLink v-if="sighting.locationId" :to="{ table: 'locations', id: sighting.locationId }" />
      <span v-if="sighting.witnessId" class="row gap-1">
        Witnessed by <RefLink :to="{ table: 'mortals', id: sighting.witnessId }" />
      </span>
      <span v-if="obstacle">{{ obstacle }}</span>
    </template>
  </NewsItem>
</template>
