<script setup lang="ts">
import NameField from '@renderer/ui/NameField.vue'
import type { CustomCalendar } from '@shared/calendar'
import ListEditor from '../ListEditor.vue'

const calendar = defineModel<CustomCalendar>({ required: true })
</script>

<template>
  <div class="stack">
    <p class="muted">The year 1 begins on the first of them.</p>
    <ListEditor
      v-slot="{ item, set }"
      noun="Weekday"
      ordered
      :fresh="() => `Day ${calendar.weekdays.length + 1}`"
      :model-value="calendar.weekdays"
      @update:model-value="calendar = { ...calendar, weekdays: $event }"
    >
      <NameField :model-value="item" @update:model-value="set" />
    </ListEditor>
  </div>
</template>
