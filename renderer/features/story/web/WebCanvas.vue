<script setup lang="ts">
import { Maximize, Minus, Plus } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { partition } from 'es-toolkit'
import { computed, onMounted, shallowReactive, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { useCommands } from '@renderer/core/commands'
import { AppButton, catchFocus, TintedText } from '@renderer/core/ui'
import { byName } from '@shared/base/text'
import type { Point, Subject } from '@shared/campaign'
import { curveOf, lanesOf, placeIn } from './curves'
import { layOut, nextToward } from './layout'
import { useCamera } from './useCamera'
import { useGestures, type Proposal } from './useGestures'
import { touches, type WebEdge, type Web, type WebNode } from './web'
import WebPortrait from './WebPortrait.vue'
import WebSheet from './WebSheet.vue'
import WebTie from './WebTie.vue'

const WAYS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
const NUDGE = 20
/** Below this scale the ties' words are too small to read. */
const LEAST_FOR_LABELS = 0.45

const { web, arrangement, centre } = defineProps<{
  web: Web
  /** While this stays the same, an edit leaves every node where it is. */
  arrangement: string
  centre: string | null
}>()
const chosen = defineModel<string | null>('chosen', { required: true })
const emit = defineEmits<{
  open: [subject: Subject]
  centre: [subject: Subject]
  relate: [from: Subject, to: Subject]
  openTie: [tie: WebEdge]
}>()

const frame = useTemplateRef('frame')
const portraits = useTemplateRef('portraits')
const helpId = useId()
const camera = useCamera(frame)
const places = shallowReactive(new Map<string, Point>())
const proposal = shallowRef<Proposal | null>(null)
const { dragging, ...gestures } = useGestures(camera, places, proposal, accept)

const nodes = computed(() => new Map(web.nodes.toSorted(byName).map((node) => [node.address, node])))
const ties = computed(() => {
  const [lit, resting] = partition([...lanesOf(web.ties)], ([tie]) => touches(tie, chosen.value))
  return { lit, resting }
})
const tabStop = computed(() => chosen.value ?? centre ?? [...nodes.value.keys()][0])
const tabStopPortrait = computed(
  () => portraits.value?.find((each) => each?.$props.node.address === tabStop.value) ?? null,
)
const isFar = computed(() => camera.scale.value < LEAST_FOR_LABELS)

const proposed = computed(() => {
  const [from, to] = [proposal.value?.from, proposal.value?.to].map((end) => end && nodes.value.get(end))
  if (!from || !to) return null
  return { from, to, curve: from === to ? null : curveOf(places, { from, to }, 1) }
})

const prompt = computed(() => {
  if (!proposed.value) return ''
  const { from, to } = proposed.value
  if (from === to) return `Relate ${from.name} to whom? Choose with the arrow keys, or press Esc.`
  return `${dragging.value ? 'Let go' : 'Press Enter'} to relate ${from.name} to ${to.name}.`
})

const fit = (): void => camera.fit(places.values())

watch(
  () => [web, arrangement] as const,
  (_, before) => {
    const afresh = arrangement !== before?.[1]
    const grows = web.nodes.some(({ address }) => !places.has(address))
    const settled = layOut(web, afresh ? undefined : places)
    places.clear()
    for (const [address, at] of settled) places.set(address, at)
    proposal.value = null
    if (afresh || grows) fit()
  },
  { immediate: true },
)
onMounted(fit)
useResizeObserver(frame, fit)

const addressAt = ({ target }: Event): string | undefined =>
  (target as Element).closest<HTMLElement>('[data-address]')?.dataset.address

function nodeAt(event: Event): WebNode | undefined {
  const address = addressAt(event)
  return address ? nodes.value.get(address) : undefined
}

function focusOn(address: string | undefined): void {
  if (!address) return
  frame.value?.querySelector<HTMLElement>(`[data-address="${CSS.escape(address)}"]`)?.focus()
  camera.reveal(placeIn(places, { address }))
}

function accept(): void {
  const ends = proposed.value
  proposal.value = null
  if (ends && ends.from !== ends.to) emit('relate', ends.from.subject, ends.to.subject)
}

function onFocus(event: FocusEvent): void {
  const address = addressAt(event)
  if (!address) return
  if (proposal.value) proposal.value = { ...proposal.value, to: address }
  else chosen.value = address
  if ((event.target as Element).matches(':focus-visible')) camera.reveal(placeIn(places, { address }))
}

function onBlur({ relatedTarget }: FocusEvent): void {
  if (!frame.value?.contains(relatedTarget as Node | null)) proposal.value = null
}

function onClick(event: MouseEvent): void {
  if (addressAt(event)) accept()
}

function onDoubleClick(event: MouseEvent): void {
  const node = nodeAt(event)
  if (node) emit('centre', node.subject)
}

function onRelease(event: PointerEvent): void {
  if (!dragging.value && event.target === frame.value) chosen.value = proposal.value = null
  gestures.release()
}

/** The keys that act on a node, if this is one of them. */
function actionOf(
  { key, shiftKey }: KeyboardEvent,
  { address, subject }: WebNode,
): (() => unknown) | undefined {
  const [way, at, order] = [WAYS[key], placeIn(places, { address }), [...nodes.value.keys()]]
  if (way && shiftKey) return () => places.set(address, [at[0] + NUDGE * way[0], at[1] + NUDGE * way[1]])
  if (way) return () => focusOn(nextToward(places, at, way))
  const actions: Record<string, () => unknown> = {
    PageDown: () => focusOn(order[(order.indexOf(address) + 1) % order.length]),
    PageUp: () => focusOn(order.at(order.indexOf(address) - 1)),
    Enter: () => (proposal.value ? accept() : emit('open', subject)),
    Escape() {
      gestures.cancel()
      proposal.value = null
      chosen.value = address
    },
    c: () => emit('centre', subject),
    r() {
      chosen.value = address
      proposal.value = { from: address, to: address }
    },
  }
  return actions[key.length === 1 ? key.toLowerCase() : key]
}

function onKey(event: KeyboardEvent): void {
  const node = nodeAt(event)
  const action = node && !event.ctrlKey && !event.metaKey && !event.altKey && actionOf(event, node)
  if (!action) return
  event.preventDefault()
  action()
}

const onWheel = (event: WheelEvent): void => camera.zoom(2 ** (-event.deltaY / 400), camera.pixelOf(event))
const openTie = (tie: WebEdge): void => emit('openTie', tie)

const ZOOMS = [
  { id: 'web.zoomIn', label: 'Zoom in', icon: Plus, shortcuts: ['+', '='], run: () => camera.zoom(1.4) },
  { id: 'web.zoomOut', label: 'Zoom out', icon: Minus, shortcuts: ['-'], run: () => camera.zoom(1 / 1.4) },
  { id: 'web.fit', label: 'Show the whole web', icon: Maximize, shortcuts: ['0'], run: fit },
]
useCommands('Web', ZOOMS)

defineExpose({ regainFocus: () => catchFocus(tabStopPortrait) })
</script>

<template>
  <div class="canvas">
    <div
      ref="frame"
      class="frame"
      :class="{ far: isFar, choosing: chosen }"
      role="application"
      aria-label="Web"
      :aria-describedby="helpId"
      @pointerdown="gestures.press($event, addressAt($event))"
      @pointermove="gestures.move"
      @pointerup="onRelease"
      @pointercancel="gestures.cancel"
      @wheel.prevent="onWheel"
      @focusin="onFocus"
      @focusout="onBlur"
      @click="onClick"
      @dblclick="onDoubleClick"
      @keydown="onKey"
    >
      <WebSheet :camera="camera" opaque>
        <WebTie
          v-for="[tie, lane] in ties.resting"
          :key="tie.address"
          v-bind="{ tie, lane, places }"
          @open="openTie"
        />
        <WebPortrait
          v-for="node in nodes.values()"
          :key="node.address"
          ref="portraits"
          v-bind="{ node, places }"
          :class="{ centre: node.address === centre, target: node.address === proposal?.to }"
          :aria-current="node.address === chosen"
          :tabindex="node.address === tabStop ? 0 : -1"
        />
      </WebSheet>
      <!-- What moves with the chosen node is on a sheet of its own, so a drag repaints only that. -->
      <WebSheet :camera="camera">
        <WebTie
          v-for="[tie, lane] in ties.lit"
          :key="tie.address"
          v-bind="{ tie, lane, places }"
          lit
          @open="openTie"
        />
        <svg v-if="proposed?.curve" class="proposal" aria-hidden="true">
          <path :d="proposed.curve.line" fill="none" />
          <path :d="proposed.curve.arrowhead" />
        </svg>
      </WebSheet>
    </div>
    <p :id="helpId" class="sr-only">
      The arrow keys move between names, and Tab goes through the ties of one. Enter opens it, C centres on
      it, and R relates it to another.
    </p>
    <div class="zooms card">
      <AppButton v-for="{ id, label, icon, run } in ZOOMS" :key="id" v-bind="{ label, icon }" @click="run" />
    </div>
  </div>
  <div class="foot row gap-3 bar-padding line-above">
    <p class="truncate text-accent" :class="{ 'sr-only': !proposed }" role="status">
      <TintedText :text="prompt" />
    </p>
    <slot v-if="!proposed" />
  </div>
</template>

<style scoped>
.canvas {
  position: relative;
  flex: 1;
  min-height: 200px;
}
.frame {
  --tie-strength: 70%;
  --tie-labels: block;
  position: absolute;
  inset: 0;
  contain: strict;
  background: var(--surface);
  cursor: grab;
  touch-action: none;
  user-select: none;
}
.choosing {
  --tie-strength: 42%;
}
.far {
  --tie-labels: none;
}
.proposal {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: visible;
  fill: var(--accent);
  stroke: var(--accent);
  stroke-width: 2.5;
  stroke-linejoin: round;
  pointer-events: none;
}
.foot {
  flex: none;
  height: 45px;
}
.zooms {
  position: absolute;
  right: var(--space-3);
  bottom: var(--space-3);
  display: grid;
  padding: 2px;
}
</style>
