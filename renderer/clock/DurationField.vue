<script setup lang="ts" generic="T extends number | null">
import { describeDuration, parseDuration } from '@shared/calendar'
import ParsedField from './ParsedField.vue'

const props = defineProps<{
  /** In minutes. */
  modelValue: T
  label: string
  /** What a blank field, which is null, means: "For good". Without it, a length is required. */
  blank?: string
}>()
const emit = defineEmits<{ 'update:modelValue': [minutes: T] }>()

const parse = (text: string): T => (props.blank && !text.trim() ? null : parseDuration(text)) as T
</script>

<template>
  <ParsedField
    :label="label"
    :text="modelValue === null ? '' : describeDuration(modelValue)"
    :placeholder="blank ?? '3 days, 2h 30m…'"
    :parse="parse"
    @parsed="emit('update:modelValue', $event)"
  />
</template>
