<script setup lang="ts">
import { computed } from 'vue'
import { formatDayOfYear, parseDayOfYear, type Calendar, type DayOfYear } from '@shared/calendar'
import ParsedField from './ParsedField.vue'
import { useClock } from './useClock'

/** `calendar` stands in for the campaign's while that is being edited. */
const props = defineProps<{ label: string; calendar?: Calendar }>()
const model = defineModel<DayOfYear>({ required: true })

const clock = useClock()
const inUse = computed(() => props.calendar ?? clock.calendar.value)
</script>

<template>
  <ParsedField
    :label="label"
    :text="formatDayOfYear(inUse, model)"
    :parse="(text) => parseDayOfYear(inUse, text)"
    @parsed="model = $event"
  />
</template>
