<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { useScheduledCampaign } from '@renderer/features/story'
import { AppButton } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { faceRead, journeyMetres } from '@shared/world/maps'
import { foreseen, scheduleOf, titleOfStep } from '@shared/story/plots'
import {
  addDays,
  dayOf,
  describeFromNow,
  formatClock,
  formatTime,
  HOUR,
  timeAt,
} from '@shared/world/calendar'
import {
  NOWHERE,
  siteOfLocation,
  siteOfMap,
  siteOfPoint,
  siteOfZone,
  timeline,
  veilColour,
  veilTextColour,
} from '@shared/world/veil'
import { useAtlas } from '../state/atlas'
import TravelOffer from './TravelOffer.vue'

const STEP = 10
/** A shorter stretch has no room for its DC. */
const LABELLED_FROM = 3 * HOUR
const DAYS_SHOWN = 2
const TICK_HOURS = [0, 6, 12, 18]

const store = useCampaign()
const atlas = useAtlas()
const { now, calendar, moveTo } = useClock()

const firstDay = ref(0)
const start = computed(() => timeAt(calendar.value, firstDay.value, 0))
const end = computed(() => timeAt(calendar.value, firstDay.value + DAYS_SHOWN, 0))
watch(
  [() => atlas.time, calendar],
  ([time], [, before]) => {
    if (!before || time < start.value || time > end.value) firstDay.value = dayOf(calendar.value, time)
  },
  { immediate: true },
)
watch(now, () => atlas.preview(null))

const remark = computed(() => {
  const proviso = atlas.future === store.campaign ? '' : ', if nobody intervenes'
  if (atlas.time !== now.value) return describeFromNow(now.value, atlas.time) + proviso
  // The offer of a journey needs the room.
  return journeyMetres(store.campaign) > 0 ? 'now' : 'now. Drag to preview another hour.'
})

const along = (time: number): string => `${((time - start.value) / (end.value - start.value)) * 100}%`

const scheduled = useScheduledCampaign()
const steps = computed(() =>
  scheduleOf(scheduled.value).coming.filter(({ at }) => at >= start.value && at <= end.value),
)
/** A Veil change counts only from its start, so the campaign at the track's end serves for all of it. */
const future = computed(() => foreseen(scheduled.value, end.value))

const site = computed(() => {
  const campaign = future.value
  const { map, location, zone, spot, side } = atlas
  if (location) return siteOfLocation(campaign, location.id, faceRead(location, side))
  if (zone) return siteOfZone(campaign, zone, side)
  if (!map) return NOWHERE
  return spot ? siteOfPoint(campaign, map.id, spot, side) : siteOfMap(campaign, map.id, side)
})

/** The track wears the Veil's colours at the selected place, so that its thin hours show before the drag. */
const stretches = computed(() => timeline(future.value, site.value, { start: start.value, end: end.value }))

const ticks = computed(() =>
  Array.from({ length: DAYS_SHOWN }, (_, day) =>
    TICK_HOURS.map((hour) => timeAt(calendar.value, firstDay.value + day, hour * HOUR)),
  )
    .flat()
    .slice(1),
)

function turnDays(days: number): void {
  firstDay.value += days
  atlas.preview(addDays(calendar.value, atlas.time, days))
}

function backToNow(): void {
  firstDay.value = dayOf(calendar.value, now.value)
  atlas.preview(null)
}

const slide = ({ target }: Event): void => atlas.preview((target as HTMLInputElement).valueAsNumber)
</script>

<template>
  <div class="time" :class="{ previewing: atlas.time !== now }" role="group" aria-label="Time preview">
    <div class="caption row wrap">
      <p class="when truncate">
        <strong class="strong">{{ formatTime(calendar, atlas.time) }}</strong>
        <span class="muted"> · {{ remark }} </span>
      </p>
      <template v-if="atlas.time !== now">
        <AppButton variant="ghost" @click="backToNow">Back to now</AppButton>
        <AppButton @click="moveTo(atlas.time)">Set the clock</AppButton>
      </template>
      <TravelOffer class="offer" />
    </div>
    <AppButton :icon="ChevronLeft" label="Preview a day earlier" data-repeat @click="turnDays(-1)" />
    <div class="slider">
      <div class="track" aria-hidden="true">
        <div class="stretches">
          <b
            v-for="{ start: from, end: to, dc } in stretches"
            :key="from"
            :style="{ flexGrow: to - from, background: veilColour(dc), color: veilTextColour(dc) }"
          >
            {{ to - from >= LABELLED_FROM ? dc : '' }}
          </b>
        </div>
        <span v-for="tick in ticks" :key="tick" class="tick muted" :style="{ left: along(tick) }">
          {{ formatClock(calendar, tick) }}
        </span>
        <i v-if="now >= start && now <= end" :style="{ left: along(now) }" />
      </div>
      <input
        type="range"
        aria-label="Preview time"
        :aria-valuetext="formatTime(calendar, atlas.time)"
        :min="start"
        :max="end"
        :step="STEP"
        :value="atlas.time"
        @input="slide"
      />
      <div class="steps">
        <button
          v-for="{ step, at } in steps"
          :key="step.id"
          type="button"
          :aria-label="`Preview ${titleOfStep(scheduled, step)}`"
          :title="withoutMarks(`${titleOfStep(scheduled, step)}, ${formatTime(calendar, at)}`)"
          :style="{ left: along(at) }"
          @click="atlas.preview(at)"
        />
      </div>
    </div>
    <AppButton :icon="ChevronRight" label="Preview a day later" data-repeat @click="turnDays(1)" />
  </div>
</template>

<style scoped>
.time {
  --thumb: 12px;
  anchor-name: --foot;
  display: grid;
  grid-template-columns: auto 1fr auto;
  padding: var(--space-1) var(--space-3) var(--space-4);
  border-top: 1px solid var(--border);
}
.previewing {
  background: color-mix(in srgb, var(--selected) 55%, var(--surface));
}
.caption {
  grid-column: span 3;
  row-gap: var(--space-1);
  min-width: 0;
  min-height: var(--control);
  padding-left: var(--space-2);
}
/* The words after the time give way before anything wraps. */
.when {
  flex: 100 1 12rem;
  line-height: var(--control);
}
.offer {
  flex: auto;
}
.slider {
  position: relative;
}
.track {
  position: absolute;
  inset: 6px calc(var(--thumb) / 2);
}
.stretches {
  display: flex;
  gap: 1px;
  height: 100%;
  overflow: hidden;
  border-radius: 5px;
}
b {
  flex-basis: 0;
  min-width: 0;
  font: 600 10px / 16px var(--font-sans);
  text-align: center;
}
.tick {
  position: absolute;
  top: 19px;
  font-size: var(--text-xs);
  translate: -50%;
}
@container (max-width: 440px) {
  .tick:nth-child(even) {
    display: none;
  }
}
i {
  position: absolute;
  inset-block: -4px;
  width: 2px;
  background: var(--text);
  translate: -50%;
}
/* A diamond over the track for each step of a plot. */
.steps {
  position: absolute;
  inset-inline: calc(var(--thumb) / 2);
}
.steps button {
  position: absolute;
  top: -4px;
  width: 10px;
  height: 10px;
  border: 1px solid var(--surface);
  background: var(--heading);
  translate: -50%;
  rotate: 45deg;
}
input {
  position: absolute;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: var(--radius);
  appearance: none;
  background: none;
  cursor: pointer;
}
input::-webkit-slider-thumb {
  width: var(--thumb);
  height: 24px;
  border: 2px solid var(--accent);
  border-radius: 5px;
  appearance: none;
  background: var(--raised);
}
</style>
