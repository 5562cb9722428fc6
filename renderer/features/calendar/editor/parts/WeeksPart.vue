<script setup lang="ts">
import { computed } from 'vue'
import { CheckField, modelFields, NameField, SelectField } from '@renderer/core/ui'
import type { CustomCalendar } from '@shared/world/calendar'
import { newId } from '@shared/campaign'
import ListEditor from '../ListEditor.vue'

const calendar = defineModel<CustomCalendar>({ required: true })
const parts = modelFields(calendar)

const starts = computed(() => calendar.value.weekdays.map(({ name }, value) => ({ value, label: name })))
const months = computed(() => [
  { value: null, label: 'Every month' },
  ...calendar.value.months.map(({ id, name }) => ({ value: id, label: name })),
])
</script>

<template>
  <div v-if="starts.length" class="start">
    <SelectField
      :label="calendar.weeksRestart ? 'Each month begins on' : 'The year 1 begins on'"
      :options="starts"
      :model-value="calendar.firstWeekday % starts.length"
      @update:model-value="parts.firstWeekday = $event"
    />
    <CheckField v-model="parts.weeksRestart" label="Weeks restart each month, and can have names" />
  </div>
  <div class="lists" :class="{ both: calendar.weeksRestart }">
    <div class="stack">
      <ListEditor
        v-slot="{ fields }"
        v-model="parts.weekdays"
        noun="Weekday"
        ordered
        :fresh="() => ({ id: newId(), name: `Day ${calendar.weekdays.length + 1}` })"
      >
        <NameField v-model="fields.name" label="Weekday" />
      </ListEditor>
    </div>
    <div v-if="calendar.weeksRestart" class="stack">
      <ListEditor
        v-slot="{ fields }"
        v-model="parts.weeks"
        noun="Week"
        :fresh="() => ({ id: newId(), name: `Week ${calendar.weeks.length + 1}`, monthId: null })"
      >
        <NameField v-model="fields.name" label="Week" />
        <SelectField v-model="fields.monthId" label="Of" :options="months" />
      </ListEditor>
    </div>
  </div>
</template>

<style scoped>
.start,
.both {
  display: grid;
  grid-template-columns: 2fr 3fr;
  gap: var(--space-4);
}
.start > :last-child {
  align-self: end;
  min-height: var(--control);
}
</style>
