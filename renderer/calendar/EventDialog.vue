<script setup lang="ts">
import { shallowReactive, useId } from 'vue'
import { DurationField } from '@renderer/clock'
import { useCampaign } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import RecordPicker from '@renderer/ui/RecordPicker.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { CalendarEvent } from '@shared/campaign'
import RecurrenceFields from './RecurrenceFields.vue'

/** `day` is where a new way of repeating starts from. */
const { event } = defineProps<{ event: CalendarEvent; day: number }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const form = useId()
const isNew = !store.campaign.events.has(event.id)
const fields = shallowReactive<Omit<CalendarEvent, 'shift'> & { shift: number | null }>({ ...event })

function save(): void {
  const label = `${isNew ? 'Add' : 'Edit'} the event ${fields.name}`
  if (store.edit(label, (draft) => draft.put('events', { ...fields, shift: fields.shift ?? 0 })))
    emit('close')
}

function discard(): void {
  store.discard('events', [event.id])
  emit('close')
}
</script>

<template>
  <AppDialog :title="isNew ? 'New event' : 'Event'" @update:open="emit('close')">
    <form :id="form" class="stack" @submit.prevent="save">
      <TextField v-model="fields.name" label="Name" placeholder="Night of Lanterns" />
      <NumberField
        v-model="fields.shift"
        label="Shift"
        hint="Below 0 thins the Veil; above 0 thickens it."
        :min="-99"
        :max="99"
      />
      <RecurrenceFields v-model="fields.when" :day="day" />
      <DurationField v-model="fields.duration" label="Lasts" />
      <RecordPicker
        v-model="fields.locationId"
        label="Where"
        placeholder="Everywhere"
        :records="store.campaign.locations"
      />
    </form>
    <template #actions>
      <AppButton v-if="!isNew" variant="danger" @click="discard">Delete</AppButton>
      <AppButton variant="primary" type="submit" :form="form" :disabled="!fields.name.trim()">{{
        isNew ? 'Add' : 'Save'
      }}</AppButton>
    </template>
  </AppDialog>
</template>
