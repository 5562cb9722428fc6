<script setup lang="ts" generic="T extends number | null">
import { ParsedField } from '@renderer/features/clock'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'

const {
  min = 1,
  max = LIMITS.year,
  ...props
} = defineProps<{
  modelValue: T
  label: string
  min?: number
  max?: number
  optional?: boolean
  refuse?: (value: T) => string | undefined
}>()
const emit = defineEmits<{ 'update:modelValue': [value: T] }>()

function parse(text: string): T {
  if (props.optional && !text.trim()) return null as T
  const value = text.trim() ? Number(text.replace('−', '-')) : NaN
  if (Number.isInteger(value) && value >= min && value <= max) return value as T
  throw new InputError(`A whole number from ${formatNumber(min)} to ${formatNumber(max)}.`)
}
</script>

<!-- The number is read only when finished: a month of 3 days, on the way to 31, would push its festivals out. -->
<template>
  <ParsedField
    class="whole"
    :label="label"
    :text="String(modelValue ?? '')"
    :parse="parse"
    :refuse="refuse"
    @parsed="emit('update:modelValue', $event)"
  />
</template>
