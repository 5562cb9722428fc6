<script setup lang="ts">
import { getIntersection } from 'ol/extent'
import { computed, onUnmounted, ref } from 'vue'
import {
  PIXELS_PER_INCH,
  printMap,
  sceneForPlayers,
  type MapScene,
  type Opening,
} from '@renderer/core/cartography'
import { EditionBanner } from '@renderer/features/exporting'
import { host } from '@renderer/core/host'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppDialog, ProgressBar, SegmentedControl, SelectField } from '@renderer/core/ui'
import { extentOf } from '@shared/world/maps'
import type { Edition } from '@shared/exchange/export'
import type { Bounds } from '@shared/base/geometry'
import { formatNumber } from '@shared/base/text'
import type { Side } from '@shared/world/veil'
import { useAtlas } from '../state/atlas'

const { seen, opening } = defineProps<{ seen: Bounds; opening?: Opening }>()
const emit = defineEmits<{ close: [] }>()

/** In pixels, at `PIXELS_PER_INCH`. */
const PAPERS = {
  A4: [3508, 2480],
  A3: [4961, 3508],
  Letter: [3300, 2550],
  Tabloid: [5100, 3300],
} satisfies Record<string, [number, number]>
/** Makes the names of places about 10 points high. */
const DENSITY = 3
const AREAS = [
  { value: 'seen', label: 'What is in view' },
  { value: 'whole', label: 'The whole map' },
]

type Paper = keyof typeof PAPERS
const paperOptions = (Object.keys(PAPERS) as Paper[]).map((value) => ({ value, label: value }))

const store = useCampaign()
const atlas = useAtlas()
const edition = ref<Edition>('gm')
const forPlayers = computed(() => edition.value === 'player')
const hidden = computed(() => forPlayers.value && !atlas.map?.revealed)
const area = ref('seen')
const paper = ref<Paper>('A4')
const working = ref(false)
const pixels = computed(
  () => `${PAPERS[paper.value].map(formatNumber).join(' × ')} pixels, at ${PIXELS_PER_INCH} to the inch`,
)

let cancelled = false
onUnmounted(() => (cancelled = true))

/** The selection is left out, unless it decides whose reach is drawn. */
function printed(side: Side): MapScene | null {
  const scene = atlas.sceneOf(side)
  // The scene holds what plots will have done by the previewed time, and players get only the present.
  if (forPlayers.value) return scene && sceneForPlayers({ ...scene, campaign: store.campaign })
  return scene?.layers.reach ? { ...scene, selectedId: atlas.location?.id } : scene
}

async function save(): Promise<void> {
  const spirit = printed('spirit')
  const scene = printed('material') ?? spirit
  if (!scene) return
  const whole = extentOf(scene.map)
  const name = `${scene.map.name}${forPlayers.value ? ' (Player edition)' : ''}.png`
  working.value = true
  try {
    const bytes = await printMap({
      scene,
      extent: area.value === 'seen' ? (getIntersection(seen, whole) as Bounds) : whole,
      paper: PAPERS[paper.value],
      density: DENSITY,
      beyond: opening && spirit ? { scene: spirit, opening } : undefined,
      fogged: forPlayers.value ? store.campaign : undefined,
    })
    if (!cancelled && (await host.saveFile({ name, bytes }))) emit('close')
  } finally {
    working.value = false
  }
}
</script>

<template>
  <AppDialog title="Export the map" :width="440" @close="emit('close')">
    <div class="stack">
      <EditionBanner v-model="edition" />
      <p v-if="hidden" role="status">
        Players have not been shown this map. Reveal it under Players, and lift its fog there.
      </p>
      <p v-else-if="forPlayers" class="muted">
        The PNG has the face that you see, under its fog, with the revealed places and the scale.
      </p>
      <p v-else class="muted">
        The PNG has the face, layers and time that you see, with the legend and the scale.
      </p>
      <SegmentedControl v-model="area" label="Area" :options="AREAS" />
      <SelectField v-model="paper" label="Paper" :options="paperOptions" :hint="pixels" />
      <ProgressBar v-if="working" label="Drawing" @cancel="emit('close')" />
    </div>
    <template #actions>
      <AppButton variant="primary" :disabled="working || hidden" @click="save">Save PNG</AppButton>
    </template>
  </AppDialog>
</template>
