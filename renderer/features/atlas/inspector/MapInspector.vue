<script setup lang="ts">
import { Dices, Ellipsis, Image, MapPinned, Ruler, Sprout, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { openExport } from '@renderer/features/exporting'
import { RecordInput } from '@renderer/features/records'
import { useCampaign } from '@renderer/core/storage'
import {
  AppButton,
  CheckField,
  AppMenu,
  InspectorPanel,
  PanelSection,
  RecordPicker,
  SeedField,
  type MenuItem,
} from '@renderer/core/ui'
import { RecordTies } from '@renderer/features/story'
import { BaseField } from '@renderer/features/veil'
import { setOpener } from '@shared/world/maps'
import type { CampaignMap, Id, ImageRef } from '@shared/campaign'
import { freshSeed } from '@shared/base/dice'
import { counted, formatNumber } from '@shared/base/text'
import { NOWHERE, readSite, siteOfLocation } from '@shared/world/veil'
import ScaleFields from '../controls/ScaleFields.vue'
import GridFields from '../grid/GridFields.vue'
import { useGenerating } from '../new-map/generating-store'
import { useMaps } from '../state/maps'
import { useTools } from '../state/tools'
import InspectorHeading from './InspectorHeading.vue'
import { outerName } from './outer-name'
import RealmLaws from './RealmLaws.vue'

const { map } = defineProps<{ map: CampaignMap }>()

const store = useCampaign()
const maps = useMaps()
const generating = useGenerating()
const tools = useTools()

const contents = computed(() => {
  const pins = [...store.campaign.locations.values()].filter(({ pin }) => pin?.mapId === map.id)
  const zones = [...store.campaign.zones.values()].filter(({ mapId }) => mapId === map.id)
  return `${counted(pins.length, 'pin')} and ${counted(zones.length, 'zone')}`
})

/** The base that bare ground would have without the map's own. */
const inherited = computed(() => {
  const { campaign } = store
  const [base] = readSite(campaign, map.locationId ? siteOfLocation(campaign, map.locationId) : NOWHERE).steps
  return base?.value
})

const sizeOf = ({ width, height }: ImageRef): string =>
  `${formatNumber(width)} × ${formatNumber(height)} pixels`

function set(patch: Partial<CampaignMap>): void {
  store.edit(`Edit ${map.name}`, (draft) => draft.update('maps', map.id, patch))
}
const placeInside = (locationId: Id | null): void =>
  store.edit(`Edit ${map.name}`, (draft) => setOpener(draft, map, locationId))
const setSeed = (seed: string): Promise<unknown> => generating.reroll(map, seed)

const mirror = computed(() => {
  const background = map.background?.kind === 'terrain' ? map.background : undefined
  const original = background?.original
  return (
    original && {
      open: original.open ?? false,
      setOpen: (open: boolean) => set({ background: { ...background, original: { ...original, open } } }),
    }
  )
})

const rareActions: MenuItem[] = [
  { label: 'Export GeoJSON…', icon: MapPinned, run: () => openExport({ subject: 'geojson', mapId: map.id }) },
  { label: 'Delete map', icon: Trash2, danger: true, run: () => store.discard('maps', [map.id]) },
]
</script>

<template>
  <InspectorPanel label="Map settings">
    <InspectorHeading table="maps" :record="map">
      <p class="muted">{{ contents }}. Point anywhere to read the Veil there, and click to see why.</p>
      <BaseField
        label="Veil where no zone sets it"
        :blank="`As ${map.locationId ? 'its location' : 'the campaign'} (${inherited})`"
        :model-value="map.base"
        @update:model-value="set({ base: $event })"
      />
    </InspectorHeading>

    <RealmLaws v-if="map.realm" :map="map" />

    <PanelSection title="Picture">
      <p v-if="map.background?.kind === 'image'" class="muted">
        An image of {{ sizeOf(map.background.image) }}.
      </p>
      <div class="row wrap">
        <AppButton :icon="Image" @click="maps.chooseImage('background')">
          {{ map.background?.kind === 'image' ? 'Replace the image…' : 'Use an image…' }}
        </AppButton>
        <AppButton v-if="map.background?.kind !== 'terrain'" :icon="Sprout" @click="setSeed(freshSeed())">
          Generate terrain
        </AppButton>
        <AppButton v-else data-repeat :icon="Dices" @click="setSeed(freshSeed())">Reroll</AppButton>
        <p v-if="generating.task === 'rerolling'" role="status" class="muted">Laying it out…</p>
      </div>
      <CheckField
        v-if="mirror"
        label="Players see the whole reflection"
        :model-value="mirror.open"
        @update:model-value="mirror.setOpen"
      />
      <SeedField
        v-if="map.background?.kind === 'terrain'"
        waits
        required
        :model-value="map.background.seed"
        @update:model-value="setSeed"
      />
    </PanelSection>

    <PanelSection title="Scale and grid">
      <ScaleFields label="Width of the map" :map="map" :units="map.width" />
      <div class="row">
        <AppButton :icon="Ruler" @click="tools.pickUp('measure')">Use a known distance</AppButton>
      </div>
      <GridFields :map="map" />
    </PanelSection>

    <PanelSection title="Spirit side">
      <template v-if="!map.realm">
        <p class="muted">
          Its spirit face is
          {{ map.spiritImage ? `an image of ${sizeOf(map.spiritImage)}` : 'derived from the picture' }}.
        </p>
        <div class="row wrap">
          <AppButton :icon="Image" @click="maps.chooseImage('spirit face')">Choose its image…</AppButton>
          <AppButton v-if="map.spiritImage" @click="set({ spiritImage: null, spiritPlace: undefined })"
            >Derive it again</AppButton
          >
        </div>
      </template>
      <RecordInput
        table="maps"
        :record="map"
        name="realm"
        :action="`Edit ${map.name}`"
        label="A realm, with no material face"
      />
    </PanelSection>

    <PanelSection title="In the campaign">
      <RecordPicker
        label="It maps the inside of"
        placeholder="No location"
        :records="store.campaign.locations"
        :detail="(id) => outerName(store.campaign, id)"
        :model-value="map.locationId"
        @update:model-value="placeInside"
      />
      <RecordTies :subject="{ table: 'maps', id: map.id }" />
      <RecordInput table="maps" :record="map" name="revealed" :action="`Edit ${map.name}`" />
      <div class="row wrap">
        <AppMenu :items="rareActions"><AppButton :icon="Ellipsis">More</AppButton></AppMenu>
      </div>
    </PanelSection>
  </InspectorPanel>
</template>
