<script setup lang="ts">
import { computed } from 'vue'
import type { Layers } from '@renderer/core/cartography'
import { useCampaign } from '@renderer/core/storage'
import CheckField from '@renderer/core/ui/fields/CheckField.vue'
import FieldFrame from '@renderer/core/ui/fields/FieldFrame.vue'
import RecordPicker from '@renderer/core/ui/fields/RecordPicker.vue'
import SelectField from '@renderer/core/ui/fields/SelectField.vue'
import type { CampaignMap } from '@shared/campaign'
import { MAP_LAYERS } from '@shared/systems'
import type { ManifestationLevel } from '@shared/world/veil'
import { useAtlas } from '../state/atlas'

defineProps<{ map: CampaignMap }>()

const LAYERS: Record<keyof Layers, string> = {
  names: 'Names',
  zones: 'Zone outlines',
  ground: 'Holy and sacred ground',
  spirits: 'Spirits at their haunts',
  reach: 'Reach, to scale',
  crossings: 'Crossings',
  party: 'The party',
}
const LEVELS: { value: ManifestationLevel; label: string }[] = [
  { value: 'presence', label: 'Presence or more' },
  { value: 'apparition', label: 'Apparition or more' },
  { value: 'manifestation', label: 'Manifestation' },
]

const store = useCampaign()
const atlas = useAtlas()
const look = computed(() => atlas.look)

const shownLayer = computed(() => MAP_LAYERS.get(look.value.colours))
const colourings = computed(() => [
  { value: 'veil', label: 'Veil strength' },
  { value: 'odds', label: 'A spirit’s odds' },
  ...[...MAP_LAYERS.values()]
    .filter((layer) => atlas.systemLayers.includes(layer) || layer === shownLayer.value)
    .map(({ id, name }) => ({ value: id, label: name })),
  { value: 'none', label: 'Nothing' },
])
const choices = computed(() => shownLayer.value?.picker?.options(store.rules) ?? [])
const spirit = computed(() => store.campaign.spirits.get(look.value.spiritId))

const colourBy = (colours: string): void =>
  atlas.setLook({ colours, ...(atlas.view === 'eye' && { view: 'material' }) })
const fade = ({ target }: Event): void =>
  atlas.setLook({ opacity: (target as HTMLInputElement).valueAsNumber })
</script>

<template>
  <div class="layers stack">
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
        {{ spirit.name }} has no stats yet, so it has no odds.
      </p>
      <SelectField
        label="Chance of"
        :options="LEVELS"
        :model-value="look.level"
        @update:model-value="atlas.setLook({ level: $event })"
      />
      <CheckField
        label="With resonance"
        :model-value="look.resonant"
        @update:model-value="atlas.setLook({ resonant: $event })"
      />
    </template>
    <SelectField
      v-if="shownLayer?.picker"
      :label="shownLayer.picker.label"
      :options="choices"
      :model-value="look.pathId ?? choices[0]?.value ?? null"
      @update:model-value="atlas.setLook({ pathId: $event })"
    />
    <FieldFrame v-if="look.colours !== 'none'" v-slot="{ control }" label="Depth of colour">
      <input v-bind="control" type="range" min="0" max="1" step="0.05" :value="look.opacity" @input="fade" />
    </FieldFrame>

    <h2 class="eyebrow">Show</h2>
    <CheckField
      v-for="(label, layer) in LAYERS"
      :key="layer"
      :label="label"
      :model-value="look.layers[layer]"
      @update:model-value="atlas.setLook({ layers: { ...look.layers, [layer]: $event } })"
    />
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
  overflow: hidden auto;
}
h2 {
  margin-top: var(--space-2);
}
input {
  width: 100%;
  margin: 0;
}
</style>
