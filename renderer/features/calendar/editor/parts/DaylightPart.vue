<script setup lang="ts">
import { YearlyDayField, TimeOfDayField } from '@renderer/features/clock'
import NameField from '@renderer/core/ui/fields/NameField.vue'
import { HOUR, yearlyDay, type CustomCalendar } from '@shared/world/calendar'
import ListEditor from '../ListEditor.vue'

const calendar = defineModel<CustomCalendar>({ required: true })
</script>

<template>
  <div class="stack">
    <p class="muted">
      A season lasts until the next starts. Equal times make a polar night, and 00:00 to 24:00 a midnight sun.
    </p>
    <ListEditor
      v-slot="{ item, set }"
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
      <NameField
        optional
        placeholder="Optional"
        :model-value="item.name"
        @update:model-value="set({ ...item, name: $event })"
      />
      <YearlyDayField
        label="Starts on"
        :calendar="calendar"
        :model-value="item.start"
        @update:model-value="set({ ...item, start: $event })"
      />
      <TimeOfDayField
        label="Sunrise"
        :model-value="item.sunrise"
        :refuse="(sunrise) => (sunrise > item.sunset ? 'That is after sunset.' : undefined)"
        @update:model-value="set({ ...item, sunrise: $event })"
      />
      <TimeOfDayField
        label="Sunset"
        :model-value="item.sunset"
        :refuse="
          (sunset) => (sunset < item.sunrise ? 'That is before sunrise. Write 17:30 for 5:30 pm.' : undefined)
        "
        @update:model-value="set({ ...item, sunset: $event })"
      />
    </ListEditor>
  </div>
</template>
