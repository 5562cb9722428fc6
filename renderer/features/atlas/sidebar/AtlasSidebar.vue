<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { onMounted, ref } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, RecordPicker, SegmentedControl } from '@renderer/core/ui'
import { mapTrail } from '@shared/world/maps'
import type { Id } from '@shared/campaign'
import { useAtlas } from '../state/atlas'
import { useMaps } from '../state/maps'
import LayersPanel from './LayersPanel.vue'
import PlacesPanel from './PlacesPanel.vue'
import ZonesPanel from './ZonesPanel.vue'

/** A row was clicked, or Enter was pressed on it. */
defineEmits<{ open: [byKey: boolean] }>()

const PANELS = ['Places', 'Zones', 'Layers'].map((value) => ({ value, label: value }))

const store = useCampaign()
const atlas = useAtlas()
const maps = useMaps()
const panel = ref('Places')

// Thousands of places are listed after the map's first frame, so that its workers paint meanwhile.
const listing = ref(!atlas.map || !atlas.crowded)
onMounted(() => requestAnimationFrame(() => setTimeout(() => (listing.value = true))))

function describe(id: Id): string {
  const map = store.campaign.maps.get(id)
  const outer = map && mapTrail(store.campaign, map).at(-2)
  return map?.realm ? 'realm' : outer ? `in ${outer.name}` : ''
}
</script>

<template>
  <section class="sidebar stack rigid" aria-label="Maps and places">
    <template v-if="atlas.map">
      <div class="row">
        <RecordPicker
          class="grow"
          label="Open map"
          hide-label
          required
          :records="store.campaign.maps"
          :detail="describe"
          :model-value="atlas.map.id"
          @update:model-value="$event && atlas.openMap($event)"
        />
        <AppMenu :items="maps.newMapMenu()"
          ><AppButton variant="plain" :icon="Plus" label="New map"
        /></AppMenu>
      </div>
      <SegmentedControl v-model="panel" class="panels" label="Panel" :options="PANELS" />
    </template>
    <template v-if="listing">
      <PlacesPanel v-if="panel === 'Places' || !atlas.map" @open="$emit('open', $event)" />
      <ZonesPanel v-else-if="panel === 'Zones'" :map="atlas.map" @open="$emit('open', $event)" />
      <LayersPanel v-else :map="atlas.map" />
    </template>
  </section>
</template>

<style scoped>
.sidebar {
  width: clamp(204px, 17vw, 270px);
  padding: 10px var(--space-2) 0;
  border-right: 1px solid var(--border);
}
.panels {
  width: 100%;
}
</style>
