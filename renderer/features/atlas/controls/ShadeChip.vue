<script setup lang="ts">
import { swatchStyle } from '@shared/base/colour'
import type { Shade } from '@shared/atlas'

defineProps<{ shade: Shade }>()
</script>

<template>
  <span class="shade small strong" :style="swatchStyle(shade.rgb)">
    <slot />
    {{ shade.figure }}
  </span>
</template>

<style scoped>
.shade {
  min-width: 28px;
  padding: 1px 6px;
  text-align: center;
  white-space: nowrap;
}
</style>
