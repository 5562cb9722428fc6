<script setup lang="ts">
import { Ghost } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { HATCHINGS } from '@renderer/core/cartography'
import { useCampaign } from '@renderer/core/storage'
import { StepList, TintedText } from '@renderer/core/ui'
import { DcSwatch } from '@renderer/features/veil'
import { faceRead, hauntsAt, nameOn } from '@shared/world/maps'
import { shadeOf } from '@shared/atlas'
import type { Point } from '@shared/campaign'
import { cellName } from '@shared/world/grid'
import { counted } from '@shared/base/text'
import { readLocation, readPoint } from '@shared/world/veil'
import type { Pointed } from '../canvas/usePointing'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import ShadeChip from './ShadeChip.vue'

const { pointed, room } = defineProps<{ pointed: Pointed | null; room: Point; spoken: boolean }>()

const MOST_NAMED = 3
const GAP = 18

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()

const readout = computed(() => {
  const { rules } = store
  const { settled: campaign, map, time, shading } = atlas
  if (!pointed?.onMap || !map || tools.corners.length > 0) return null
  const { at, side, mark, zone } = pointed
  const location = campaign.locations.get(pointed.marker?.location.id)
  const reading = location
    ? readLocation(campaign, location.id, time, faceRead(location, side))
    : readPoint(campaign, map.id, at, time, side)
  const names = (location ? hauntsAt(campaign, location.id, map, side) : []).map((spirit) =>
    nameOn(spirit, side),
  )
  const named = location ?? zone
  const others = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : ''
  const shade = shading && shading.kind !== 'veil' ? shadeOf(reading, shading, rules) : null
  return {
    reading,
    cell: cellName(campaign, location?.pin ?? { mapId: map.id, at }),
    steps: reading.steps.filter((step) => step.counted),
    grounds: HATCHINGS.filter(({ flag }) => reading[flag]),
    shade: shade && shading?.kind === 'clarity' ? { ...shade, figure: upperFirst(reading.clarity) } : shade,
    title: mark?.kind === 'cluster' ? counted(mark.members.length, 'place') : named && nameOn(named, side),
    spirits: names.slice(0, MOST_NAMED).join(', ') + others,
  }
})

/** The readout stands on the side of the pointer that has more room. */
const position = computed(() => {
  const [x, y] = (pointed?.pixel ?? [0, 0]).map((along, axis) =>
    along > (room[axis] ?? 0) * 0.5 ? `calc(${along - GAP}px - 100%)` : `${along + GAP}px`,
  )
  return { translate: `${x} ${y}` }
})
</script>

<template>
  <div :aria-live="spoken ? 'polite' : 'off'">
    <div v-if="readout" class="readout floating stack" role="tooltip" :style="position">
      <div class="row">
        <DcSwatch :dc="readout.reading.value" />
        <ShadeChip v-if="readout.shade" class="shade rigid" :shade="readout.shade" />
        <strong v-if="readout.title" class="serif text-lg truncate"
          ><TintedText :text="readout.title"
        /></strong>
        <span v-if="readout.cell" class="muted small rigid">{{ readout.cell }}</span>
      </div>
      <StepList class="steps small" :steps="readout.steps" sum />
      <p v-if="readout.grounds.length > 0" class="row wrap gap-1">
        <span v-for="{ label } in readout.grounds" :key="label" class="chip">{{ label }}</span>
      </p>
      <p v-if="readout.spirits" class="spirits row gap-1 small"><Ghost :size="13" /> {{ readout.spirits }}</p>
    </div>
  </div>
</template>

<style scoped>
.readout {
  position: absolute;
  z-index: 1;
  gap: 3px;
  width: max-content;
  max-width: min(260px, 55%);
  padding: 6px var(--space-2);
  animation: none;
  pointer-events: none;
  will-change: translate;
}
.readout .steps {
  gap: 0 var(--space-2);
  color: var(--text-muted);
}
.shade {
  border-radius: 4px;
}
strong {
  font-weight: 500;
}
.spirits {
  color: var(--secret);
}
</style>
