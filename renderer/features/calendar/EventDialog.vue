<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue'
import { useRoute } from 'vue-router'
import { DurationField, TimeField, useClock } from '@renderer/features/clock'
import { MarkdownField } from '@renderer/features/notes'
import { RecordTies } from '@renderer/features/story'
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
import type { CalendarEvent, Id } from '@shared/campaign'
import { LIMITS } from '@shared/base/limits'
import RecurrenceFields from './RecurrenceFields.vue'

const { event, day, history } = defineProps<{
  event: CalendarEvent
  /** Where a new way of repeating starts from. */
  day: number
  /** Asks at first only for a name, a date and words. */
  history?: boolean
}>()
const emit = defineEmits<{ close: []; saved: [id: Id] }>()

const store = useCampaign()
const route = useRoute()
const { calendar } = useClock()
const form = useId()
const isNew = !store.campaign.events.has(event.id)
const { fields, drop } = useWaitingEdits<Omit<CalendarEvent, 'shift'> & { shift: number | null }>(
  isNew ? calendar.value : event,
  `${history ? 'history' : 'event'} ${event.name}`,
  event,
)

const brief = ref(history)
const title = history ? 'History' : isNew ? 'New event' : 'Event'

/** The event's next start, from which a length in months is counted. */
const start = computed(() => {
  const { when } = fields
  if (when.kind === 'once') return when.start
  const ahead = { start: timeAt(calendar.value, day), end: timeAt(calendar.value, day + LIMITS.eventDays) }
  return occurrences(calendar.value, { when, duration: 1 }, ahead)[0]?.start
})

/** The button goes once it is pressed, so the first field takes the focus. */
function showAll(): void {
  brief.value = false
  document.getElementById(form)?.querySelector('input')?.focus()
}

function finish(): void {
  drop()
  emit('close')
}

function save(): void {
  const label = `${isNew ? 'Add' : 'Edit'} the event ${fields.name}`
  const saved = store.edit(label, (draft) => draft.put('events', { ...fields, shift: fields.shift ?? 0 }))
  if (!saved) return
  emit('saved', saved.id)
  finish()
}

function discard(): void {
  store.discard('events', [event.id])
  finish()
}

// A link among its relations may lead to the page that is behind it.
watch(
  () => route.fullPath,
  () => emit('close'),
)
</script>

<template>
  <AppDialog :title="title" @close="emit('close')">
    <AppForm :id="form" class="stack" @submit="save">
      <NameField
        v-model="fields.name"
        :placeholder="history ? 'The drowning of the old town' : 'Night of Lanterns'"
      />
      <template v-if="!brief">
        <NumberField
          v-model="fields.shift"
          label="Shift"
          hint="−3 makes the Veil thinner, and +3 thicker. 0 leaves it be."
          :min="-99"
          :max="99"
        />
        <RecurrenceFields v-model="fields.when" :day="day" />
        <DurationField v-model="fields.duration" label="Lasts" :from="start" :max="LIMITS.eventDays * DAY" />
      </template>
      <TimeField
        v-else-if="fields.when.kind === 'once'"
        label="Date"
        or-year
        :model-value="fields.when.start"
        @update:model-value="fields.when = { kind: 'once', start: $event }"
      />
      <RecordPicker
        v-if="!brief || event.locationId"
        v-model="fields.locationId"
        label="Where"
        placeholder="Everywhere"
        :records="store.campaign.locations"
      />
      <MarkdownField
        v-model="fields.description"
        class="description"
        label="Description"
        placeholder="Type [[ to link to a place, a spirit or anything else"
      />
    </AppForm>
    <RecordTies v-if="!isNew" :subject="{ table: 'events', id: event.id }" />
    <template #actions>
      <AppButton v-if="brief" class="more" variant="ghost" @click="showAll">More fields</AppButton>
      <AppButton v-if="!isNew" variant="danger" @click="discard">Delete</AppButton>
      <AppButton @click="finish">Cancel</AppButton>
      <AppButton variant="primary" type="submit" :form="form">{{ isNew ? 'Add' : 'Save' }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.description {
  --text-height: 5rem;
  --text-padding: 3px var(--space-2);
}
.more {
  margin-right: auto;
}
</style>
