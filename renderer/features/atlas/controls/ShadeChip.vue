<script setup lang="ts">
import { cssColour } from '@shared/base/colour'
import type { Shade } from '@shared/atlas'
import { textColourOn } from '@shared/world/veil'

defineProps<{ shade: Shade }>()
</script>

<template>
  <span class="shade" :style="{ background: cssColour(shade.rgb), color: textColourOn(shade.rgb) }">
    <slot>{{ shade.figure }}</slot>
  </span>
</template>

<style scoped>
.shade {
  min-width: 28px;
  padding: 1px 6px;
  font-size: var(--text-sm);
  font-weight: 600;
  text-align: center;
  white-space: nowrap;
}
</style>
