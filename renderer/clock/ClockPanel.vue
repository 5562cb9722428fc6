<script setup lang="ts">
import { computed } from 'vue'
import AppButton from '@renderer/ui/AppButton.vue'
import { dateOf, dayOf, describeDaylight, moonsAt, weekdayName } from '@shared/calendar'
import DurationField from './DurationField.vue'
import MoonGlyph from './MoonGlyph.vue'
import { useClockSteps } from './steps'
import TimeField from './TimeField.vue'
import { useClock } from './useClock'

const emit = defineEmits<{ leave: [] }>()

const { calendar, now, moveTo } = useClock()
const { back, forward } = useClockSteps()

const today = computed(() => [
  weekdayName(calendar.value, dateOf(calendar.value, now.value).weekday),
  describeDaylight(calendar.value, dayOf(calendar.value, now.value)),
])
</script>

<template>
  <div class="panel stack">
    <TimeField label="Jump to" :model-value="now" @update:model-value="moveTo" />
    <div class="steps">
      <AppButton v-for="step in [...back, ...forward]" :key="step.id" :title="step.label" @click="step.run()">
        {{ step.short }}
      </AppButton>
    </div>
    <DurationField
      label="Forward by"
      :model-value="null"
      @update:model-value="(minutes: number | null) => moveTo(now + (minutes ?? 0))"
    />
    <p class="muted">{{ today.filter(Boolean).join(' · ') }}</p>
    <p v-for="moon in moonsAt(calendar, now)" :key="moon.id" class="row muted">
      <MoonGlyph :moon="moon" aria-hidden="true" /> {{ moon.name }}: {{ moon.phase }}
    </p>
    <RouterLink to="/veil?tab=calendar" @click="emit('leave')">Calendar and events</RouterLink>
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
