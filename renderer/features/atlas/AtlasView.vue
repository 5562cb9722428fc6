<script setup lang="ts">
import { Image, Map as MapIcon, MapPinPlus, Sprout } from '@lucide/vue'
import { nextTick, onUnmounted, useTemplateRef, watch } from 'vue'
import { AppButton, EmptyState } from '@renderer/core/ui'
import MapCanvas from './canvas/MapCanvas.vue'
import MapHeader from './controls/MapHeader.vue'
import TimeSlider from './controls/TimeSlider.vue'
import AtlasInspector from './inspector/AtlasInspector.vue'
import AtlasSidebar from './sidebar/AtlasSidebar.vue'
import { useAtlas } from './state/atlas'
import { useMaps } from './state/maps'
import { usePanels } from './state/panels'
import { useTools } from './state/tools'

const atlas = useAtlas()
const maps = useMaps()
const panels = usePanels()
const tools = useTools()
onUnmounted(() => tools.reset())

const view = useTemplateRef('view')
const focusOn = (selector: string): void => view.value?.querySelector<HTMLElement>(selector)?.focus()

async function openRow(byKey: boolean): Promise<void> {
  panels.showDetails()
  await nextTick()
  if (byKey || panels.compact) focusOn('.details')
}

// When the details make way for the lists, the keyboard would be left nowhere.
watch(
  () => panels.details,
  async (shown) => {
    await nextTick()
    if (!shown && document.activeElement === document.body) focusOn('[role=tree]')
  },
)
</script>

<template>
  <div ref="view" class="atlas" :class="{ compact: panels.compact && atlas.map }">
    <h1 class="sr-only">Atlas</h1>
    <AtlasSidebar
      v-show="atlas.map ? panels.lists : atlas.settled.locations.size > 0"
      class="lists"
      @open="openRow"
    />
    <div class="middle stack gap-0 grow">
      <template v-if="atlas.map">
        <MapHeader :map="atlas.map" />
        <MapCanvas
          :key="`${atlas.mapKey}/${atlas.map.width}/${atlas.map.height}/${atlas.map.origin}`"
          :map="atlas.map"
        />
      </template>
      <EmptyState
        v-else
        :icon="MapIcon"
        :title="atlas.settled.locations.size > 0 ? 'Add a map when you like' : 'Start with a map'"
        text="Bring in a picture of your map: choose it, drop it here or paste it. Or let Veilkeeper draw a region for you, with its towns and ruins. You can also track the Veil with locations alone."
      >
        <AppButton variant="primary" :icon="Image" @click="maps.chooseImage('new map')"
          >Choose an image…</AppButton
        >
        <AppButton :icon="Sprout" @click="maps.generate()">Generate terrain</AppButton>
        <AppButton :icon="MapPinPlus" @click="tools.addPlace(null)">Add a location</AppButton>
      </EmptyState>
      <TimeSlider v-if="atlas.map || atlas.settled.locations.size > 0" />
    </div>
    <AtlasInspector v-if="panels.details || !atlas.map" class="details" tabindex="-1" />
  </div>
</template>

<style scoped>
.atlas {
  --inspector: clamp(var(--inspector-least), 21vw, 380px);
  display: flex;
  height: 100%;
}
.compact .lists {
  order: 1;
  width: var(--inspector);
  border-right: 0;
  border-left: 1px solid var(--border);
}
.details {
  outline-offset: -2px;
}
.middle {
  min-width: 300px;
  container-type: inline-size;
}
</style>
