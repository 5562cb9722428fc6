<script setup lang="ts">
import { computed } from 'vue'
import type { MoonState } from '@shared/world/calendar'

const { moon } = defineProps<{ moon: MoonState }>()

/** The lit part: half the rim, then back along the shadow's edge, which is half an ellipse. */
const lit = computed(() => {
  const waxing = moon.age < 0.5
  const edge = Math.cos(moon.age * 2 * Math.PI)
  return `M8 2A6 6 0 0 ${Number(waxing)} 8 14A${Math.abs(edge) * 6} 6 0 0 ${Number(waxing === edge < 0)} 8 2Z`
})
</script>

<template>
  <svg class="rigid" width="16" height="16" viewBox="0 0 16 16" role="img">
    <title>{{ moon.name }}: {{ moon.phase }}</title>
    <circle cx="8" cy="8" r="6.5" />
    <path :d="lit" />
  </svg>
</template>

<style scoped>
circle {
  fill: none;
  stroke: var(--text-muted);
}
path {
  fill: var(--moonlight);
}
</style>
