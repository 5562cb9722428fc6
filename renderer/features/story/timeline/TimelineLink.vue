<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { RefTo } from '@shared/campaign'
import { addressOf, type LinkedTable } from '@shared/world/prose'

defineProps<{ to: RefTo<LinkedTable> }>()

const store = useCampaign()
const hasStory = computed(() => {
  const { events, plotSteps, sightings, sessions, clues } = store.campaign
  return [events, plotSteps, sightings, sessions, clues].some(({ size }) => size > 0)
})
</script>

<!-- Opens the timeline filtered to one record. -->
<template>
  <RouterLink
    v-if="hasStory"
    class="quiet-link"
    :to="{ path: '/story', query: { tab: 'timeline', about: addressOf(to) } }"
  >
    See it on the timeline
  </RouterLink>
</template>
