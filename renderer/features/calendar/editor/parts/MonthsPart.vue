<script setup lang="ts">
import { sumBy } from 'es-toolkit'
import { computed } from 'vue'
import { CheckField, NameField } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { isOrdinaryMonth, type CustomCalendar, type Month } from '@shared/world/calendar'
import { newId } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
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

/** Few calendars number a month from anything but 1, so only those are asked. */
const isRenumbered = calendar.value.months.some(({ numberedFrom }) => numberedFrom > 1)

const fresh = (): Month => ({
  id: newId(),
  name: `Month ${calendar.value.months.length + 1}`,
  days: 30,
  leap: null,
  leapDays: 1,
  numberedFrom: 1,
  festival: false,
})

/** Lengths of time need at least one ordinary month to count in. */
function setMonths(months: Month[]): void {
  if (months.some(isOrdinaryMonth)) calendar.value = { ...calendar.value, months }
  else showError(new InputError('One month must come every year, and be no festival.'))
}
</script>

<template>
  <p class="muted">
    A common year has {{ counted(yearLength, 'day') }}, with its festivals. A festival month stands outside
    the weeks, and a month of 0 days comes only in leap years.
  </p>
  <ListEditor
    v-slot="{ item, fields, set }"
    noun="Month"
    ordered
    :fewest="1"
    :fresh="fresh"
    :model-value="calendar.months"
    @update:model-value="setMonths"
  >
    <NameField v-model="fields.name" />
    <WholeField v-model="fields.days" label="Days" :min="item.leap ? 0 : 1" :max="LIMITS.monthDays" />
    <WholeField
      v-if="isRenumbered"
      v-model="fields.numberedFrom"
      label="Numbered from"
      :max="LIMITS.monthDays"
    />
    <CheckField v-model="fields.festival" label="Festival" />
    <LeapFields
      label="Longer in leap years"
      :model-value="item.leap"
      @update:model-value="
        set({ ...item, leap: $event, days: $event ? item.days : item.days || item.leapDays })
      "
    >
      <WholeField v-model="fields.leapDays" label="Days gained" :max="LIMITS.monthDays" />
    </LeapFields>
  </ListEditor>
</template>
