<script setup lang="ts">
import { computed } from 'vue'
import { formatYearlyDay, parseYearlyDay, type Calendar, type YearlyDay } from '@shared/world/calendar'
import ParsedField from './ParsedField.vue'
import { useClock } from '../useClock'

/** `calendar` stands in for the campaign's while that is being edited. */
const props = defineProps<{ label: string; calendar?: Calendar }>()
const model = defineModel<YearlyDay>({ required: true })

const clock = useClock()
const inUse = computed(() => props.calendar ?? clock.calendar.value)
</script>

<template>
  <ParsedField
    :label="label"
    :text="formatYearlyDay(inUse, model)"
    :parse="(text) => parseYearlyDay(inUse, text)"
    @parsed="model = $event"
  />
</template>
