<script setup lang="ts">
import { formatTimeOfDay, parseTimeOfDay } from '@shared/calendar'
import ParsedField from './ParsedField.vue'

defineProps<{ label: string }>()
/** Minutes since midnight. */
const model = defineModel<number>({ required: true })
</script>

<template>
  <ParsedField
    :label="label"
    :text="formatTimeOfDay(model)"
    :parse="parseTimeOfDay"
    @parsed="model = $event"
  />
</template>
