<script setup lang="ts">
import { AppButton } from '@renderer/core/ui'
import { dayOf } from '@shared/world/calendar'
import DaySummary from './DaySummary.vue'
import DurationField from './fields/DurationField.vue'
import { useClockSteps } from './steps'
import TimeField from './fields/TimeField.vue'
import { useClock } from './useClock'

const emit = defineEmits<{ leave: [] }>()

const { calendar, now, moveTo } = useClock()
const { back, forward } = useClockSteps()
</script>

<template>
  <div class="panel stack">
    <TimeField label="Jump to" :model-value="now" @update:model-value="moveTo" />
    <div class="steps">
      <AppButton
        v-for="step in [...back, ...forward]"
        :key="step.id"
        :title="step.label"
        data-repeat
        @click="step.run()"
      >
        {{ step.short }}
      </AppButton>
    </div>
    <DurationField
      label="Forward by"
      :model-value="null"
      @update:model-value="(minutes: number | null) => moveTo(now + (minutes ?? 0))"
    />
    <DaySummary :day="dayOf(calendar, now)" />
    <RouterLink to="/calendar" @click="emit('leave')">Calendar and events</RouterLink>
  </div>
</template>

<style scoped>
.panel {
  width: 272px;
}
.steps {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--space-1);
}
</style>
