<script setup lang="ts">
import { sumBy } from 'es-toolkit'
import { computed } from 'vue'
import { NameField } from '@renderer/core/ui'
import type { CustomCalendar } from '@shared/world/calendar'
import { newId } from '@shared/campaign'
import { LIMITS } from '@shared/base/limits'
import { counted } from '@shared/base/text'
import LeapFields from '../LeapFields.vue'
import ListEditor from '../ListEditor.vue'
import WholeField from '../WholeField.vue'

const calendar = defineModel<CustomCalendar>({ required: true })

const yearLength = computed(() => {
  const { months, festivals } = calendar.value
  return sumBy(months, ({ days }) => days) + festivals.filter(({ leap }) => !leap).length
})
</script>

<template>
  <p class="muted">A common year has {{ counted(yearLength, 'day') }}, with its festivals.</p>
  <ListEditor
    v-slot="{ fields }"
    noun="Month"
    ordered
    :fewest="1"
    :fresh="() => ({ id: newId(), name: `Month ${calendar.months.length + 1}`, days: 30, leap: null })"
    :model-value="calendar.months"
    @update:model-value="calendar = { ...calendar, months: $event }"
  >
    <NameField v-model="fields.name" />
    <WholeField v-model="fields.days" label="Days" :max="LIMITS.monthDays" />
    <LeapFields v-model="fields.leap" label="Gains a day in leap years" />
  </ListEditor>
</template>
