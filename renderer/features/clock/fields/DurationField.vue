<script setup lang="ts" generic="T extends number | null">
import { describeDuration, parseDuration } from '@shared/world/calendar'
import type { Minutes } from '@shared/campaign'
import ParsedField from './ParsedField.vue'
import { useClock } from '../useClock'

const props = defineProps<{
  /** In minutes. */
  modelValue: T
  label: string
  /** What a blank field, which is null, means: "For good". Without it, a length is required. */
  blank?: string
  /** In minutes. */
  max?: number
  /** When it starts, if not now. That decides how long a month or a year is. */
  from?: Minutes
}>()
const emit = defineEmits<{ 'update:modelValue': [minutes: T] }>()

const { calendar, now } = useClock()

const parse = (text: string): T =>
  (props.blank && !text.trim() ? null : parseDuration(calendar.value, text, props.from ?? now.value)) as T

const refuse = (minutes: T): string | undefined =>
  props.max && minutes && minutes > props.max ? `At most ${describeDuration(props.max)}.` : undefined
</script>

<template>
  <ParsedField
    :label="label"
    :text="modelValue === null ? '' : describeDuration(modelValue)"
    :placeholder="blank ?? '3 days, 2h 30m…'"
    :parse="parse"
    :refuse="refuse"
    @parsed="emit('update:modelValue', $event)"
  />
</template>
