<script setup lang="ts">
import { computed } from 'vue'
import { SelectField } from '@renderer/core/ui'
import { layoutOf } from '@shared/world/calendar'
import type { Id } from '@shared/campaign'
import { useClock } from '../useClock'

const model = defineModel<Id>({ required: true })

const { calendar } = useClock()
const options = computed(() =>
  layoutOf(calendar.value).weekdays.map(({ id, name }) => ({ value: id, label: name })),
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
