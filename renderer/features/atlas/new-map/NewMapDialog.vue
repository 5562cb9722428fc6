<script setup lang="ts">
import { Dices, Undo2 } from '@lucide/vue'
import { computed, onUnmounted, ref } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppDialog, AppForm, CheckField, SeedField, SelectField } from '@renderer/core/ui'
import type { CampaignMap, Location, StyleId } from '@shared/campaign'
import { freshSeed } from '@shared/base/dice'
import { formatDistance } from '@shared/world/maps'
import {
  fittingMap,
  generatedSize,
  MAP_STYLES,
  mirrorable,
  reflectionOf,
  scaleOf,
  type MapRequest,
} from '@shared/world/terrain'
import { useAtlas } from '../state/atlas'
import { useGenerating } from './generating-store'
import MapSketch from './MapSketch.vue'
import { useSketches } from './useSketches'

const { opener, realm } = defineProps<{ opener?: Location; realm: boolean }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const atlas = useAtlas()
const generating = useGenerating()
onUnmounted(generating.cancel)

const styles = (Object.keys(MAP_STYLES) as StyleId[]).filter((id) => MAP_STYLES[id].realm === realm)
const fitting = opener && !realm ? fittingMap(store.campaign, opener) : undefined
const style = ref(fitting?.style ?? styles[0] ?? 'coast')
const seed = ref(freshSeed())
const earlierSeeds = ref<string[]>([])
const furnished = ref(true)

const originals = mirrorable(store.campaign)
const originalId = ref((originals.find(({ id }) => id === atlas.map?.id) ?? originals[0])?.id)
const originalFor = (id: StyleId): CampaignMap | undefined =>
  id === 'mirror' ? store.campaign.maps.get(originalId.value) : undefined

function backgroundFor(id: StyleId): MapRequest['background'] {
  const original = originalFor(id)
  return {
    kind: 'terrain',
    seed: seed.value,
    style: id,
    ...(fitting && { setting: fitting.setting }),
    ...(original && { original: reflectionOf(original) }),
  }
}

const requestFor = (id: StyleId): MapRequest => ({
  background: backgroundFor(id),
  opener,
  furnished: furnished.value,
})
const sketches = useSketches(
  computed(() => styles.map(requestFor)),
  style,
)

const across = computed(() => {
  const background = backgroundFor(style.value)
  const { metresPerUnit, unit } = originalFor(style.value)?.scale ?? scaleOf(background)
  return formatDistance(metresPerUnit * generatedSize(background).width, unit)
})

function reroll(): void {
  earlierSeeds.value.push(seed.value)
  seed.value = freshSeed()
}

async function add(): Promise<void> {
  const mapId = await generating.add(requestFor(style.value))
  if (!mapId) return
  emit('close')
  atlas.openMap(mapId)
}
</script>

<template>
  <AppDialog
    :title="opener ? `A map of ${opener.name}` : realm ? 'New realm' : 'New map'"
    :width="920"
    @close="emit('close')"
  >
    <AppForm id="new-map" class="new-map" @submit="add">
      <div class="styles" role="radiogroup" aria-label="Style">
        <label v-for="id in styles" :key="id" class="radio-tile small">
          <input v-model="style" type="radio" name="style" :value="id" :tabindex="id === style ? 0 : -1" />
          <MapSketch :sketch="sketches.get(id)" :seed="seed" />
          {{ MAP_STYLES[id].name }}
        </label>
      </div>
      <div class="stack">
        <MapSketch :key="style" :sketch="sketches.get(style)" :seed="seed" />
        <p class="muted small">{{ MAP_STYLES[style].name }}, {{ across }} across</p>
        <SelectField
          v-if="originalId && style === 'mirror'"
          v-model="originalId"
          label="Mirror of"
          :options="originals.map(({ id, name }) => ({ value: id, label: name }))"
        />
        <div class="row align-start">
          <SeedField v-model="seed" class="grow" required />
          <AppButton
            data-repeat
            :icon="Undo2"
            label="Back to the one before"
            :disabled="earlierSeeds.length === 0"
            @click="seed = earlierSeeds.pop() ?? seed"
          />
          <AppButton data-repeat :icon="Dices" @click="reroll">Reroll</AppButton>
        </div>
      </div>
    </AppForm>
    <template #actions>
      <CheckField
        v-model="furnished"
        class="grow"
        :label="`Add named places, the ways between them and ${realm ? 'crossings' : 'their Veil zones'}`"
      />
      <p role="status" class="muted">{{ generating.task === 'adding' ? 'Laying it out…' : '' }}</p>
      <AppButton variant="primary" type="submit" form="new-map"
        >Add the {{ realm ? 'realm' : 'map' }}</AppButton
      >
    </template>
  </AppDialog>
</template>

<style scoped>
.new-map {
  display: grid;
  grid-template-columns: 3fr 4fr;
  gap: var(--space-5);
}
.styles {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--space-2) var(--space-3);
  align-content: start;
}
label {
  display: grid;
  gap: var(--space-1);
  color: var(--text-muted);
  text-align: center;
}
label:has(:checked) {
  color: var(--text);
  font-weight: 600;
}
:checked + canvas {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
:focus-visible + canvas {
  outline-width: 3px;
}
</style>
