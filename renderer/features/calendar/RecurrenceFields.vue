<script setup lang="ts">
import {
  MoonPhaseFields,
  TimeField,
  TimeOfDayField,
  todaysParts,
  useClock,
  WeekdayField,
  YearlyDayField,
} from '@renderer/features/clock'
import { modelFields, SelectField } from '@renderer/core/ui'
import { dateOf, layoutOf, mostDays, timeAt, timeOfDayAt, type Recurrence } from '@shared/world/calendar'
import WholeField from './editor/WholeField.vue'

const { day } = defineProps<{ day: number }>()
const when = defineModel<Recurrence>({ required: true })
const fields = modelFields(when)

const { calendar } = useClock()

const KINDS: { value: Recurrence['kind']; label: string }[] = [
  { value: 'once', label: 'Once' },
  { value: 'yearly', label: 'Every year' },
  { value: 'monthly', label: 'Every month' },
  { value: 'weekly', label: 'Every week' },
  { value: 'moon', label: 'By the moon' },
]
const WHICH = [
  { value: 'every', label: 'Every one' },
  { value: 'first', label: 'The year’s first' },
  { value: 'last', label: 'The year’s last' },
] as const

/** Keeps the day and hour that were already chosen. */
function repeat(kind: Recurrence['kind']): void {
  const start = when.value.kind === 'once' ? when.value.start : timeAt(calendar.value, day, when.value.at)
  const { day: on, weekdayId, moonId } = todaysParts(calendar.value, start)
  const at = timeOfDayAt(calendar.value, start)
  if (kind === 'once') when.value = { kind, start }
  else if (kind === 'yearly') when.value = { kind, at, on }
  else if (kind === 'monthly') when.value = { kind, at, day: dateOf(calendar.value, start).day }
  else if (kind === 'weekly') when.value = { kind, at, weekdayId }
  else when.value = { kind, at, moonId, phase: 'full', which: 'every' }
}
</script>

<template>
  <SelectField label="Happens" :options="KINDS" :model-value="fields.kind" @update:model-value="repeat" />
  <TimeField v-if="fields.kind === 'once'" v-model="fields.start" label="Starts" />
  <template v-else>
    <MoonPhaseFields v-if="when.kind === 'moon'" v-model="when" />
    <div class="pair">
      <YearlyDayField v-if="fields.kind === 'yearly'" v-model="fields.on" label="On" />
      <WholeField
        v-else-if="fields.kind === 'monthly'"
        v-model="fields.day"
        label="On day"
        :max="Math.max(...layoutOf(calendar).months.map(mostDays))"
      />
      <WeekdayField v-else-if="fields.kind === 'weekly'" v-model="fields.weekdayId" />
      <SelectField v-else v-model="fields.which" label="Which" :options="WHICH" />
      <TimeOfDayField v-model="fields.at" label="Starts at" />
    </div>
  </template>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: 2fr 1fr;
  gap: var(--space-2);
}
</style>
