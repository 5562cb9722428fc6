<script setup lang="ts">
import { Eraser } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { AppButton, NumberField, SegmentedControl, SelectField } from '@renderer/core/ui'
import { TERRAINS } from '@shared/campaign'
import MapNotice from '../controls/MapNotice.vue'
import { useCellBrush } from './cell-brush'

const TERRAIN_OPTIONS = TERRAINS.map((value) => ({ value, label: upperFirst(value) }))

const brush = useCellBrush()
const paints = computed(() => [
  { value: 'terrain' as const, label: 'Terrain' },
  { value: 'veil' as const, label: 'Veil' },
  ...(brush.zone ? [{ value: 'zone' as const, label: 'This zone' }] : []),
])
</script>

<template>
  <MapNotice role="group" aria-label="Brush">
    <SegmentedControl v-model="brush.paints" label="Paint" :options="paints" />
    <SelectField
      v-if="brush.paints === 'terrain'"
      v-model="brush.terrain"
      label="Terrain"
      hide-label
      :options="TERRAIN_OPTIONS"
    />
    <NumberField
      v-if="brush.paints === 'veil'"
      class="shift"
      label="Shift the DC by"
      required
      :min="-99"
      :max="99"
      :model-value="brush.shift"
      @update:model-value="brush.shift = $event ?? 0"
    />
    <AppButton
      :icon="Eraser"
      label="Erase"
      :pressed="brush.erasing"
      @click="brush.erasing = !brush.erasing"
    />
  </MapNotice>
</template>

<style scoped>
.shift {
  display: flex;
  flex-flow: row wrap;
  align-items: center;
  gap: var(--space-2);
}
.shift :deep(input) {
  width: 56px;
}
</style>
