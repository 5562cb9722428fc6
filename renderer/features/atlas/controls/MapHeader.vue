<script setup lang="ts">
import {
  ChevronRight,
  Columns2,
  Ellipsis,
  Eye,
  ImageDown,
  List,
  MoonStar,
  PanelLeft,
  Search,
  Sun,
} from '@lucide/vue'
import { computed, type Component } from 'vue'
import { runCommand, useCommands } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, SegmentedControl } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { mapTrail } from '@shared/world/maps'
import type { CampaignMap } from '@shared/campaign'
import { useAtlas } from '../state/atlas'
import type { FaceView } from '../state/look'
import { usePanels } from '../state/panels'
import { useTools } from '../state/tools'
import ToolHint from './ToolHint.vue'

const { map } = defineProps<{ map: CampaignMap }>()

/** Turns a view on, and off again. */
type ViewCommand = [id: string, label: string, key: string]

const VIEWS: { value: FaceView; label: string; icon: Component; command?: ViewCommand }[] = [
  { value: 'material', label: 'Material', icon: Sun },
  { value: 'spirit', label: 'Spirit', icon: MoonStar, command: ['map.face', 'Switch faces', 's'] },
  { value: 'swipe', label: 'Swipe', icon: Columns2, command: ['map.swipe', 'Swipe between faces', 'w'] },
  { value: 'lens', label: 'Lens', icon: Search, command: ['map.lens', 'Look through the lens', 'l'] },
  { value: 'eye', label: 'Spirit’s eye', icon: Eye, command: ['map.eye', 'See with a spirit’s eye', 'e'] },
]

/** These wait in a menu, and stand with the others only while in use. */
const RARE = VIEWS.filter(({ value }) => value === 'lens' || value === 'eye')

const store = useCampaign()
const atlas = useAtlas()
const panels = usePanels()
const tools = useTools()
const outer = computed(() => mapTrail(store.campaign, map).slice(0, -1))
const offered = computed(() => VIEWS.filter((view) => !RARE.includes(view) || view.value === atlas.view))
const rareItems = RARE.map(({ value, label, icon, command }) => ({
  label,
  icon,
  hint: command?.[2].toUpperCase(),
  run: () => (atlas.view = value),
}))

function showSettings(): void {
  atlas.select(null)
  panels.showDetails()
}

useCommands(
  'Atlas',
  VIEWS.flatMap(({ value, icon, command }) => {
    if (!command) return []
    const [id, label, key] = command
    const run = (): void => atlas.setLook({ view: atlas.view === value ? 'material' : value })
    return { id, label, icon, shortcuts: [key], enabled: () => !map.realm, run }
  }),
)
</script>

<template>
  <div class="header row line-below">
    <AppButton
      :class="{ last: panels.compact }"
      :icon="panels.compact ? List : PanelLeft"
      label="Places and layers"
      :aria-expanded="panels.lists"
      @click="panels.lists = !panels.lists"
    />
    <!-- What a tool says stands here, where it covers no pin and the map need not move. -->
    <ToolHint v-if="tools.tool !== 'select'" />
    <template v-else>
      <div class="trail row gap-1 grow serif title-sm">
        <template v-for="each in outer" :key="each.id">
          <button class="truncate muted" @click="atlas.openMap(each.id)">
            {{ withoutMarks(each.name) }}
          </button>
          <ChevronRight :size="14" class="muted" />
        </template>
        <button class="truncate" title="Show this map’s settings" @click="showSettings">
          {{ withoutMarks(map.name) }}
        </button>
      </div>
      <span v-if="map.realm" class="chip"><MoonStar :size="13" /> A realm of the spirit world</span>
      <template v-else>
        <SegmentedControl v-model="atlas.view" class="views" label="View" :options="offered" />
        <AppMenu :items="rareItems" align="end"><AppButton :icon="Ellipsis" label="More views" /></AppMenu>
      </template>
      <AppButton :icon="ImageDown" label="Export as PNG" @click="runCommand('map.export')" />
    </template>
  </div>
</template>

<style scoped>
.header {
  min-height: 48px;
  padding: 0 var(--space-3);
}
.trail button:hover {
  color: var(--accent);
}
/* Beside the panel that it turns over. */
.last {
  order: 1;
}
.header .last[aria-expanded='true'] {
  background: var(--selected);
  color: var(--accent);
}
/* Short of room, the views lose their icons; shorter still, all but the chosen one lose their names instead. */
@container (480px < width <= 640px) {
  .views :deep(svg) {
    display: none;
  }
}
@container (width <= 480px) {
  .views :deep(label:not(:has(:checked)) span) {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
}
</style>
