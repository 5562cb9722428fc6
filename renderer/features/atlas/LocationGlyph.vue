<script setup lang="ts">
import { ICONS, pathOf } from '@renderer/core/cartography'
import type { LocationIcon } from '@shared/campaign'

const { size = 15 } = defineProps<{ icon: LocationIcon; size?: number }>()
</script>

<template>
  <svg class="lucide" :width="size" :height="size" viewBox="0 0 24 24" aria-hidden="true">
    <path :d="pathOf(ICONS[icon])" />
  </svg>
</template>

<style scoped>
svg {
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2;
}
</style>
