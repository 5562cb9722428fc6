<script setup lang="ts">
import 'ol/ol.css'
import { Crosshair } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, onMounted, ref, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { useCommands } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { zoneBounds } from '@shared/world/veil'
import { nearestPin, type CampaignMap, type Point } from '@shared/campaign'
import { boundsOfPoints } from '@shared/base/geometry'
import KeyHints from '../controls/KeyHints.vue'
import MapLegend from '../controls/MapLegend.vue'
import MapToolbar from '../controls/MapToolbar.vue'
import MapZoom from '../controls/MapZoom.vue'
import PictureStatus from '../controls/PictureStatus.vue'
import PointerReadout from '../controls/PointerReadout.vue'
import PrintDialog from '../controls/PrintDialog.vue'
import SwipeHandle from '../controls/SwipeHandle.vue'
import BrushBar from '../grid/BrushBar.vue'
import { useGridTools } from '../grid/useGridTools'
import { DRAGGED_PLACE } from '../sidebar/dragged-place'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import { useCamera } from './useCamera'
import { useFace } from './useFace'
import { useKeys } from './useKeys'
import { useMouse, type Dragging } from './useMouse'
import { LENS_RADIUS, useOpening } from './useOpening'
import { usePointing } from './usePointing'
import { useSketch } from './useSketch'

/** The map's id and size are fixed for the life of the component. */
const { map } = defineProps<{ map: CampaignMap }>()

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()
const target = useTemplateRef('target')
const size = useElementSize(target)
const keysId = useId()

const camera = useCamera(target, map, atlas.mapKey)
const dragging: Dragging = { mark: shallowRef(), offset: shallowRef(null) }
const faces = {
  material: useFace(camera, map, 'material', dragging.mark),
  spirit: useFace(camera, map, 'spirit', dragging.mark),
}
const pointing = usePointing(camera, map, faces, useSketch(camera, dragging.offset))
const { hover } = pointing
const { lens, clip, restLens, inMapUnits } = useOpening(camera, hover, size)
const gridTools = useGridTools(camera)
useMouse(camera, pointing, dragging, gridTools)
const keys = useKeys(camera, pointing, () => {
  target.value?.focus()
  byKeyboard.value = true
})

const tiling = ref(true)
camera.olMap.on(['loadstart', 'loadend'], ({ type }) => (tiling.value = type === 'loadstart'))
const busy = computed(() => tiling.value || faces.material.painting.value || faces.spirit.painting.value)

const byKeyboard = ref(false)
function onKey(event: KeyboardEvent): void {
  if (gridTools.handle(event)) keys.aim()
  else if (!keys.handle(event)) return
  event.preventDefault()
  byKeyboard.value = document.activeElement === target.value
}
function onFocus(): void {
  byKeyboard.value = !hover.value && !!target.value?.matches(':focus-visible')
  if (byKeyboard.value) keys.aim()
}
function onBlur(): void {
  if (byKeyboard.value) {
    hover.value = null
    restLens()
  }
  byKeyboard.value = false
}
camera.olMap.on('moveend', () => hover.value && pointing.point(hover.value.pixel))
watch(
  () => tools.pickups,
  () => target.value?.focus(),
  { flush: 'post' },
)

function showSelection(): void {
  if (!atlas.selectionToShow) return
  atlas.selectionToShow = false
  const at = nearestPin(store.campaign, atlas.location?.id ?? null, map.id)?.at
  if (at) camera.show([...at, ...at])
  else if (atlas.zone) camera.show(zoneBounds(atlas.zone))
  else if (atlas.route) camera.show(boundsOfPoints(atlas.route.path))
}
onMounted(() => watch(() => atlas.selectionToShow, showSelection, { immediate: true, flush: 'post' }))

const printing = ref(false)
useCommands('Atlas', [
  { id: 'map.export', label: 'Export the map as a PNG…', run: () => (printing.value = true) },
])

const cursor = computed(() => {
  if (tools.tool !== 'select') return 'crosshair'
  return hover.value?.mark || hover.value?.zone || hover.value?.route ? 'pointer' : undefined
})

function onDrop(event: DragEvent): void {
  const id = event.dataTransfer?.getData(DRAGGED_PLACE)
  if (id) tools.pinLocation(id, pointing.pinAt(camera.olMap.getEventCoordinate(event) as Point))
}
</script>

<template>
  <div class="stage" @pointerleave="restLens">
    <div
      ref="target"
      class="map"
      role="application"
      aria-label="Map"
      tabindex="0"
      :aria-describedby="keysId"
      :aria-busy="busy"
      :style="{ cursor, '--spirit-clip': clip }"
      @keydown="onKey"
      @focus="onFocus"
      @blur="onBlur"
      @pointermove.capture="byKeyboard = false"
      @dragover.prevent
      @drop="onDrop"
    />
    <p :id="keysId" class="sr-only">
      The arrow keys move the map under a crosshair, and Enter acts there. With Alt, they move the selection.
      N takes a zone’s or line’s next corner, to move it alone. A adds a corner after it, and X removes it.
    </p>
    <Crosshair v-if="byKeyboard" class="crosshair" :size="30" />
    <SwipeHandle v-if="atlas.view === 'swipe'" />
    <div
      v-if="atlas.view === 'lens'"
      class="lens"
      :style="{
        width: `${2 * LENS_RADIUS}px`,
        translate: `${lens[0] - LENS_RADIUS}px ${lens[1] - LENS_RADIUS}px`,
      }"
    />
    <PointerReadout
      :pointed="byKeyboard && keys.corner.value ? null : hover"
      :room="[size.width.value, size.height.value]"
      :spoken="byKeyboard"
    />

    <div class="controls">
      <MapToolbar class="self-start" />
      <div class="notices stack">
        <PictureStatus
          v-for="(face, side) in faces"
          :key="side"
          :picture="face.picture.value"
          @retry="face.retry"
        />
        <BrushBar v-if="tools.tool === 'paint'" />
        <KeyHints v-if="byKeyboard" :corner="keys.corner.value" />
      </div>
      <MapLegend class="legend" />
      <MapZoom class="zoom" :camera="camera" />
    </div>
    <PrintDialog v-if="printing" :seen="camera.extent()" :opening="inMapUnits()" @close="printing = false" />
  </div>
</template>

<style scoped>
.stage {
  position: relative;
  flex: 1;
  min-height: 220px;
  overflow: hidden;
  background: var(--bg);
}
.map {
  position: absolute;
  inset: 0;
  outline: none;
}
.map :deep(.face-spirit) {
  clip-path: var(--spirit-clip);
}
.map:focus-visible::after {
  position: absolute;
  inset: 0;
  border: 2px solid var(--accent);
  content: '';
  pointer-events: none;
}
.crosshair {
  position: absolute;
  top: 50%;
  left: 50%;
  filter: drop-shadow(0 0 1px var(--raised)) drop-shadow(0 0 2px var(--raised));
  pointer-events: none;
  translate: -50% -50%;
}
.lens {
  position: absolute;
  aspect-ratio: 1;
  border: 2px solid var(--accent);
  border-radius: 50%;
  box-shadow: var(--shadow);
  pointer-events: none;
}
.controls {
  position: absolute;
  inset: var(--space-3);
  display: grid;
  grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr) auto;
  gap: var(--space-2);
  pointer-events: none;
}
/* Marks the row of the legend and the zoom, for toasts to keep above. */
.controls::after {
  anchor-name: --map-foot;
  grid-area: 2 / 1;
  content: '';
}
.controls :deep(.floating) {
  z-index: auto;
  pointer-events: auto;
}
.notices {
  grid-column: 2 / 4;
  align-items: center;
}
.legend {
  grid-area: 2 / 1 / 3 / 3;
  place-self: end start;
}
.zoom {
  grid-area: 2 / 3;
  align-self: end;
}
</style>
