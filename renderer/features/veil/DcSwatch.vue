<script setup lang="ts">
import { thicknessOf, veilColour, veilTextColour } from '@shared/world/veil'

defineProps<{ dc: number; large?: boolean }>()
</script>

<template>
  <span class="dc" :class="{ large }" :style="{ background: veilColour(dc), color: veilTextColour(dc) }">
    {{ thicknessOf(dc) }} <span class="number">DC {{ dc }}</span>
  </span>
</template>

<style scoped>
.dc {
  display: inline-block;
  flex: none;
  padding: 0 0.5em;
  border-radius: var(--radius);
  box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--text) 22%, transparent);
  font: 600 var(--text-sm) / 1.85 var(--font-sans);
  font-variant-numeric: tabular-nums;
  text-align: center;
  white-space: nowrap;
}
.number {
  margin-left: 0.2em;
  font-size: var(--text-xs);
  font-weight: 400;
}
.large {
  font-size: var(--text-lg);
}
</style>
