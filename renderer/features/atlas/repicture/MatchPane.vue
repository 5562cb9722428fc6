<script setup lang="ts">
import { computedAsync, useDevicePixelRatio, useElementSize } from '@vueuse/core'
import { clamp, minBy } from 'es-toolkit'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { MapScene } from '@renderer/core/cartography'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { ARROWS } from '@shared/world/maps'
import type { Point } from '@shared/campaign'
import { between, distance, type Bounds } from '@shared/base/geometry'
import { paintPreview } from './preview'

const { scene } = defineProps<{ scene: MapScene; label: string }>()
/** Up to two, as shares of the picture's width and height from its bottom left. */
const points = defineModel<Point[]>({ required: true })

const MOST_ZOOM = 32
/** In pixels. The short step is with Shift. */
const [STEP, SHORT_STEP] = [12, 1]

const pane = useTemplateRef('pane')
const canvas = useTemplateRef('canvas')
const room = useElementSize(pane)
const { pixelRatio } = useDevicePixelRatio()
const zoom = ref(1)
const centre = ref<Point>([0.5, 0.5])
const inHand = ref(0)

/** The whole picture's width and height on the page. */
const size = computed((): Point => {
  const { width, height } = scene.map
  const scale = zoom.value * Math.min(room.width.value / width, room.height.value / height)
  return [width * scale, height * scale]
})
const toPage = ([x, y]: Point): Point => [
  room.width.value / 2 + (x - centre.value[0]) * size.value[0],
  room.height.value / 2 - (y - centre.value[1]) * size.value[1],
]
const toShare = ([x, y]: Point): Point => [
  centre.value[0] + (x - room.width.value / 2) / size.value[0],
  centre.value[1] - (y - room.height.value / 2) / size.value[1],
]
function shareUnder({ clientX, clientY }: MouseEvent): Point {
  const { left = 0, top = 0 } = pane.value?.getBoundingClientRect() ?? {}
  return toShare([clientX - left, clientY - top])
}

const painting = ref(false)
const painted = computedAsync(
  () => {
    const [{ width, height }, across, down] = [scene.map, room.width.value, room.height.value]
    const [[left, bottom], [right, top]] = [toShare([0, down]), toShare([across, 0])]
    const extent: Bounds = [left * width, bottom * height, right * width, top * height]
    const density = pixelRatio.value
    const frame = { extent, width: Math.round(across * density), height: Math.round(down * density) }
    return across > 0 && down > 0 ? paintPreview(scene, frame, density) : null
  },
  null,
  { evaluating: painting, onError: showError },
)
watch(painted, (bitmap) => canvas.value?.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap))

function put(number: number, [x, y]: Point): void {
  inHand.value = Math.min(number, points.value.length)
  points.value = points.value.toSpliced(inHand.value, 1, [clamp(x, 0, 1), clamp(y, 0, 1)])
}

function zoomAbout(share: Point, factor: number): void {
  const next = clamp(zoom.value * factor, 1, MOST_ZOOM)
  // On the way out, the picture comes back to the middle.
  centre.value =
    next < zoom.value
      ? between([0.5, 0.5], centre.value, (1 - 1 / next) / (1 - 1 / zoom.value))
      : between(share, centre.value, zoom.value / next)
  zoom.value = next
}

/** Sets the next point, or once there are two, moves the nearer. */
function onPress(event: MouseEvent): void {
  const share = shareUnder(event)
  const away = (point: Point): number => distance(toPage(point), toPage(share))
  const nearest = minBy(points.value, away)
  const moves = nearest && (points.value.length === 2 || away(nearest) < STEP)
  put(moves ? points.value.indexOf(nearest) : points.value.length, share)
}

function onKey(event: KeyboardEvent): void {
  const { key, shiftKey } = event
  const held = points.value[inHand.value] ?? centre.value
  const arrow = ARROWS[key]
  if (arrow) {
    const [[x, y], step] = [toPage(held), shiftKey ? SHORT_STEP : STEP]
    const to = toShare([x + arrow[0] * step, y - arrow[1] * step])
    put(inHand.value, to)
    if (zoom.value > 1) centre.value = to
  } else if (key === '1' || key === '2') put(Number(key) - 1, points.value[Number(key) - 1] ?? centre.value)
  else if (['+', '=', '-'].includes(key)) zoomAbout(held, key === '-' ? 0.5 : 2)
  else return
  event.preventDefault()
}

const placeOf = (point: Point): string =>
  toPage(point)
    .map((length) => `${length}px`)
    .join(' ')
</script>

<!-- A picture on which two points are marked. -->
<template>
  <div class="stack gap-1">
    <h3 class="eyebrow">{{ label }}</h3>
    <div
      ref="pane"
      class="pane"
      role="application"
      tabindex="0"
      :aria-label="label"
      :aria-busy="painting"
      @pointerdown.left="onPress"
      @pointermove="$event.buttons === 1 && put(inHand, shareUnder($event))"
      @wheel.prevent="zoomAbout(shareUnder($event), 2 ** (-$event.deltaY / 240))"
      @keydown="onKey"
    >
      <canvas ref="canvas" />
      <span
        v-for="(point, index) in points"
        :key="index"
        class="point"
        :style="{ translate: placeOf(point) }"
      >
        <b>{{ index + 1 }}</b>
      </span>
    </div>
  </div>
</template>

<style scoped>
.pane {
  position: relative;
  height: min(46vh, 420px);
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--bg);
  cursor: crosshair;
  touch-action: none;
  user-select: none;
}
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
}
.point {
  position: absolute;
  top: -9px;
  left: -9px;
  width: 18px;
  height: 18px;
  border: 2px solid var(--accent);
  border-radius: 50%;
  background: radial-gradient(var(--accent) 1.5px, transparent 2px);
  box-shadow: 0 0 0 2px var(--raised);
}
.point b {
  position: absolute;
  bottom: 14px;
  left: 14px;
  padding: 0 5px;
  border-radius: var(--radius);
  background: var(--accent);
  color: var(--raised);
}
</style>
