<script setup lang="ts">
import { MapPinPlus, Pencil, X } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, InspectorPanel, PanelSection, TintedText } from '@renderer/core/ui'
import { ReadingPanel } from '@renderer/features/veil'
import { nameOn } from '@shared/world/maps'
import type { Pin } from '@shared/campaign'
import { readSite, siteOfPoint } from '@shared/world/veil'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import TravelButtons from '../travel/TravelButtons.vue'
import { describeEffect } from '../zone-effect'
import LayerLevels from './LayerLevels.vue'
import PresenceSection from './PresenceSection.vue'

const { spot } = defineProps<{ spot: Pin }>()

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()

const site = computed(() => siteOfPoint(atlas.future, spot.mapId, spot.at, atlas.side))
const reading = computed(() => readSite(atlas.future, site.value, atlas.time))
</script>

<template>
  <InspectorPanel label="Spot">
    <PanelSection title="This spot">
      <template #actions>
        <AppButton :icon="X" label="Select nothing" @click="atlas.select(null)" />
      </template>
      <ReadingPanel :reading="reading" />
      <LayerLevels v-for="layer in atlas.systemLayers" :key="layer.id" :layer="layer" :spot="reading" />
      <div class="row wrap">
        <AppButton :icon="MapPinPlus" @click="tools.placePin(spot)">Make it a location</AppButton>
        <TravelButtons :pin="spot" />
      </div>
    </PanelSection>
    <PanelSection v-if="site.zones.length" title="Zones here">
      <ul class="plain-list">
        <li v-for="zone in site.zones" :key="zone.id">
          <button class="item" title="Edit this zone" @click="atlas.visit({ zone: zone.id })">
            <Pencil class="muted" :size="13" />
            <span class="grow truncate"><TintedText :text="nameOn(zone, site.face)" /></span>
            <span class="muted small">{{ describeEffect(zone, store.rules) }}</span>
          </button>
        </li>
      </ul>
    </PanelSection>
    <PresenceSection :where="spot" :reading="reading" />
  </InspectorPanel>
</template>

<style scoped>
ul {
  margin: 0 calc(-1 * var(--space-2));
}
</style>
