<script setup lang="ts">
import { ICONS } from '@renderer/cartography'
import type { LocationIcon } from '@shared/campaign'

const { size = 15 } = defineProps<{ icon: LocationIcon; size?: number }>()
</script>

<template>
  <svg class="lucide" :width="size" :height="size" viewBox="0 0 24 24" aria-hidden="true">
    <component :is="tag" v-for="([tag, attributes], index) in ICONS[icon]" :key="index" v-bind="attributes" />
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
