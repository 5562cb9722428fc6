<script setup lang="ts">
import { NameField } from '@renderer/core/ui'
import type { CustomCalendar } from '@shared/world/calendar'
import { newId } from '@shared/campaign'
import ListEditor from '../ListEditor.vue'

const calendar = defineModel<CustomCalendar>({ required: true })
</script>

<template>
  <p class="muted">The year 1 begins on the first of them.</p>
  <ListEditor
    v-slot="{ fields }"
    noun="Weekday"
    ordered
    :fresh="() => ({ id: newId(), name: `Day ${calendar.weekdays.length + 1}` })"
    :model-value="calendar.weekdays"
    @update:model-value="calendar = { ...calendar, weekdays: $event }"
  >
    <NameField v-model="fields.name" />
  </ListEditor>
</template>
