<script setup lang="ts">
import { Cloud, Move, Sun } from '@lucide/vue'
import { useCommands } from '@renderer/core/commands'
import { AppButton, CheckField, SegmentedControl } from '@renderer/core/ui'
import type { CampaignMap } from '@shared/campaign'
import { cellNoun } from '@shared/world/grid'
import { BRUSH_SIZES, useBrush } from './brush-store'

const { map } = defineProps<{ map: CampaignMap }>()
const emit = defineEmits<{ pickedByKey: [] }>()

const TOOLS = [
  { value: 'frame', label: 'Frame', icon: Move, key: 'v', command: 'Move the players’ frame' },
  { value: 'reveal', label: 'Reveal', icon: Sun, key: 'r', command: 'Brush the fog away' },
  { value: 'hide', label: 'Hide', icon: Cloud, key: 'h', command: 'Brush fog on' },
] as const

const brush = useBrush()

useCommands('Players', [
  ...TOOLS.map(({ value, command, icon, key }) => ({
    id: `fog.${value}`,
    label: command,
    icon,
    shortcuts: [key],
    run() {
      brush.tool = value
      emit('pickedByKey')
    },
  })),
  { id: 'fog.smaller', label: 'Smaller brush', shortcuts: ['['], run: () => brush.resize(-2) },
  { id: 'fog.larger', label: 'Larger brush', shortcuts: [']'], run: () => brush.resize(2) },
  { id: 'fog.none', label: 'Lift all the fog', run: () => brush.reset(map, true) },
  { id: 'fog.all', label: 'Fog the whole map', run: () => brush.reset(map, false) },
])
</script>

<template>
  <div class="row wrap bar-padding">
    <SegmentedControl v-model="brush.tool" label="Tool" :options="TOOLS" />
    <div class="brush row">
      <CheckField v-if="map.grid" v-model="brush.byCell" :label="`By ${cellNoun(map.grid)}`" />
      <label v-if="!brush.gridOn(map)" class="row muted">
        Brush
        <input v-model.number="brush.size" type="range" :min="BRUSH_SIZES.least" :max="BRUSH_SIZES.most" />
      </label>
    </div>
    <AppButton @click="brush.reset(map, true)">Reveal all</AppButton>
    <AppButton @click="brush.reset(map, false)">Hide all</AppButton>
  </div>
</template>

<style scoped>
.brush {
  margin-inline: var(--space-2) auto;
}
input {
  width: 110px;
}
</style>
