<script setup lang="ts">
import {
  Circle,
  Lasso,
  Magnet,
  MapPinPlus,
  MousePointer2,
  Paintbrush,
  Pentagon,
  Ruler,
  Spline,
  Users,
} from '@lucide/vue'
import type { Component } from 'vue'
import { useCommands } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import { useAtlas } from '../state/atlas'
import { useTools, type Tool } from '../state/tools'

const TOOLS: { tool: Tool; label: string; key: string; icon: Component }[] = [
  { tool: 'select', label: 'Select', key: 'v', icon: MousePointer2 },
  { tool: 'pin', label: 'Place a location', key: 'p', icon: MapPinPlus },
  { tool: 'polygon', label: 'Draw a polygon zone', key: 'z', icon: Pentagon },
  { tool: 'circle', label: 'Draw a circular zone', key: 'c', icon: Circle },
  { tool: 'freehand', label: 'Draw a freehand zone', key: 'f', icon: Lasso },
  { tool: 'line', label: 'Draw a line or label', key: 'r', icon: Spline },
  { tool: 'paint', label: 'Paint the grid', key: 'b', icon: Paintbrush },
  { tool: 'measure', label: 'Measure', key: 'm', icon: Ruler },
  { tool: 'party', label: 'Move the party', key: 'g', icon: Users },
]

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()

const isOffered = (tool: Tool): boolean => tool !== 'paint' || Boolean(atlas.map?.grid)

function stepBack(): void {
  if (tools.corners.length > 0) tools.reset(tools.tool)
  else if (tools.tool !== 'select') tools.reset()
  else atlas.select(null)
}

function deleteSelection(): void {
  if (atlas.location) store.discard('locations', [atlas.location.id])
  else if (atlas.zone) store.discard('zones', [atlas.zone.id])
  else if (atlas.route) store.discard('routes', [atlas.route.id])
}

/** A picker with its list open needs Escape for itself. */
const INSPECTOR_FIELD = '.inspector :is(.input, .input > *):not([aria-expanded=true])'

useCommands('Atlas', [
  ...TOOLS.map(({ tool, label, key, icon }) => ({
    id: `map.${tool}`,
    label,
    icon,
    shortcuts: [key],
    enabled: () => isOffered(tool),
    run: () => tools.pickUp(tool),
  })),
  { id: 'map.stop', label: 'Stop drawing, or select nothing', shortcuts: ['escape'], run: stepBack },
  {
    id: 'map.return',
    label: 'Leave a field for the map',
    shortcuts: ['escape'],
    whileTyping: true,
    enabled: () => document.activeElement?.matches(INSPECTOR_FIELD) ?? false,
    run: () => tools.pickUp('select'),
  },
  {
    id: 'map.delete',
    label: 'Delete the selected location, zone or line',
    shortcuts: ['delete', 'backspace'],
    within: '[role=application], [role=tree]',
    enabled: () => tools.tool === 'select' && !!(atlas.location ?? atlas.zone ?? atlas.route),
    run: deleteSelection,
  },
])
// While drawing, removing a corner takes the place of Undo: on the keyboard, in the top bar and in the menu.
useCommands('Atlas', () =>
  tools.corners.length > 0
    ? [
        {
          id: 'edit.undo',
          label: 'Remove the last corner',
          shortcuts: ['mod+z', 'backspace'],
          notInDialogs: true,
          run: tools.removeCorner,
        },
      ]
    : [],
)
</script>

<template>
  <div class="toolbar floating flex-column scrolls-down" role="group" aria-label="Map tools">
    <AppButton
      v-for="{ tool, label, key, icon } in TOOLS.filter((each) => isOffered(each.tool))"
      :key="tool"
      :icon="icon"
      :label="label"
      :title="`${label} (${key.toUpperCase()})`"
      :aria-keyshortcuts="key"
      :pressed="tools.tool === tool"
      @click="tools.pickUp(tool)"
    />
    <AppButton
      class="snap"
      :icon="Magnet"
      label="Snap to other zones"
      :pressed="tools.snapping"
      @click="tools.snapping = !tools.snapping"
    />
  </div>
</template>

<style scoped>
.toolbar {
  gap: 2px;
  max-height: 100%;
  padding: var(--space-1);
}
.snap {
  margin-top: var(--space-2);
}
@media (max-height: 560px) {
  .toolbar {
    display: grid;
    grid-template: repeat(5, auto) / auto auto;
    grid-auto-flow: column;
  }
  .snap {
    margin-top: 0;
  }
}
</style>
