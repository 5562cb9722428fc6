<script setup lang="ts">
import { computed } from 'vue'
import {
  dateOfDay,
  describeDaylight,
  layoutOf,
  moonOn,
  moonsOf,
  weekDateOf,
  weekdayName,
} from '@shared/world/calendar'
import MoonGlyph from './MoonGlyph.vue'
import { useClock } from './useClock'

const { day } = defineProps<{ day: number }>()

const { calendar } = useClock()
/** A date that is written by its week has its weekday in it already. */
const weekday = computed(() => {
  const layout = layoutOf(calendar.value)
  const date = dateOfDay(layout, day)
  return weekDateOf(layout, date) ? undefined : weekdayName(calendar.value, date.weekday)
})
const moons = computed(() => moonsOf(calendar.value).map((moon) => moonOn(calendar.value, moon, day)))
</script>

<template>
  <p class="muted">{{ [weekday, describeDaylight(calendar, day)].filter(Boolean).join(' · ') }}</p>
  <p v-for="moon in moons" :key="moon.id" class="row muted">
    <MoonGlyph :moon="moon" aria-hidden="true" /> {{ moon.name }}: {{ moon.phase }}
  </p>
</template>
