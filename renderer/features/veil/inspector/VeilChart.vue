<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { SegmentedControl } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { covers, dateOf, DAY, formatDayOfYear, formatTime } from '@shared/world/calendar'
import type { Minutes } from '@shared/campaign'
import { foreseen } from '@shared/story/plots'
import { readSite, timeline, veilColour, type Site } from '@shared/world/veil'

const { site } = defineProps<{ site: Site }>()

const HEIGHT = 96
const MARGIN = { left: 22, top: 6, bottom: 16 }
const FLOOR = HEIGHT - MARGIN.bottom
const RANGES = [
  { value: 3 * DAY, label: '3 days' },
  { value: 21 * DAY, label: '3 weeks' },
  { value: 90 * DAY, label: '90 days' },
]

const store = useCampaign()
const { calendar, now } = useClock()
const { width } = useElementSize(useTemplateRef('frame'), { width: 260, height: HEIGHT })

const range = ref(3 * DAY)
/** A third of the span is in the past. */
const span = computed(() => ({ start: now.value - range.value / 3, end: now.value + (range.value * 2) / 3 }))
const future = computed(() => foreseen(store.campaign, span.value.end))
const stretches = computed(() => timeline(future.value, site, span.value))
const lowest = computed(() => Math.min(...stretches.value.map(({ dc }) => dc)))
const highest = computed(() => Math.max(...stretches.value.map(({ dc }) => dc)))

const x = (time: Minutes): number =>
  MARGIN.left + ((time - span.value.start) / range.value) * (width.value - MARGIN.left)
const y = (dc: number): number =>
  MARGIN.top + ((highest.value - dc) / (highest.value - lowest.value + 1)) * (FLOOR - MARGIN.top)
const line = computed(() =>
  stretches.value
    .map(({ start, end, dc }, index) => `${index ? 'L' : 'M'}${x(start)} ${y(dc)}H${x(end)}`)
    .join(''),
)
const day = (time: Minutes): string => formatDayOfYear(calendar.value, dateOf(calendar.value, time))

/** Said of a DC that a plot has a hand in. */
const proviso = (time: Minutes, dc: number): string =>
  readSite(store.campaign, site, time).value === dc ? '' : ', if nobody intervenes'

const pointed = ref<Minutes | null>(null)
const caption = computed(() => {
  const time = pointed.value
  const stretch = time === null ? undefined : stretches.value.find((each) => covers(each, time))
  if (time !== null && stretch)
    return `DC ${stretch.dc} on ${formatTime(calendar.value, time)}${proviso(time, stretch.dc)}`
  const ahead = stretches.value.filter(({ end }) => end > now.value)
  const thinnest = ahead.reduce((best, each) => (each.dc < best.dc ? each : best))
  const when = thinnest.start > now.value ? formatTime(calendar.value, thinnest.start) : 'now'
  return `Thinnest: DC ${thinnest.dc}, ${when}${proviso(Math.max(thinnest.start, now.value), thinnest.dc)}`
})

function point({ offsetX }: PointerEvent): void {
  pointed.value = Math.round(
    span.value.start + ((offsetX - MARGIN.left) / (width.value - MARGIN.left)) * range.value,
  )
}
</script>

<template>
  <figure ref="frame" class="stack">
    <SegmentedControl v-model="range" label="Length of the chart" :options="RANGES" />
    <svg
      width="100%"
      :height="HEIGHT"
      role="img"
      :aria-label="`Past and future DC, between ${lowest} and ${highest}`"
      @pointermove="point"
      @pointerleave="pointed = null"
    >
      <rect
        v-for="{ start, end, dc } in stretches"
        :key="start"
        :x="x(start)"
        :y="y(dc)"
        :width="Math.max(0, x(end) - x(start))"
        :height="FLOOR - y(dc)"
        :fill="veilColour(dc)"
        :opacity="end <= now ? 0.4 : 0.8"
      />
      <path class="line" :d="line" :stroke-width="stretches.length > 100 ? 0.3 : 1.25" />
      <path class="now" :d="`M${x(now)} 0V${FLOOR + 3}`" />
      <text
        v-for="dc in new Set([lowest, highest])"
        :key="dc"
        :x="MARGIN.left - 5"
        :y="y(dc) + 4"
        text-anchor="end"
      >
        {{ dc }}
      </text>
      <text :x="MARGIN.left" :y="HEIGHT - 2">{{ day(span.start) }}</text>
      <text :x="x(now)" :y="HEIGHT - 2" text-anchor="middle">now</text>
      <text :x="width" :y="HEIGHT - 2" text-anchor="end">{{ day(span.end) }}</text>
    </svg>
    <figcaption class="muted small truncate" :title="withoutMarks(caption)">
      {{ withoutMarks(caption) }}
    </figcaption>
  </figure>
</template>

<style scoped>
svg * {
  pointer-events: none;
}
rect {
  shape-rendering: crispEdges;
}
.line {
  fill: none;
  stroke: var(--text);
}
.now {
  stroke: var(--heading);
  stroke-width: 1.5;
}
text {
  fill: var(--text-muted);
  font-size: var(--text-xs);
}
</style>
