<script setup lang="ts">
import { Image, Map as MapIcon, Sprout } from '@lucide/vue'
import { useLocalStorage, useMediaQuery } from '@vueuse/core'
import { computed, onUnmounted, ref, watch } from 'vue'
import AppButton from '@renderer/ui/AppButton.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import MapCanvas from './canvas/MapCanvas.vue'
import MapHeader from './controls/MapHeader.vue'
import TimeSlider from './controls/TimeSlider.vue'
import AtlasInspector from './inspector/AtlasInspector.vue'
import AtlasSidebar from './sidebar/AtlasSidebar.vue'
import { useAtlas } from './state/atlas'
import { useMaps } from './state/maps'
import { useTools } from './state/tools'

const atlas = useAtlas()
const maps = useMaps()
const tools = useTools()
onUnmounted(() => tools.reset())

// A narrow window has room for one panel beside the map: the inspector, or the sidebar when asked for.
const narrow = useMediaQuery('(max-width: 900px)')
const [openWhenWide, openWhenNarrow] = [useLocalStorage('veilkeeper.atlas.sidebar', true), ref(false)]
const sidebar = computed({
  get: () => (narrow.value ? openWhenNarrow : openWhenWide).value,
  set: (open) => ((narrow.value ? openWhenNarrow : openWhenWide).value = open),
})
watch(
  () => tools.naming,
  (id) => id && (openWhenNarrow.value = false),
)
</script>

<template>
  <div class="atlas">
    <h1 class="sr-only">Atlas</h1>
    <AtlasSidebar v-if="atlas.map ? sidebar : atlas.settled.locations.size > 0" />
    <div class="middle">
      <template v-if="atlas.map">
        <MapHeader v-model:sidebar="sidebar" :map="atlas.map" />
        <MapCanvas :key="`${atlas.mapKey}/${atlas.map.width}/${atlas.map.height}`" :map="atlas.map" />
        <TimeSlider />
      </template>
      <EmptyState
        v-else
        :icon="MapIcon"
        title="Start with a map"
        text="Bring in a PNG, JPEG or WebP: choose it, drop it here or paste it. Or let Veilkeeper draw a coast for you."
      >
        <AppButton variant="primary" :icon="Image" @click="maps.chooseImage('new map')"
          >Choose an image…</AppButton
        >
        <AppButton :icon="Sprout" @click="maps.generate()">Generate terrain</AppButton>
      </EmptyState>
    </div>
    <AtlasInspector v-if="!(narrow && sidebar)" />
  </div>
</template>

<style scoped>
.atlas {
  --inspector: clamp(var(--inspector-least), 21vw, 380px);
  display: flex;
  height: 100%;
}
.middle {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 300px;
  container-type: inline-size;
}
</style>
