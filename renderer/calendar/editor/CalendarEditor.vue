<script setup lang="ts">
import { computed, ref } from 'vue'
import { useClock } from '@renderer/clock'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import SegmentedControl from '@renderer/ui/SegmentedControl.vue'
import { useWaitingEdits } from '@renderer/ui/waiting-edits'
import {
  anchored,
  calendarSchema,
  carryDate,
  DEFAULT_CALENDAR,
  withRecentMoons,
  type Calendar,
  type CustomCalendar,
  type EarthCalendar,
} from '@shared/calendar'
import { parseOrExplain } from '@shared/campaign'
import { messageOf } from '@shared/errors'
import CustomFields from './CustomFields.vue'
import EarthFields from './EarthFields.vue'
import ReviewDialog from './ReviewDialog.vue'

const emit = defineEmits<{ close: [] }>()

const LONDON: EarthCalendar = {
  kind: 'earth',
  epoch: 0,
  latitude: 51.51,
  longitude: -0.13,
  timeZone: 'Europe/London',
}
const KINDS = [
  { value: 'custom', label: 'Your own' },
  { value: 'earth', label: 'Earth' },
] as const

const { calendar, now } = useClock()
const original = calendar.value

/** Placed so that the clock keeps its date. */
const dated = <T extends Calendar>(next: T): T =>
  anchored(next, now.value, carryDate(original, next, now.value))

const { fields, drop } = useWaitingEdits<{
  kind: Calendar['kind']
  custom: CustomCalendar
  earth: EarthCalendar
}>(original, 'calendar', {
  kind: original.kind,
  custom: withRecentMoons(original.kind === 'custom' ? original : dated(DEFAULT_CALENDAR), now.value),
  earth: original.kind === 'earth' ? original : dated(LONDON),
})
// The clock may have moved while the edits waited.
const edited = computed(() => dated(fields[fields.kind]))
const problem = ref('')
const reviewing = ref(false)

/** The calendar being edited is always a valid one, so its fields can show dates in it. */
function update(next: Calendar): void {
  try {
    const valid = dated(parseOrExplain(calendarSchema, next, () => 'In the calendar'))
    Object.assign(fields, { [valid.kind]: valid })
    problem.value = ''
  } catch (error) {
    problem.value = messageOf(error)
  }
}

function finish(): void {
  drop()
  emit('close')
}
</script>

<template>
  <ReviewDialog v-if="reviewing" :edited="edited" @back="reviewing = false" @close="finish" />
  <AppDialog v-else title="Edit calendar" :width="760" sticky @update:open="emit('close')">
    <SegmentedControl v-model="fields.kind" class="kind" label="Kind of calendar" :options="KINDS" />
    <CustomFields v-if="fields.kind === 'custom'" :model-value="fields.custom" @update:model-value="update" />
    <EarthFields v-else :model-value="fields.earth" @update:model-value="update" />
    <template #actions>
      <p v-if="problem" class="notice danger grow" role="alert">{{ problem }}</p>
      <AppButton @click="finish">Cancel</AppButton>
      <AppButton variant="primary" @click="reviewing = true">Review changes</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.kind {
  flex: none;
  align-self: start;
}
</style>
