<script setup lang="ts">
import { computed } from 'vue'
import type { Layers } from '@renderer/core/cartography'
import { useCampaign } from '@renderer/core/storage'
import { CheckField, FieldFrame, fieldModels, RecordPicker, SelectField } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { CampaignMap } from '@shared/campaign'
import { MAP_LAYERS } from '@shared/systems'
import { zonesOn } from '@shared/world/maps'
import { describeAtLeast, MANIFESTATION_LEVELS } from '@shared/world/veil'
import { useAtlas } from '../state/atlas'

const { map } = defineProps<{ map: CampaignMap }>()

const LAYERS: Record<keyof Layers, string> = {
  names: 'Names',
  zones: 'Zone outlines',
  routes: 'Lines and labels',
  grid: 'Grid and painted terrain',
  ground: 'Holy ground, places of power',
  territory: 'Courts’ territory',
  spirits: 'Spirits at their places',
  reach: 'Reach, to scale',
  crossings: 'Crossings',
  party: 'The party',
}
const LEVELS = MANIFESTATION_LEVELS.map((value) => ({ value, label: describeAtLeast(value) }))

const store = useCampaign()
const atlas = useAtlas()
const look = fieldModels(() => atlas.look, atlas.setLook)
const layers = fieldModels(
  () => look.layers,
  (patch) => (look.layers = { ...look.layers, ...patch }),
)

const shownLayer = computed(() => MAP_LAYERS.get(look.colours))
const colourings = computed(() => [
  { value: 'veil', label: 'Veil strength' },
  { value: 'odds', label: 'A spirit’s odds' },
  ...[...MAP_LAYERS.values()]
    .filter((layer) => atlas.systemLayers.includes(layer) || layer === shownLayer.value)
    .map(({ id, name }) => ({ value: id, label: name })),
  { value: 'none', label: 'Nothing' },
])
const choices = computed(() => shownLayer.value?.picker?.options(store.rules) ?? [])
const spirit = computed(() => store.campaign.spirits.get(look.spiritId))

/** A layer that has nothing to show is not offered. */
const used = computed((): Partial<Layers> => {
  const { courts, routes, zones } = store.campaign
  return {
    territory: courts.size > 0,
    routes: routes.size > 0,
    grid: map.grid !== null || zonesOn(zones, map, atlas.side).some(({ shape }) => shape.kind === 'cells'),
  }
})

const colourBy = (colours: string): void =>
  atlas.setLook({ colours, ...(atlas.view === 'eye' && { view: 'material' }) })
</script>

<template>
  <div class="layers stack scrolls-down">
    <SelectField
      label="Colour by"
      :options="colourings"
      :model-value="look.colours"
      @update:model-value="colourBy"
    />
    <template v-if="look.colours === 'odds'">
      <RecordPicker
        label="Spirit"
        placeholder="Choose a spirit"
        :records="store.campaign.spirits"
        :model-value="spirit?.id ?? null"
        @update:model-value="atlas.setLook({ spiritId: $event })"
      />
      <p v-if="spirit && atlas.shading?.kind === 'veil'" class="notice small">
        {{ withoutMarks(spirit.name) }} has no stats yet, so it has no odds.
      </p>
      <SelectField v-model="look.level" label="Chance of" :options="LEVELS" />
      <CheckField v-model="look.resonant" label="With resonance" />
    </template>
    <SelectField
      v-if="shownLayer?.picker"
      :label="shownLayer.picker.label"
      :options="choices"
      :model-value="look.pathId ?? choices[0]?.value ?? null"
      @update:model-value="atlas.setLook({ pathId: $event })"
    />
    <FieldFrame v-if="look.colours !== 'none'" v-slot="{ control }" label="Depth of colour">
      <input v-bind="control" v-model.number="look.opacity" type="range" min="0" max="1" step="0.05" />
    </FieldFrame>

    <h2 class="eyebrow">Show</h2>
    <template v-for="(label, layer) in LAYERS" :key="layer">
      <CheckField v-if="used[layer] ?? true" v-model="layers[layer]" :label="label" />
    </template>
    <CheckField v-if="store.campaign.sightings.size" v-model="look.sightings" label="Recent sightings" />
    <p v-if="look.layers.reach" class="muted small">
      {{
        map.scale
          ? 'Select a place to see only the reach of those in it.'
          : 'Reach needs the map to have a scale.'
      }}
    </p>
  </div>
</template>

<style scoped>
.layers {
  padding: var(--space-1) var(--space-2) var(--space-3);
}
h2 {
  margin-top: var(--space-2);
}
input {
  width: 100%;
  margin: 0;
}
</style>
