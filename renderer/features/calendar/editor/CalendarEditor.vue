<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed, ref, type WritableComputedRef } from 'vue'
import { useClock } from '@renderer/features/clock'
import { AppButton, AppDialog, AppMenu, SegmentedControl, useWaitingEdits } from '@renderer/core/ui'
import {
  anchored,
  CALENDAR_SHAPES,
  carryDate,
  DEFAULT_CALENDAR,
  withCalendarEdit,
  resolvedCalendar,
  workingCalendar,
  workingShape,
  type Calendar,
  type CustomCalendar,
  type DateParts,
  type EarthCalendar,
} from '@shared/world/calendar'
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

/** Anchors a calendar so that the clock reads `date`, which by default is the date that it reads now. */
const dated = <T extends Calendar>(next: T, date = carryDate(original, next, now.value)): T =>
  anchored(next, now.value, date)

const { fields, drop } = useWaitingEdits(original, 'calendar', {
  kind: original.kind,
  custom: workingCalendar(original.kind === 'custom' ? original : dated(DEFAULT_CALENDAR), now.value),
  earth: original.kind === 'earth' ? original : LONDON,
})
const reviewing = ref(false)

const customAt = (date?: DateParts): CustomCalendar =>
  resolvedCalendar(fields.custom, (next) => dated(next, date))
const editedAt = (date?: DateParts): Calendar =>
  fields.kind === 'custom' ? customAt(date) : dated(fields.earth, date)

const custom: WritableComputedRef<CustomCalendar> = computed({
  get: () => customAt(),
  set: (next) => (fields.custom = withCalendarEdit(fields.custom, custom.value, next)),
})

/** The fields start afresh with each shape, so that no half-typed text is left in them. */
const shapesTaken = ref(0)
const SHAPES = CALENDAR_SHAPES.map(({ label, make }) => ({
  label,
  run(): void {
    const shape = make()
    fields.custom = workingShape(shape, now.value, carryDate(original, shape, now.value))
    fields.kind = 'custom'
    shapesTaken.value++
  },
}))

function finish(): void {
  drop()
  emit('close')
}
</script>

<template>
  <ReviewDialog v-if="reviewing" :edited-at="editedAt" @back="reviewing = false" @close="finish" />
  <AppDialog v-else title="Edit calendar" :width="760" sticky @close="emit('close')">
    <div class="row">
      <SegmentedControl v-model="fields.kind" label="Kind of calendar" :options="KINDS" />
      <AppMenu :items="SHAPES" align="end">
        <AppButton class="push-right" :icon="ChevronDown">Start from a shape</AppButton>
      </AppMenu>
    </div>
    <CustomFields v-if="fields.kind === 'custom'" :key="shapesTaken" v-model="custom" />
    <EarthFields v-else v-model="fields.earth" />
    <template #actions>
      <AppButton @click="finish">Cancel</AppButton>
      <AppButton variant="primary" @click="reviewing = true">Review changes</AppButton>
    </template>
  </AppDialog>
</template>
