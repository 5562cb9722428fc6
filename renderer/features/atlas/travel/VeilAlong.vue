<script setup lang="ts">
import { minBy } from 'es-toolkit'
import { computed } from 'vue'
import { useClock } from '@renderer/features/clock'
import { withoutMarks } from '@shared/base/secrets'
import { formatTime } from '@shared/world/calendar'
import { veilColour, veilTextColour } from '@shared/world/veil'
import { useAtlas } from '../state/atlas'
import { useJourney } from './journey-store'

/** A narrower stretch has no room for its figure, though room is made for the thinnest. */
const LABELLED_FROM = 0.08

const atlas = useAtlas()
const journey = useJourney()
const { calendar } = useClock()

const stretches = computed(() => {
  const { passings } = journey
  const starts = passings.filter(({ dc }, index) => dc !== passings[index - 1]?.dc)
  const thinnest = minBy(starts, ({ dc }) => dc)
  const [start, end] = [passings[0]?.time ?? 0, (passings.at(-1)?.time ?? 0) + 1]
  return starts.map(({ time, dc }, index) => ({
    isThinnest: time === thinnest?.time,
    time,
    dc,
    label: `DC ${dc} from ${formatTime(calendar.value, time)}`,
    share: ((starts[index + 1]?.time ?? end) - time) / (end - start),
  }))
})
</script>

<template>
  <div class="strip" role="group" aria-label="The Veil along the way">
    <span class="muted small rigid" aria-hidden="true">Veil on the way</span>
    <button
      v-for="{ time, dc, label, share, isThinnest } in stretches"
      :key="time"
      type="button"
      :aria-label="label"
      :title="withoutMarks(label)"
      :class="{ thinnest: isThinnest }"
      :style="{ flexGrow: share, background: veilColour(dc), color: veilTextColour(dc) }"
      @click="atlas.preview(time)"
    >
      {{ isThinnest || share >= LABELLED_FROM ? dc : '' }}
    </button>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  gap: 1px;
  align-items: center;
}
span {
  padding: 0 var(--space-2);
}
button {
  flex-basis: 4px;
  height: 18px;
  overflow: hidden;
  border-radius: 3px;
  min-width: 0;
  font-size: var(--text-sm);
  font-weight: 600;
  text-align: center;
  outline-offset: -2px;
}
.thinnest {
  min-width: 22px;
}
</style>
