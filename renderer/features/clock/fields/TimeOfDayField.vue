<script setup lang="ts">
import { formatTimeOfDay, parseTimeOfDay } from '@shared/world/calendar'
import ParsedField from './ParsedField.vue'

defineProps<{ label: string; refuse?: (timeOfDay: number) => string | undefined }>()
/** Minutes since midnight. */
const model = defineModel<number>({ required: true })
</script>

<template>
  <ParsedField
    :label="label"
    :text="formatTimeOfDay(model)"
    :parse="parseTimeOfDay"
    :refuse="refuse"
    @parsed="model = $event"
  />
</template>
