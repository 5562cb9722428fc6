<script setup lang="ts">
import { computed, useId } from 'vue'
import { DurationField, useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import {
  AppButton,
  AppDialog,
  AppForm,
  NameField,
  NumberField,
  RecordPicker,
  useWaitingEdits,
} from '@renderer/core/ui'
import { DAY, occurrences, timeAt } from '@shared/world/calendar'
import type { CalendarEvent } from '@shared/campaign'
import { LIMITS } from '@shared/base/limits'
import RecurrenceFields from './RecurrenceFields.vue'

/** `day` is where a new way of repeating starts from. */
const { event, day } = defineProps<{ event: CalendarEvent; day: number }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const { calendar } = useClock()
const form = useId()
const isNew = !store.campaign.events.has(event.id)
const { fields, drop } = useWaitingEdits<Omit<CalendarEvent, 'shift'> & { shift: number | null }>(
  isNew ? calendar.value : event,
  `event ${event.name}`,
  event,
)

/** The event's next start, from which a length in months is counted. */
const start = computed(() => {
  const { when } = fields
  if (when.kind === 'once') return when.start
  const ahead = { start: timeAt(calendar.value, day), end: timeAt(calendar.value, day + LIMITS.eventDays) }
  return occurrences(calendar.value, { when, duration: 1 }, ahead)[0]?.start
})

function finish(): void {
  drop()
  emit('close')
}

function save(): void {
  const label = `${isNew ? 'Add' : 'Edit'} the event ${fields.name}`
  if (store.edit(label, (draft) => draft.put('events', { ...fields, shift: fields.shift ?? 0 }))) finish()
}

function discard(): void {
  store.discard('events', [event.id])
  finish()
}
</script>

<template>
  <AppDialog :title="isNew ? 'New event' : 'Event'" @close="emit('close')">
    <AppForm :id="form" class="stack" @submit="save">
      <NameField v-model="fields.name" placeholder="Night of Lanterns" />
      <NumberField
        v-model="fields.shift"
        label="Shift"
        hint="Below 0 thins the Veil; above 0 thickens it."
        required
        :min="-99"
        :max="99"
      />
      <RecurrenceFields v-model="fields.when" :day="day" />
      <DurationField v-model="fields.duration" label="Lasts" :from="start" :max="LIMITS.eventDays * DAY" />
      <RecordPicker
        v-model="fields.locationId"
        label="Where"
        placeholder="Everywhere"
        :records="store.campaign.locations"
      />
    </AppForm>
    <template #actions>
      <AppButton v-if="!isNew" variant="danger" @click="discard">Delete</AppButton>
      <AppButton @click="finish">Cancel</AppButton>
      <AppButton variant="primary" type="submit" :form="form">{{ isNew ? 'Add' : 'Save' }}</AppButton>
    </template>
  </AppDialog>
</template>
