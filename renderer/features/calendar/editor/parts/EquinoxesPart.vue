<script setup lang="ts">
import { YearlyDayField } from '@renderer/features/clock'
import { yearlyDay, type CustomCalendar } from '@shared/world/calendar'
import ListEditor from '../ListEditor.vue'

const calendar = defineModel<CustomCalendar>({ required: true })
</script>

<template>
  <ListEditor
    v-slot="{ item, set }"
    noun="Equinox"
    :fresh="() => yearlyDay(calendar, { month: 1, day: 1, festival: 0 })"
    :model-value="calendar.equinoxes"
    @update:model-value="calendar = { ...calendar, equinoxes: $event }"
  >
    <YearlyDayField label="Falls on" :calendar="calendar" :model-value="item" @update:model-value="set" />
  </ListEditor>
</template>
