<script setup lang="ts">
import { Clock } from '@lucide/vue'
import { computed } from 'vue'
import { DaySummary, useClock } from '@renderer/features/clock'
import { MarkdownText } from '@renderer/features/notes'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, PanelSection } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { dayOf, formatClock, formatDate, timeAt, timeOfDayAt, type Span } from '@shared/world/calendar'
import { signed } from '@shared/base/text'
import { titleOfStep } from '@shared/story/plots'
import { happeningsOn } from './happenings'

const { day } = defineProps<{ day: number }>()

const store = useCampaign()
const { calendar, now, moveTo } = useClock()
const midnight = computed(() => timeAt(calendar.value, day))

function hours({ start, end }: Span): string {
  const from = start > midnight.value && formatClock(calendar.value, start)
  const until = end < timeAt(calendar.value, day + 1) && formatClock(calendar.value, end)
  if (from) return until ? `${from}–${until}` : `from ${from}`
  return until ? `until ${until}` : 'all day'
}
</script>

<template>
  <PanelSection>
    <h2>{{ formatDate(calendar, midnight) }}</h2>
    <DaySummary :day="day" />
    <div v-for="(happening, index) in happeningsOn(store.campaign, day)" :key="index">
      <p v-if="happening.step">
        <RouterLink :to="routeTo('plots', happening.step.plotId)">{{
          withoutMarks(titleOfStep(store.campaign, happening.step))
        }}</RouterLink>,
        <span class="muted"
          >at {{ formatClock(calendar, happening.start)
          }}{{ happening.step.outcome ? '' : ', if nobody intervenes' }}</span
        >
      </p>
      <p v-else>
        <strong v-if="happening.value">{{ signed(happening.value) }}</strong>
        {{ withoutMarks(happening.label) }},
        <span class="muted"
          >{{ hours(happening) }}{{ withoutMarks(happening.where ? `, in ${happening.where}` : '') }}</span
        >
      </p>
      <MarkdownText v-if="happening.description" class="serif text-lg" :text="happening.description" />
    </div>
    <AppButton
      v-if="day !== dayOf(calendar, now)"
      :icon="Clock"
      @click="moveTo(timeAt(calendar, day, timeOfDayAt(calendar, now)))"
    >
      Move the clock to this day
    </AppButton>
  </PanelSection>
</template>
