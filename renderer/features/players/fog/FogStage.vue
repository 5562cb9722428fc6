<script setup lang="ts">
import { useDevicePixelRatio, useElementSize, useEventListener } from '@vueuse/core'
import { clamp, isEqual } from 'es-toolkit'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { ARROWS, extentOf, frameOf, fromPixel, type Frame } from '@shared/world/maps'
import type { CampaignMap, Point } from '@shared/campaign'
import { distance, toPolygons } from '@shared/base/geometry'
import { cellsAlong, shapeOfCells, stepByCell } from '@shared/world/grid'
import { framedExtent, keptOn, type Framing } from '@shared/players/projection'
import type { Side } from '@shared/world/veil'
import { useBrush } from './brush-store'
import { useSteering } from '../steering-store'
import { useStagePainting } from './useStagePainting'

const { map, side, framing, closeUp } = defineProps<{
  map: CampaignMap
  side: Side
  framing: Framing
  /** Shows only what is framed, for fine work. */
  closeUp: boolean
}>()

/** A stroke keeps a point each time the pointer has moved this share of the brush's radius. */
const SPACING = 0.15
const WHEEL_PER_STEP = 160

const steering = useSteering()
const brush = useBrush()
const stage = useTemplateRef('stage')
const roomSize = useElementSize(useTemplateRef('room'))
const { pixelRatio } = useDevicePixelRatio()

/** Where the brush is, and the drag under way. Players see nothing of a drag until it ends. */
const cursor = shallowRef<Point | null>(null)
const path = shallowRef<Point[]>([])

const frame = computed<Frame>((before) => {
  const extent = closeUp ? framedExtent(map, framing) : extentOf(map)
  const [across, up] = [extent[2] - extent[0], extent[3] - extent[1]]
  const scale = Math.min(roomSize.width.value / across, roomSize.height.value / up) * pixelRatio.value
  const fitted = frameOf(extent, Math.max(across, up) * scale)
  return before && isEqual(before, fitted) ? before : fitted
})
const busy = useStagePainting(useTemplateRef('canvas'), () => ({
  map,
  side,
  frame: frame.value,
  density: pixelRatio.value,
}))

const grid = computed(() => brush.gridOn(map))
const radius = computed(() => (grid.value ? grid.value.size / 2 : brush.radiusOn(map)))
const painting = computed(() => brush.tool !== 'frame')

const dragged = computed((): Framing => {
  const [from, to] = [path.value[0], cursor.value]
  if (painting.value || !from || !to) return framing
  const [x, y] = framing.center
  return keptOn(map, { ...framing, center: [x + to[0] - from[0], y + to[1] - from[1]] })
})

/** In the SVG, whose y runs down. */
function boxOf([left, bottom, right, top]: Frame['extent']): Record<'x' | 'y' | 'width' | 'height', number> {
  return { x: left, y: -top, width: right - left, height: top - bottom }
}
const outline = computed(() => {
  const [left, bottom, right, top] = framedExtent(map, dragged.value)
  return boxOf([
    Math.max(0, left),
    Math.max(0, bottom),
    Math.min(map.width, right),
    Math.min(map.height, top),
  ])
})
const trail = computed(() => [path.value[0] ?? [], ...path.value].map(([x, y = 0]) => `${x},${-y}`).join(' '))
/** The cells of the stroke under way, or else the one under the brush. */
const cells = computed(() => {
  if (!grid.value || !cursor.value) return ''
  const shape = shapeOfCells(grid.value, cellsAlong(map, grid.value, [...path.value, cursor.value]))
  return toPolygons(shape)
    .flat()
    .map((ring) => `M${ring.map(([x, y]) => `${x},${-y}`).join(' ')}z`)
    .join('')
})

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect()
  return fromPixel({ extent: frame.value.extent, width, height }, [clientX - left, clientY - top])
}

function press(event: PointerEvent): void {
  if (event.button !== 0) return
  ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
  path.value = [(cursor.value = pointOf(event))]
}

function move(event: PointerEvent): void {
  const [last, at] = [path.value.at(-1), (cursor.value = pointOf(event))]
  if (last && distance(last, at) >= radius.value * SPACING) path.value = [...path.value, at]
}

function release(): void {
  if (path.value.length === 0 || !cursor.value) return
  if (painting.value) brush.sweep(map, [...path.value, cursor.value], brush.tool === 'reveal')
  else steering.frame(dragged.value)
  path.value = []
}

/** With Shift held, the arrows draw a stroke, which ends when Shift is let go. */
function onKey(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return
  const arrow = ARROWS[event.key]
  const step = ([x, y]: Point, length: number, [dx, dy]: Point): Point => [x + dx * length, y + dy * length]
  const at = cursor.value ?? framing.center
  if (event.key === 'Escape') path.value = []
  else if (arrow && painting.value) {
    const [x, y] = grid.value ? stepByCell(grid.value, at, arrow) : step(at, radius.value / 2, arrow)
    const [left, bottom, right, top] = frame.value.extent
    cursor.value = [clamp(x, left, right), clamp(y, bottom, top)]
    if (event.shiftKey) path.value = [...(path.value.length > 0 ? path.value : [at]), cursor.value]
  } else if (arrow) steering.frame({ center: step(framing.center, outline.value.width / 10, arrow) })
  else if (painting.value && ['Enter', ' '].includes(event.key))
    brush.sweep(map, [(cursor.value = at)], brush.tool === 'reveal')
  else return
  event.preventDefault()
}

defineExpose({
  /** Takes the keyboard, and shows where the brush is. */
  focus(): void {
    stage.value?.focus()
    cursor.value ??= framing.center
  },
})

useEventListener(
  stage,
  'wheel',
  (event) => {
    event.preventDefault()
    if (path.value.length === 0) steering.zoom(-event.deltaY / WHEEL_PER_STEP)
  },
  { passive: false },
)
</script>

<template>
  <div class="surround">
    <div ref="room" class="room">
      <div
        ref="stage"
        class="stage"
        :class="brush.tool"
        role="application"
        aria-label="Fog and framing"
        :aria-busy="busy"
        tabindex="0"
        :style="{ width: `${frame.width / pixelRatio}px`, height: `${frame.height / pixelRatio}px` }"
        @pointerdown="press"
        @pointermove="move"
        @pointerup="release"
        @pointercancel="path = []"
        @pointerleave="cursor = null"
        @keydown="onKey"
        @keyup="$event.key === 'Shift' && release()"
        @blur="path = []"
      >
        <canvas ref="canvas" />
        <svg :viewBox="Object.values(boxOf(frame.extent)).join(' ')" aria-hidden="true">
          <polyline v-if="painting && !grid && path.length > 0" :points="trail" :stroke-width="2 * radius" />
          <g v-for="ink in ['halo', 'line']" :key="ink" :class="ink">
            <rect v-bind="outline" />
            <path v-if="painting && grid" :d="cells" />
            <circle v-else-if="painting && cursor" :cx="cursor[0]" :cy="-cursor[1]" :r="radius" />
          </g>
        </svg>
      </div>
    </div>
  </div>
</template>

<style scoped>
.surround {
  position: relative;
  flex: 1;
  border-block: 1px solid var(--border);
  background: var(--bg);
}
.room {
  position: absolute;
  inset: var(--space-3);
  display: grid;
  place-content: center;
}
.stage {
  position: relative;
  box-shadow: var(--shadow);
  outline-offset: 4px;
  cursor: crosshair;
  touch-action: none;
  user-select: none;
}
.frame {
  cursor: move;
}
canvas,
svg {
  position: absolute;
  width: 100%;
  height: 100%;
  fill: none;
}
polyline {
  stroke: white;
  stroke-linecap: round;
  stroke-linejoin: round;
  opacity: 0.45;
}
.hide polyline {
  stroke: black;
}
g > * {
  vector-effect: non-scaling-stroke;
}
.halo {
  stroke: var(--on-accent);
  stroke-width: 5;
}
.line {
  stroke: var(--accent);
  stroke-width: 2.5;
}
</style>
