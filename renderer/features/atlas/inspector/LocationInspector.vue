<script setup lang="ts">
import { Map as MapIcon, MapPin, MapPinOff, Plus, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { openExport } from '@renderer/features/exporting'
import { NotesFields, NotesTies, PlaceTables } from '@renderer/features/notes'
import { LeadPicture } from '@renderer/features/records'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, InspectorPanel, PanelSection, RecordPicker, StepList } from '@renderer/core/ui'
import { ReadingHeadline, VeilChanges, VeilFields } from '@renderer/features/veil'
import { withoutMarks } from '@shared/base/secrets'
import { faceRead, removePin } from '@shared/world/maps'
import { nearestPin, outerIdOf, type Location } from '@shared/campaign'
import { readLocation } from '@shared/world/veil'
import { cellName } from '@shared/world/grid'
import CellField from '../grid/CellField.vue'
import { useAtlas } from '../state/atlas'
import { useMaps } from '../state/maps'
import { useTools } from '../state/tools'
import TravelButtons from '../travel/TravelButtons.vue'
import CrossingList from './CrossingList.vue'
import IconPicker from './IconPicker.vue'
import InspectorHeading from './InspectorHeading.vue'
import LayerLevels from './LayerLevels.vue'
import { outerName } from './outer-name'
import PlaceDetails from './PlaceDetails.vue'
import PresenceSection from './PresenceSection.vue'
import SightingsLink from './SightingsLink.vue'

const { location } = defineProps<{ location: Location }>()

const store = useCampaign()
const atlas = useAtlas()
const maps = useMaps()
const tools = useTools()

const reading = computed(() =>
  readLocation(atlas.future, location.id, atlas.time, faceRead(location, atlas.side)),
)
const ownMaps = computed(() =>
  [...store.campaign.maps.values()].filter(({ locationId }) => locationId === location.id),
)
const cell = computed(() => cellName(store.campaign, location.pin))
const pin = computed(() => nearestPin(store.campaign, location.id))

function setIcon(icon: Location['icon']): void {
  store.edit(`Edit ${location.name}`, (draft) => draft.update('locations', location.id, { icon }))
}
const unpin = (): void => store.edit(`Unpin ${location.name}`, (draft) => removePin(draft, location))
</script>

<template>
  <InspectorPanel label="Location">
    <InspectorHeading table="locations" :record="location">
      <template #icon><IconPicker :model-value="location.icon" @update:model-value="setIcon" /></template>
      <p v-if="cell" class="muted small">{{ cell }}</p>
      <LeadPicture :id="location.id" table="locations" banner />
      <ReadingHeadline :reading="reading" />
    </InspectorHeading>
    <PanelSection><NotesFields :id="location.id" table="locations" without-ties /></PanelSection>
    <PresenceSection :where="{ locationId: location.id }" :reading="reading" />
    <PanelSection>
      <SightingsLink :location-id="location.id" />
      <AppButton v-for="map in ownMaps" :key="map.id" :icon="MapIcon" @click="atlas.openMap(map.id)">
        <span class="truncate"
          >Open {{ withoutMarks(map.name === location.name ? 'its map' : map.name) }}</span
        >
      </AppButton>
      <AppButton
        :icon="Printer"
        @click="openExport({ subject: 'packet', locationId: location.id, time: atlas.time })"
        >Prep packet…</AppButton
      >
    </PanelSection>
    <PanelSection><NotesTies :id="location.id" :key="location.id" table="locations" /></PanelSection>
    <PlaceTables table="locations" :record="location" />
    <PanelSection title="Why the Veil is so">
      <StepList :steps="reading.steps" sum />
      <LayerLevels v-for="layer in atlas.systemLayers" :key="layer.id" :layer="layer" :spot="reading" />
    </PanelSection>
    <PanelSection title="Its own Veil"
      ><VeilFields table="locations" :record="location" :time="atlas.time"
    /></PanelSection>
    <PanelSection title="Whereabouts">
      <RecordPicker
        label="Inside"
        placeholder="No other place"
        :records="atlas.layout"
        :detail="(id) => outerName(store.campaign, id)"
        :model-value="outerIdOf(store.campaign, location)"
        @update:model-value="tools.nest(location.id, $event)"
      />
      <CellField :location="location" />
      <div class="actions">
        <AppButton v-if="atlas.map" :icon="MapPin" @click="tools.pickUp('pin', location.id)">
          {{ location.pin ? 'Move the pin' : 'Pin on this map' }}
        </AppButton>
        <AppButton v-if="location.pin" :icon="MapPinOff" @click="unpin">Unpin</AppButton>
        <AppMenu v-if="ownMaps.length === 0" :items="maps.newMapMenu(location)">
          <AppButton :icon="Plus">Give it a map</AppButton>
        </AppMenu>
        <TravelButtons :pin="pin" :location-id="location.id" />
      </div>
    </PanelSection>
    <PlaceDetails table="locations" :record="location"><CrossingList :location="location" /></PlaceDetails>
    <PanelSection title="Over time"><VeilChanges table="locations" :record="location" /></PanelSection>
  </InspectorPanel>
</template>

<style scoped>
.actions {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}
.actions > * {
  padding-inline: var(--space-1);
}
</style>
