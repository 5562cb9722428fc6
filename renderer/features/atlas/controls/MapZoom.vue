<script setup lang="ts">
import { Maximize, Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useCommands } from '@renderer/core/commands'
import { AppButton } from '@renderer/core/ui'
import { scaleBar } from '@shared/world/maps'
import type { Camera } from '../canvas/useCamera'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'

const { camera } = defineProps<{ camera: Camera }>()

const BAR_PIXELS = 96

const atlas = useAtlas()
const tools = useTools()
const bar = computed(() => atlas.map?.scale && scaleBar(atlas.map.scale, camera.resolution.value, BAR_PIXELS))

const moves = [
  { id: 'map.zoomOut', label: 'Zoom out', icon: Minus, shortcuts: ['-'], run: () => camera.zoom(-1) },
  { id: 'map.zoomIn', label: 'Zoom in', icon: Plus, shortcuts: ['+', '='], run: () => camera.zoom(1) },
  { id: 'map.fit', label: 'Show the whole map', icon: Maximize, shortcuts: ['0'], run: () => camera.fit() },
]
useCommands('Atlas', moves)
</script>

<template>
  <div class="corner floating">
    <div class="row gap-1">
      <AppButton
        v-for="{ id, label, icon, run } in moves"
        :key="id"
        :icon="icon"
        :label="label"
        data-repeat
        @click="run"
      />
    </div>
    <p v-if="bar" class="bar small" role="img" :aria-label="`Scale: ${bar.label}`">
      {{ bar.label }}<i :style="{ width: `${bar.pixels}px` }" />
    </p>
    <button v-else class="unset small" @click="tools.pickUp('measure')">Set the scale</button>
  </div>
</template>

<style scoped>
.corner {
  display: grid;
  justify-items: center;
  width: 112px;
  padding: var(--space-1) 0 6px;
}
.bar {
  display: grid;
  justify-items: center;
}
i {
  height: 5px;
  border: solid var(--text);
  border-width: 0 1.5px 1.5px;
}
.unset {
  min-height: 24px;
  color: var(--accent);
}
</style>
