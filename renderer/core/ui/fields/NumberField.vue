<script setup lang="ts">
import { clamp } from 'es-toolkit'
import TextField from './TextField.vue'

const {
  min = -Infinity,
  max = Infinity,
  ...props
} = defineProps<{
  /** Null is a blank field. */
  modelValue: number | null
  label: string
  min?: number
  max?: number
  decimals?: boolean
  required?: boolean
  /** Says what else is wrong with a value. */
  refuse?: (value: number | null) => string | undefined
}>()
const emit = defineEmits<{ 'update:modelValue': [value: number | null] }>()

/** Only whole groups of three count as thousands, so that 1,5 never becomes 15. */
const IN_THOUSANDS = /^[+-]?[1-9]\d{0,2}([,\s]\d{3})+(\.\d+)?$/

function read(text: string): number | null {
  // Skills are often typed with their sign, as 75%.
  const bare = text
    .trim()
    .replace('−', '-')
    .replace(/(?<=\d)\s*%$/, '')
  return bare ? Number(IN_THOUSANDS.test(bare) ? bare.replace(/[,\s]/g, '') : bare) : null
}

function check(text: string): string | undefined {
  const value = read(text)
  if (value === null) return props.refuse?.(value)
  if (props.decimals ? !Number.isFinite(value) : !Number.isSafeInteger(value))
    return props.decimals ? 'Type a number.' : 'Type a whole number.'
  if (value < min) return `At least ${min}.`
  return value > max ? `At most ${max}.` : props.refuse?.(value)
}

const nudge = (by: number): void => emit('update:modelValue', clamp((props.modelValue ?? 0) + by, min, max))
</script>

<template>
  <TextField
    :label="label"
    :model-value="String(modelValue ?? '')"
    :required="required"
    :check="check"
    @update:model-value="emit('update:modelValue', read($event))"
    @keydown.up.prevent="nudge(1)"
    @keydown.down.prevent="nudge(-1)"
  />
</template>
