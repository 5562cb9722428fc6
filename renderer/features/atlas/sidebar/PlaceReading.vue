<script setup lang="ts">
import { thicknessOf, veilColour } from '@shared/world/veil'

defineProps<{ dc: number }>()
</script>

<!-- The Veil under a place's name: quieter than a badge, since every row has one. -->
<template>
  <div class="reading row gap-1 muted">
    <span class="dot rigid" :style="{ background: veilColour(dc) }" />
    <span class="truncate">{{ thicknessOf(dc) }} · DC {{ dc }}</span>
  </div>
</template>

<style scoped>
.reading {
  font-size: var(--text-xs);
}
.dot {
  width: 9px;
  height: 9px;
  border-radius: 50%;
  box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--text) 30%, transparent);
}
</style>
