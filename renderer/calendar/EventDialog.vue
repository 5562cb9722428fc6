<script setup lang="ts">
import { useId } from 'vue'
import { DurationField } from '@renderer/clock'
import { useCampaign } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppForm from '@renderer/ui/AppForm.vue'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import RecordPicker from '@renderer/ui/RecordPicker.vue'
import { useWaitingEdits } from '@renderer/ui/waiting-edits'
import { DAY } from '@shared/calendar'
import type { CalendarEvent } from '@shared/campaign'
import { LIMITS } from '@shared/limits'
import RecurrenceFields from './RecurrenceFields.vue'

/** `day` is where a new way of repeating starts from. */
const { event } = defineProps<{ event: CalendarEvent; day: number }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const form = useId()
const isNew = !store.campaign.events.has(event.id)
const { fields, drop } = useWaitingEdits<Omit<CalendarEvent, 'shift'> & { shift: number | null }>(
  isNew ? store.campaign.settings.calendar : event,
  `event ${event.name}`,
  event,
)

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
  <AppDialog :title="isNew ? 'New event' : 'Event'" @update:open="emit('close')">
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
      <DurationField v-model="fields.duration" label="Lasts" :max="LIMITS.eventDays * DAY" />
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
