<script setup lang="ts">
import { CircleDot, X } from '@lucide/vue'
import { compact, uniq } from 'es-toolkit'
import { computed } from 'vue'
import { hatchingsOf, signOf, SWATCH_SPOTS } from '@renderer/core/cartography'
import { useCampaign } from '@renderer/core/storage'
import { TintedText } from '@renderer/core/ui'
import { CourtMark } from '@renderer/features/story'
import { cssColour } from '@shared/base/colour'
import { legendOf } from '@shared/atlas'
import { holdingsOn } from '@shared/story/courts'
import { sightingMarks } from '@shared/story/sightings'
import { useAtlas } from '../state/atlas'
import ShadeChip from './ShadeChip.vue'

/** More courts than this would crowd the map with their key. */
const MOST_COURTS = 8

const store = useCampaign()
const atlas = useAtlas()
const legend = computed(() => atlas.shading && legendOf(atlas.shading))
const scenes = computed(() => compact([atlas.sceneOf('material'), atlas.sceneOf('spirit')]))
const hatchings = computed(() => uniq(scenes.value.flatMap(hatchingsOf)))
const sighted = computed(
  () =>
    atlas.look.sightings &&
    scenes.value.some(({ map, side }) => sightingMarks(store.campaign, map, side).size > 0),
)
const courts = computed(() =>
  uniq(
    scenes.value.flatMap(({ campaign, map, side, layers }) =>
      layers.territory ? holdingsOn(campaign, map, side).courts : [],
    ),
  ),
)
</script>

<template>
  <div
    v-if="legend || hatchings.length || courts.length || sighted"
    class="key floating row wrap"
    role="group"
    aria-label="Legend"
  >
    <template v-if="legend">
      <div class="row gap-1">
        <span class="truncate muted"><TintedText :text="legend.title" /></span>
        <button
          v-if="atlas.shading?.kind === 'odds' || atlas.shading?.kind === 'layer'"
          class="row"
          aria-label="Back to the Veil’s colours"
          title="Back to the Veil’s colours"
          @click="atlas.setLook({ colours: 'veil' })"
        >
          <X :size="14" />
        </button>
      </div>
      <div class="shades">
        <ShadeChip v-for="shade in legend.shades" :key="shade.figure" :shade="shade">
          <svg v-if="atlas.shading?.kind !== 'clarity'" viewBox="-10 -9 20 18" aria-hidden="true">
            <path
              v-for="spot in SWATCH_SPOTS"
              :key="spot.join()"
              :d="signOf(shade)"
              :transform="`translate(${spot})`"
            />
          </svg>
        </ShadeChip>
      </div>
    </template>
    <div v-if="hatchings.length || courts.length || sighted" class="hatchings row wrap muted">
      <span v-for="{ label, rgb, slope } in hatchings" :key="label" class="row gap-1">
        <i
          :style="{
            background: `repeating-linear-gradient(${-45 * slope}deg, ${cssColour(rgb)} 0 2px, transparent 0 5px)`,
          }"
        />
        {{ label }}
      </span>
      <span v-if="sighted" class="row gap-1"><CircleDot :size="14" class="sighted" /> Recent sightings</span>
      <span v-for="court in courts.slice(0, MOST_COURTS)" :key="court.id" class="court row gap-1">
        <CourtMark :court="court" />
        <span class="truncate"><TintedText :text="court.name" /></span>
      </span>
      <span v-if="courts.length > MOST_COURTS">and {{ courts.length - MOST_COURTS }} more</span>
    </div>
  </div>
</template>

<style scoped>
.key {
  gap: var(--space-1) var(--space-2);
  max-width: 100%;
  padding: 5px var(--space-2);
  font-size: var(--text-xs);
}
.shades {
  display: flex;
  overflow: hidden;
  border-radius: 4px;
}
.key .shades > * {
  display: flex;
  align-items: center;
  min-width: 24px;
  padding-inline: var(--space-1);
  font-size: inherit;
}
.shades svg {
  width: 17px;
  fill: currentColor;
}
.sighted {
  color: var(--secret);
}
.court {
  max-width: 180px;
}
i {
  width: 14px;
  height: 12px;
}
@media (max-height: 560px) {
  .hatchings {
    display: none;
  }
}
</style>
