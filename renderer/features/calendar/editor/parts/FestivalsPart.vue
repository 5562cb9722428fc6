<script setup lang="ts">
import { computed } from 'vue'
import { CheckField, NameField, SelectField } from '@renderer/core/ui'
import { NO_PART, type CustomCalendar } from '@shared/world/calendar'
import { newId, type Id } from '@shared/campaign'
import LeapFields from '../LeapFields.vue'
import ListEditor from '../ListEditor.vue'
import WholeField from '../WholeField.vue'

const calendar = defineModel<CustomCalendar>({ required: true })

const months = computed(() => calendar.value.months.filter(({ days }) => days > 0))
const monthChoices = computed(() => months.value.map(({ id, name }) => ({ value: id, label: name })))
const daysIn = (monthId: Id): number => calendar.value.months.find(({ id }) => id === monthId)?.days ?? 1
const firstMonthId = computed(() => months.value[0]?.id ?? NO_PART)

/** Few calendars have a festival that takes a day's number, so only those are asked. */
const hasNumbered = calendar.value.festivals.some(({ numbered }) => numbered)
</script>

<template>
  <p class="muted">
    A festival is an extra day, with a name in place of a number. To shift the Veil on it, add an event.
  </p>
  <ListEditor
    v-slot="{ item, fields, set }"
    noun="Festival"
    :fresh="
      () => ({
        id: newId(),
        name: `Festival ${calendar.festivals.length + 1}`,
        monthId: firstMonthId,
        afterDay: daysIn(firstMonthId),
        leap: null,
        inWeek: false,
        numbered: false,
      })
    "
    :model-value="calendar.festivals"
    @update:model-value="calendar = { ...calendar, festivals: $event }"
  >
    <NameField v-model="fields.name" />
    <WholeField v-model="fields.afterDay" label="After day" :max="daysIn(item.monthId)" />
    <SelectField
      label="Of month"
      :options="monthChoices"
      :model-value="item.monthId"
      @update:model-value="
        set({ ...item, monthId: $event, afterDay: Math.min(item.afterDay, daysIn($event)) })
      "
    />
    <CheckField v-model="fields.inWeek" label="Has a weekday" />
    <CheckField v-if="hasNumbered" v-model="fields.numbered" label="Takes a number" />
    <LeapFields v-model="fields.leap" label="Leap years only" />
  </ListEditor>
</template>
