<script setup lang="ts">
import { computed } from 'vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { layoutOf } from '@shared/calendar'
import { useClock } from './useClock'

const model = defineModel<number>({ required: true })

const { calendar } = useClock()
const options = computed(() =>
  layoutOf(calendar.value).weekdays.map((label, index) => ({ value: index + 1, label })),
)
</script>

<template>
  <SelectField
    v-model="model"
    label="Weekday"
    :options="options"
    :hint="options.length ? undefined : 'This calendar has no weekdays.'"
  />
</template>
