<script setup lang="ts">
import { TimeField, useClock } from '@renderer/features/clock'
import { NameField, NumberField } from '@renderer/core/ui'
import type { CustomCalendar } from '@shared/world/calendar'
import { newId } from '@shared/campaign'
import ListEditor from '../ListEditor.vue'

const calendar = defineModel<CustomCalendar>({ required: true })

const { now } = useClock()
</script>

<template>
  <ListEditor
    v-slot="{ fields }"
    noun="Moon"
    ordered
    :fresh="() => ({ id: newId(), name: `Moon ${calendar.moons.length + 1}`, days: 28, newMoon: now })"
    :model-value="calendar.moons"
    @update:model-value="calendar = { ...calendar, moons: $event }"
  >
    <NameField v-model="fields.name" />
    <NumberField
      label="Days in its cycle"
      required
      decimals
      :min="1"
      :max="100_000"
      :model-value="fields.days"
      @update:model-value="fields.days = $event ?? fields.days"
    />
    <TimeField v-model="fields.newMoon" label="New on" :calendar="calendar" />
  </ListEditor>
</template>
