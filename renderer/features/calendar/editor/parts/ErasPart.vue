<script setup lang="ts">
import { useClock } from '@renderer/features/clock'
import { CheckField, NameField } from '@renderer/core/ui'
import { dateOf, type CustomCalendar } from '@shared/world/calendar'
import { LIMITS } from '@shared/base/limits'
import ListEditor from '../ListEditor.vue'
import WholeField from '../WholeField.vue'

const calendar = defineModel<CustomCalendar>({ required: true })

const { now } = useClock()
</script>

<template>
  <CheckField
    label="There is a year 0 between the years −1 and 1"
    :model-value="calendar.yearZero"
    @update:model-value="calendar = { ...calendar, yearZero: $event }"
  />
  <p class="muted">An era numbers the years afresh, as in 21 AR.</p>
  <ListEditor
    v-slot="{ fields }"
    noun="Era"
    :fresh="
      () => ({
        name: `Era ${calendar.eras.length + 1}`,
        start: dateOf(calendar, now).year,
        yearZero: false,
      })
    "
    :model-value="calendar.eras"
    @update:model-value="calendar = { ...calendar, eras: $event }"
  >
    <NameField v-model="fields.name" />
    <WholeField v-model="fields.start" label="Starts in the year" :min="-LIMITS.year" />
    <CheckField v-model="fields.yearZero" label="Its first year is 0" />
  </ListEditor>
</template>
