<script setup lang="ts">
import { computed } from 'vue'
import { dateOfDay, describeDaylight, layoutOf, moonOn, moonsOf, weekdayName } from '@shared/world/calendar'
import MoonGlyph from './MoonGlyph.vue'
import { useClock } from './useClock'

const { day } = defineProps<{ day: number }>()

const { calendar } = useClock()
const weekday = computed(() => weekdayName(calendar.value, dateOfDay(layoutOf(calendar.value), day).weekday))
const moons = computed(() => moonsOf(calendar.value).map((moon) => moonOn(calendar.value, moon, day)))
</script>

<template>
  <p class="muted">{{ [weekday, describeDaylight(calendar, day)].filter(Boolean).join(' · ') }}</p>
  <p v-for="moon in moons" :key="moon.id" class="row muted">
    <MoonGlyph :moon="moon" aria-hidden="true" /> {{ moon.name }}: {{ moon.phase }}
  </p>
</template>
