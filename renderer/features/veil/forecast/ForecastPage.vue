<script setup lang="ts">
import { Grid3x3, SearchX } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed, useTemplateRef, watchEffect } from 'vue'
import { TimeField, useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import {
  AppButton,
  catchFocus,
  EmptyState,
  InspectorPanel,
  PanelSection,
  ProgressBar,
  SelectField,
} from '@renderer/core/ui'
import type { Id } from '@shared/campaign'
import { counted } from '@shared/base/text'
import { foreseen } from '@shared/story/plots'
import { fallingTo, worldOf, type ForecastRequest } from '@shared/world/veil'
import VeilLegend from '../VeilLegend.vue'
import { useViewState } from '../view-state'
import HeatGrid from './HeatGrid.vue'
import OddsQuestion from './OddsQuestion.vue'
import { PERIODS, spanOf, toWholeDays } from './periods'
import ThinnestAnswer from './ThinnestAnswer.vue'
import { useForecaster } from './useForecaster'

const { locationIds } = defineProps<{ locationIds: Id[] }>()
/** How many locations the forecast shows, or null while that is not known. */
const emit = defineEmits<{ rows: [count: number | null] }>()

const store = useCampaign()
const { calendar, now } = useClock()

const { period, from, chosenBy, filters } = storeToRefs(useViewState())

const ways = computed<readonly ForecastRequest['by'][]>(
  () => PERIODS.find(({ value }) => value === period.value)?.by ?? [],
)
const by = computed(() => ways.value.find((way) => way === chosenBy.value) ?? ways.value[0] ?? 'day')
const start = computed(() => from.value ?? now.value)
const span = computed(() => {
  const exact = spanOf(calendar.value, period.value, start.value)
  return by.value === 'day' ? toWholeDays(calendar.value, exact) : exact
})

/** A Veil change counts only from its start, so the campaign at the end serves for the whole span. */
const future = computed(() => foreseen(store.campaign, span.value.end))

const {
  result: unfiltered,
  progress,
  cancel,
  run,
} = useForecaster(
  computed(() => ({
    world: worldOf(future.value),
    request: { ...span.value, by: by.value, locationIds },
  })),
  (forecaster, { world, request }, onProgress) => forecaster.forecast(world, request, onProgress),
)

const result = computed(() => {
  const { highestDc } = filters.value
  return unfiltered.value && highestDc !== null ? fallingTo(unfiltered.value, highestDc) : unfiltered.value
})
watchEffect(() => emit('rows', result.value?.outlooks.size ?? null))

const restart = useTemplateRef('restart')

function stop(): void {
  cancel()
  catchFocus(restart)
}
</script>

<template>
  <div class="page side-by-side line-above">
    <div class="stack gap-0 grow">
      <div class="controls row wrap align-start">
        <SelectField v-model="period" label="For" :options="PERIODS" @update:model-value="chosenBy = null" />
        <SelectField
          label="By"
          :options="ways.map((value) => ({ value, label: value === 'hour' ? 'Hours' : 'Days' }))"
          :disabled="ways.length === 1"
          :model-value="by"
          @update:model-value="chosenBy = $event"
        />
        <TimeField v-model="from" class="from" label="From" optional placeholder="Now" />
      </div>
      <EmptyState
        v-if="result?.outlooks.size === 0"
        :icon="SearchX"
        title="Nowhere is that thin"
        :text="`No location falls to DC ${filters.highestDc} in this time. Look further ahead, or raise the DC.`"
      />
      <HeatGrid v-else-if="result" :forecast="result" :aria-busy="progress !== null" />
      <EmptyState
        v-else-if="progress === null"
        :icon="Grid3x3"
        title="Forecast cancelled"
        text="Choose a shorter time or fewer locations, or start it again."
      >
        <AppButton ref="restart" variant="primary" @click="run">Forecast</AppButton>
      </EmptyState>
      <div class="foot row wrap line-above">
        <ProgressBar
          v-if="progress !== null"
          class="grow"
          :label="`Forecasting ${counted(locationIds.length, 'location')}`"
          :value="progress"
          @cancel="stop"
        />
        <p v-else-if="result" class="muted small grow">
          Each cell has its lowest DC; click to see it on the map.
          <template v-if="future !== store.campaign">
            It includes what <RouterLink to="/story?tab=plots">plots</RouterLink> will do if nobody
            intervenes.
          </template>
          <template v-else>
            <RouterLink to="/calendar">Events</RouterLink> set one night apart from another.
          </template>
        </p>
        <VeilLegend v-if="result && progress === null" />
      </div>
    </div>
    <InspectorPanel label="Questions">
      <PanelSection
        v-if="result?.outlooks.size"
        title="When and where is it thinnest?"
        :aria-busy="progress !== null"
      >
        <ThinnestAnswer :forecast="result" />
      </PanelSection>
      <PanelSection title="When has a spirit even odds?"><OddsQuestion :from="start" /></PanelSection>
    </InspectorPanel>
  </div>
</template>

<style scoped>
.controls,
.foot {
  padding: var(--space-2) var(--space-4);
}
.from {
  flex: 1 1 140px;
  max-width: 230px;
}
.foot {
  min-height: 46px;
  margin-top: auto;
}
.foot p {
  flex-basis: 220px;
}
.section[aria-busy='true'] {
  filter: saturate(0.3);
}
</style>
