<script setup lang="ts">
import { computed } from 'vue'
import { happeningsOn, withShift } from '@renderer/features/calendar'
import { MoonGlyph, useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { dateOf, dayOf, formatDate, formatTime, HOUR, moonsAt, type Span } from '@shared/world/calendar'
import type { Forecast } from '@shared/world/veil'

const { span, by } = defineProps<{ span: Span; by: Forecast['by'] }>()

const store = useCampaign()
const { calendar } = useClock()

const label = computed(() => {
  const { day, festival, timeOfDay } = dateOf(calendar.value, span.start)
  if (by === 'hour') return String(Math.floor(timeOfDay / HOUR)).padStart(2, '0')
  return festival ? '✦' : day
})
const moon = computed(() => by === 'day' && moonsAt(calendar.value, span.start)[0])
const happenings = computed(() =>
  happeningsOn(store.campaign, dayOf(calendar.value, span.start)).filter(
    ({ start, end }) => start < span.end && end > span.start,
  ),
)
const events = computed(() =>
  happenings.value.map((each) => `${withShift(each)}${each.where ? `, in ${each.where}` : ''}`),
)
const title = computed(() =>
  [(by === 'hour' ? formatTime : formatDate)(calendar.value, span.start), ...events.value].join('\n'),
)
</script>

<template>
  <div class="column" role="columnheader" :title="title">
    <MoonGlyph v-if="moon" :moon="moon" />
    <span class="label" :class="{ eventful: events.length, plotted: happenings.some(({ step }) => step) }">{{
      label
    }}</span>
  </div>
</template>

<style scoped>
.column {
  display: grid;
  justify-items: center;
  padding-bottom: 3px;
}
.label {
  min-width: 20px;
  border-radius: 3px;
  line-height: 18px;
}
.eventful {
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
}
.plotted {
  background: var(--heading);
}
</style>
