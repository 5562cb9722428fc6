<script setup lang="ts" generic="T extends Minutes | null">
import { CalendarDays } from '@lucide/vue'
import { computed, ref } from 'vue'
import { AppButton, AppPopover } from '@renderer/core/ui'
import {
  dayOf,
  formatTime,
  parseTime,
  parseTimeOrYear,
  timeAt,
  timeOfDayAt,
  type Calendar,
} from '@shared/world/calendar'
import type { Minutes } from '@shared/campaign'
import MonthGrid from '../MonthGrid.vue'
import ParsedField from './ParsedField.vue'
import { useClock } from '../useClock'

const props = defineProps<{
  modelValue: T
  label: string
  /** A blank field is null. */
  optional?: boolean
  /** A year alone will do. Elsewhere a lone number is more likely a day or an hour, so it is refused. */
  orYear?: boolean
  /** Stands in for the campaign's calendar while that is being edited. */
  calendar?: Calendar
  refuse?: (time: T) => string | undefined
}>()
const emit = defineEmits<{ 'update:modelValue': [time: T] }>()

const clock = useClock()
const inUse = computed(() => props.calendar ?? clock.calendar.value)
const near = computed(() => props.modelValue ?? clock.now.value)
const picking = ref(false)

function parse(text: string): T {
  const read = props.orYear ? parseTimeOrYear : parseTime
  return (props.optional && !text.trim() ? null : read(inUse.value, text, near.value)) as T
}

function pick(day: number): void {
  picking.value = false
  emit('update:modelValue', timeAt(inUse.value, day, timeOfDayAt(inUse.value, near.value)) as T)
}
</script>

<template>
  <ParsedField
    :label="label"
    :text="modelValue === null ? '' : formatTime(inUse, modelValue)"
    :parse="parse"
    :refuse="refuse"
    @parsed="emit('update:modelValue', $event)"
  >
    <AppPopover v-model:open="picking" label="Pick a day" align="end">
      <template #trigger><AppButton variant="plain" :icon="CalendarDays" label="Pick a day" /></template>
      <MonthGrid :calendar="inUse" :selected="dayOf(inUse, near)" @pick="pick" />
    </AppPopover>
  </ParsedField>
</template>
