<script setup lang="ts">
import { computed, ref } from 'vue'
import { DayOfYearField, TimeField, TimeOfDayField, useClock } from '@renderer/clock'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SegmentedControl from '@renderer/ui/SegmentedControl.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { dateOf, HOUR, withFestivals, withMonths, type CustomCalendar } from '@shared/calendar'
import { newId } from '@shared/campaign'
import { LIMITS } from '@shared/limits'
import { counted } from '@shared/text'
import LeapFields from './LeapFields.vue'
import ListEditor from './ListEditor.vue'
import WholeField from './WholeField.vue'

const calendar = defineModel<CustomCalendar>({ required: true })

const PARTS = ['Months', 'Weekdays', 'Festivals', 'Eras', 'Moons', 'Daylight', 'Equinoxes'] as const
const NEW_YEAR = { month: 1, day: 1, festival: 0 }

const { now } = useClock()
const part = ref<(typeof PARTS)[number]>('Months')

const yearLength = computed(() => {
  const { months, festivals } = calendar.value
  return months.reduce((sum, { days }) => sum + days, 0) + festivals.filter(({ leap }) => !leap).length
})
const monthChoices = computed(() =>
  calendar.value.months.map(({ name }, index) => ({ value: index + 1, label: name })),
)
const daysIn = (month: number): number => calendar.value.months[month - 1]?.days ?? 1

function change(patch: Partial<CustomCalendar>): void {
  calendar.value = { ...calendar.value, ...patch }
}
</script>

<template>
  <SegmentedControl
    v-model="part"
    class="parts"
    label="Part of the calendar"
    :options="PARTS.map((value) => ({ value, label: value }))"
  />
  <div :key="part" class="part stack">
    <template v-if="part === 'Months'">
      <p class="muted">A common year has {{ counted(yearLength, 'day') }}, with its festivals.</p>
      <ListEditor
        v-slot="{ item, set }"
        noun="Month"
        ordered
        :fewest="1"
        :fresh="() => ({ name: `Month ${calendar.months.length + 1}`, days: 30, leap: null })"
        :model-value="calendar.months"
        @update:model-value="calendar = withMonths(calendar, $event)"
      >
        <TextField
          label="Name"
          required
          :model-value="item.name"
          @update:model-value="set({ ...item, name: $event })"
        />
        <WholeField
          label="Days"
          :max="LIMITS.monthDays"
          :model-value="item.days"
          @update:model-value="set({ ...item, days: $event })"
        />
        <LeapFields
          label="Gains a day in leap years"
          :model-value="item.leap"
          @update:model-value="set({ ...item, leap: $event })"
        />
      </ListEditor>
    </template>
    <template v-else-if="part === 'Weekdays'">
      <p class="muted">The year 1 begins on the first of them.</p>
      <ListEditor
        v-slot="{ item, set }"
        noun="Weekday"
        ordered
        :fresh="() => `Day ${calendar.weekdays.length + 1}`"
        :model-value="calendar.weekdays"
        @update:model-value="change({ weekdays: $event })"
      >
        <TextField label="Name" required :model-value="item" @update:model-value="set" />
      </ListEditor>
    </template>
    <template v-else-if="part === 'Festivals'">
      <p class="muted">
        A festival is an extra day, with a name in place of a number. To shift the Veil on it, add an event.
      </p>
      <ListEditor
        v-slot="{ item, set }"
        noun="Festival"
        :fresh="
          () => ({
            name: `Festival ${calendar.festivals.length + 1}`,
            month: 1,
            afterDay: daysIn(1),
            leap: null,
            inWeek: false,
          })
        "
        :model-value="calendar.festivals"
        @update:model-value="calendar = withFestivals(calendar, $event)"
      >
        <TextField
          label="Name"
          required
          :model-value="item.name"
          @update:model-value="set({ ...item, name: $event })"
        />
        <WholeField
          label="After day"
          :max="daysIn(item.month)"
          :model-value="item.afterDay"
          @update:model-value="set({ ...item, afterDay: $event })"
        />
        <SelectField
          label="Of month"
          :options="monthChoices"
          :model-value="item.month"
          @update:model-value="
            set({ ...item, month: $event, afterDay: Math.min(item.afterDay, daysIn($event)) })
          "
        />
        <CheckField
          label="Has a weekday"
          :model-value="item.inWeek"
          @update:model-value="set({ ...item, inWeek: $event })"
        />
        <LeapFields
          label="Leap years only"
          :model-value="item.leap"
          @update:model-value="set({ ...item, leap: $event })"
        />
      </ListEditor>
    </template>
    <template v-else-if="part === 'Eras'">
      <CheckField
        label="There is a year 0 between the years −1 and 1"
        :model-value="calendar.yearZero"
        @update:model-value="change({ yearZero: $event })"
      />
      <p class="muted">An era numbers the years afresh, as in 21 AR.</p>
      <ListEditor
        v-slot="{ item, set }"
        noun="Era"
        :fresh="
          () => ({
            name: `Era ${calendar.eras.length + 1}`,
            start: dateOf(calendar, now).year,
            yearZero: false,
          })
        "
        :model-value="calendar.eras"
        @update:model-value="change({ eras: $event })"
      >
        <TextField
          label="Name"
          required
          :model-value="item.name"
          @update:model-value="set({ ...item, name: $event })"
        />
        <WholeField
          label="Starts in the year"
          :min="-LIMITS.year"
          :model-value="item.start"
          @update:model-value="set({ ...item, start: $event })"
        />
        <CheckField
          label="Its first year is 0"
          :model-value="item.yearZero"
          @update:model-value="set({ ...item, yearZero: $event })"
        />
      </ListEditor>
    </template>
    <ListEditor
      v-else-if="part === 'Moons'"
      v-slot="{ item, set }"
      noun="Moon"
      ordered
      :fresh="() => ({ id: newId(), name: `Moon ${calendar.moons.length + 1}`, days: 28, newMoon: now })"
      :model-value="calendar.moons"
      @update:model-value="change({ moons: $event })"
    >
      <TextField
        label="Name"
        required
        :model-value="item.name"
        @update:model-value="set({ ...item, name: $event })"
      />
      <NumberField
        label="Days in its cycle"
        decimals
        :min="1"
        :model-value="item.days"
        @update:model-value="set({ ...item, days: $event ?? item.days })"
      />
      <TimeField
        label="New on"
        :calendar="calendar"
        :model-value="item.newMoon"
        @update:model-value="set({ ...item, newMoon: $event })"
      />
    </ListEditor>
    <template v-else-if="part === 'Daylight'">
      <p class="muted">
        A season lasts until the next starts. Equal times make a polar night, and 00:00 to 24:00 a midnight
        sun.
      </p>
      <ListEditor
        v-slot="{ item, set }"
        noun="Season"
        :fewest="1"
        :fresh="
          () => ({
            name: '',
            start: { ...NEW_YEAR, month: calendar.months.length },
            sunrise: 6 * HOUR,
            sunset: 18 * HOUR,
          })
        "
        :model-value="calendar.seasons"
        @update:model-value="change({ seasons: $event })"
      >
        <TextField
          label="Name"
          :model-value="item.name"
          @update:model-value="set({ ...item, name: $event })"
        />
        <DayOfYearField
          label="Starts on"
          :calendar="calendar"
          :model-value="item.start"
          @update:model-value="set({ ...item, start: $event })"
        />
        <TimeOfDayField
          label="Sunrise"
          :model-value="item.sunrise"
          @update:model-value="set({ ...item, sunrise: $event, sunset: Math.max($event, item.sunset) })"
        />
        <TimeOfDayField
          label="Sunset"
          :model-value="item.sunset"
          @update:model-value="set({ ...item, sunset: $event, sunrise: Math.min($event, item.sunrise) })"
        />
      </ListEditor>
    </template>
    <ListEditor
      v-else
      v-slot="{ item, set }"
      noun="Equinox"
      :fresh="() => NEW_YEAR"
      :model-value="calendar.equinoxes"
      @update:model-value="change({ equinoxes: $event })"
    >
      <DayOfYearField label="Falls on" :calendar="calendar" :model-value="item" @update:model-value="set" />
    </ListEditor>
  </div>
</template>

<style scoped>
.parts {
  flex: none;
  align-self: start;
}
.part {
  height: 430px;
  margin: -2px;
  padding: 2px;
  overflow: auto;
}
</style>
