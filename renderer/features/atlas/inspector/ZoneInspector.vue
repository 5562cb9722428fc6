<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import InspectorPanel from '@renderer/core/ui/InspectorPanel.vue'
import PanelSection from '@renderer/core/ui/PanelSection.vue'
import SelectField from '@renderer/core/ui/fields/SelectField.vue'
import { ReadingPanel, VeilChanges, VeilFields } from '@renderer/features/veil'
import { formatDistance } from '@shared/world/maps'
import { TERRAINS, type Zone } from '@shared/campaign'
import { MANA_SOURCES, manaAt, MAX_MANA, type ManaSource } from '@shared/systems/rip'
import { readSite, siteOfZone } from '@shared/world/veil'
import { useAtlas } from '../state/atlas'
import InspectorHeading from './InspectorHeading.vue'
import PlaceDetails from './PlaceDetails.vue'

const { zone } = defineProps<{ zone: Zone }>()

const TERRAIN_OPTIONS = [
  { value: null, label: 'None' },
  ...TERRAINS.map((value) => ({ value, label: upperFirst(value) })),
]
const LEVELS = Array.from({ length: MAX_MANA + 1 }, (_, value) => ({ value, label: String(value) }))

const store = useCampaign()
const atlas = useAtlas()

const reading = computed(() =>
  readSite(store.campaign, siteOfZone(store.campaign, zone, atlas.side), atlas.time),
)

const radius = computed(() => {
  const scale = store.campaign.maps.get(zone.mapId)?.scale
  return scale && zone.shape.kind === 'circle'
    ? formatDistance(zone.shape.radius * scale.metresPerUnit, scale.unit)
    : null
})

function manaOptions(source: ManaSource): { value: number | null; label: string }[] {
  const suggested = manaAt(source, [{ ...zone, mana: {} }], store.rules).value
  return [{ value: null, label: `Suggested (${suggested})` }, ...LEVELS]
}

function set(patch: Partial<Pick<Zone, 'terrain' | 'mana'>>): void {
  store.edit(`Edit ${zone.name}`, (draft) => draft.update('zones', zone.id, patch))
}

function setMana(source: ManaSource, level: number | null): void {
  const { [source]: replaced, ...others } = zone.mana
  set({ mana: level === null ? others : { ...others, [source]: level } })
}
</script>

<template>
  <InspectorPanel label="Zone">
    <InspectorHeading table="zones" :record="zone">
      <VeilFields table="zones" :record="zone" :time="atlas.time" />
      <p v-if="zone.shape.kind === 'circle'" class="muted small">
        {{ radius && `Its radius is ${radius}.` }} Drag inside it to move it, or its rim to size it. By
        keyboard, <kbd>N</kbd> takes its centre or rim.
      </p>
      <p v-else class="muted small">
        Drag inside it to move it, or its outline to reshape it. Alt and a click removes a corner. By
        keyboard,
        <kbd>N</kbd> takes each corner in turn.
      </p>
    </InspectorHeading>
    <PanelSection title="The Veil in it"><ReadingPanel :reading="reading" /></PanelSection>
    <PanelSection title="Ground">
      <SelectField
        label="Terrain"
        :options="TERRAIN_OPTIONS"
        :model-value="zone.terrain"
        @update:model-value="set({ terrain: $event })"
      />
      <div v-if="store.campaign.settings.systems.includes('rip')" class="mana">
        <SelectField
          v-for="{ id, name } in MANA_SOURCES"
          :key="id"
          :label="name"
          :options="manaOptions(id)"
          :model-value="zone.mana[id] ?? null"
          @update:model-value="setMana(id, $event)"
        />
      </div>
    </PanelSection>
    <PlaceDetails table="zones" :record="zone" />
    <PanelSection title="Over time"><VeilChanges table="zones" :record="zone" /></PanelSection>
  </InspectorPanel>
</template>

<style scoped>
.mana {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}
</style>
