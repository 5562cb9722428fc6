<script setup lang="ts">
import { computed } from 'vue'
import { NotesFields, PlaceTables } from '@renderer/features/notes'
import { RecordInput } from '@renderer/features/records'
import { useCampaign } from '@renderer/core/storage'
import { InspectorPanel, PanelSection, SelectField, StepList } from '@renderer/core/ui'
import { ReadingHeadline, VeilChanges, VeilFields } from '@renderer/features/veil'
import { formatDistance } from '@shared/world/maps'
import type { Zone } from '@shared/campaign'
import { readSite, siteOfZone } from '@shared/world/veil'
import ZoneCells from '../grid/ZoneCells.vue'
import { useAtlas } from '../state/atlas'
import InspectorHeading from './InspectorHeading.vue'
import PlaceDetails from './PlaceDetails.vue'

const { zone } = defineProps<{ zone: Zone }>()

const store = useCampaign()
const atlas = useAtlas()

const reading = computed(() => readSite(atlas.future, siteOfZone(atlas.future, zone, atlas.side), atlas.time))

const radius = computed(() => {
  const scale = store.campaign.maps.get(zone.mapId)?.scale
  return scale && zone.shape.kind === 'circle'
    ? formatDistance(zone.shape.radius * scale.metresPerUnit, scale.unit)
    : null
})

/** A field for each level that a rule system lets the GM set. */
const levelFields = computed(() => {
  const unset = { ...zone, zones: [{ ...zone, mana: {} }] }
  return atlas.systemLayers
    .filter((layer) => layer.zoneFields)
    .flatMap((layer) =>
      layer.measures.map((measure) => ({
        ...measure,
        options: [
          { value: null, label: `Suggested (${layer.levelAt(measure.id, unset, store.rules).value})` },
          ...layer.colours.map((_, value) => ({ value, label: String(value) })),
        ],
      })),
    )
})

function setLevel(measureId: string, level: number | null): void {
  const { [measureId]: replaced, ...others } = zone.mana
  const mana = level === null ? others : { ...others, [measureId]: level }
  store.edit(`Edit ${zone.name}`, (draft) => draft.update('zones', zone.id, { mana }))
}
</script>

<template>
  <InspectorPanel label="Zone">
    <InspectorHeading table="zones" :record="zone">
      <ReadingHeadline :reading="reading" />
    </InspectorHeading>
    <PanelSection><NotesFields :id="zone.id" table="zones" /></PanelSection>
    <PanelSection title="Its own Veil">
      <VeilFields table="zones" :record="zone" :time="atlas.time" />
    </PanelSection>
    <PanelSection title="Why the Veil is so"><StepList :steps="reading.steps" sum /></PanelSection>
    <PanelSection title="Shape">
      <p v-if="zone.shape.kind === 'circle'" class="muted small">
        {{ radius && `Its radius is ${radius}.` }} Drag inside it to move it, or its rim to size it. By
        keyboard, <kbd>N</kbd> takes its centre or rim.
      </p>
      <p v-else-if="zone.shape.kind === 'polygon'" class="muted small">
        Drag inside it to move it, or its outline to reshape it. Alt and a click removes a corner. By
        keyboard,
        <kbd>N</kbd> takes each corner in turn.
      </p>
      <ZoneCells :zone="zone" />
    </PanelSection>
    <PlaceTables table="zones" :record="zone" />
    <PanelSection title="Ground">
      <RecordInput table="zones" :record="zone" name="terrain" :action="`Edit ${zone.name}`" />
      <div v-if="levelFields.length" class="two-columns">
        <SelectField
          v-for="{ id, name, options } in levelFields"
          :key="id"
          :label="name"
          :options="options"
          :model-value="zone.mana[id] ?? null"
          @update:model-value="setLevel(id, $event)"
        />
      </div>
    </PanelSection>
    <PlaceDetails table="zones" :record="zone" />
    <PanelSection title="Over time"><VeilChanges table="zones" :record="zone" /></PanelSection>
  </InspectorPanel>
</template>
