<script setup lang="ts">
import { legendOf } from '@shared/atlas'
import { swatchStyle } from '@shared/base/colour'
import { DULLEST_DC } from '@shared/world/veil'

const { shades } = legendOf({ kind: 'veil' })
</script>

<template>
  <div
    class="row rigid small"
    role="img"
    :aria-label="`Veil strength, from DC 0, thin and bright, to DC ${DULLEST_DC}, thick and dull`"
  >
    <span class="muted">Thin</span>
    <span class="scale rigid">
      <span v-for="{ rgb, figure } in shades" :key="figure" :style="swatchStyle(rgb)">{{ figure }}</span>
    </span>
    <span class="muted">Thick</span>
  </div>
</template>

<style scoped>
.scale {
  display: grid;
  grid-auto-columns: 28px;
  grid-auto-flow: column;
  overflow: hidden;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  font-size: var(--text-xs);
  line-height: 18px;
  text-align: center;
}
</style>
