<script setup lang="ts">
import { useClock } from '@renderer/features/clock'
import { describeDuration, formatTime } from '@shared/world/calendar'
import type { Id, Minutes } from '@shared/campaign'
import type { Stretch } from '@shared/world/veil'
import DcSwatch from '../DcSwatch.vue'
import { routeToPreview } from './links'

defineProps<{
  locationId: Id
  stretch: Stretch
  /** Where the search ended, beyond which the stretch may go on. */
  until: Minutes
  /** What lasts that long, if it is not the DC. */
  lasting?: string
}>()

const { calendar } = useClock()
</script>

<template>
  <RouterLink class="stretch item" :to="routeToPreview(locationId, stretch.start)">
    <DcSwatch :dc="stretch.dc" />
    <span class="grow">
      <slot />
      <span class="block muted small">
        {{ formatTime(calendar, stretch.start) }},
        <span class="length">
          {{ lasting }} for {{ stretch.end === until ? 'at least' : '' }}
          {{ describeDuration(stretch.end - stretch.start) }}</span
        >
      </span>
    </span>
  </RouterLink>
</template>

<style scoped>
.stretch {
  padding: var(--space-1);
}
.length {
  display: inline-block;
}
</style>
