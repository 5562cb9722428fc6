<script setup lang="ts">
import { YearlyDayField, TimeOfDayField } from '@renderer/features/clock'
import { NameField } from '@renderer/core/ui'
import { HOUR, yearlyDay, type CustomCalendar } from '@shared/world/calendar'
import ListEditor from '../ListEditor.vue'

const calendar = defineModel<CustomCalendar>({ required: true })
</script>

<template>
  <p class="muted">
    A season lasts until the next starts. Equal times make a polar night, and 00:00 to 24:00 a midnight sun.
  </p>
  <ListEditor
    v-slot="{ fields }"
    noun="Season"
    :fewest="1"
    :fresh="
      () => ({
        name: '',
        start: yearlyDay(calendar, { month: calendar.months.length, day: 1, festival: 0 }),
        sunrise: 6 * HOUR,
        sunset: 18 * HOUR,
      })
    "
    :model-value="calendar.seasons"
    @update:model-value="calendar = { ...calendar, seasons: $event }"
  >
    <NameField v-model="fields.name" optional placeholder="Optional" />
    <YearlyDayField v-model="fields.start" label="Starts on" :calendar="calendar" />
    <TimeOfDayField
      v-model="fields.sunrise"
      label="Sunrise"
      :refuse="(sunrise) => (sunrise > fields.sunset ? 'That is after sunset.' : undefined)"
    />
    <TimeOfDayField
      v-model="fields.sunset"
      label="Sunset"
      :refuse="
        (sunset) => (sunset < fields.sunrise ? 'That is before sunrise. Write 17:30 for 5:30 pm.' : undefined)
      "
    />
  </ListEditor>
</template>
