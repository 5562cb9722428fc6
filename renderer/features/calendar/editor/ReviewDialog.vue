<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { TimeField, useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppDialog, SegmentedControl } from '@renderer/core/ui'
import {
  changeCalendar,
  dateOf,
  usualKeep,
  type Calendar,
  type CalendarChange,
  type DateParts,
  type Keep,
} from '@shared/world/calendar'
import { Draft, type Minutes } from '@shared/campaign'
import { messageOf } from '@shared/base/errors'
import { counted } from '@shared/base/text'
import CalendarChanges from '../CalendarChanges.vue'

/** `editedAt` gives the new calendar, placed so that the clock reads a date or else keeps its own. */
const { editedAt } = defineProps<{ editedAt(date?: DateParts): Calendar }>()
const emit = defineEmits<{ back: []; close: [] }>()

const CHOICES: { value: Keep; label: string }[] = [
  { value: 'dates', label: 'Records keep their dates' },
  { value: 'distances', label: 'Records keep their distance from the clock' },
]

const store = useCampaign()
const { calendar, now } = useClock()

const edited = editedAt()
const keep = ref<Keep>(usualKeep(calendar.value, edited))
const moved = shallowRef(edited)
const proposed = computed(() => (keep.value === 'dates' ? edited : moved.value))

function setClock(time: Minutes): void {
  moved.value = editedAt(dateOf(moved.value, time))
}

const outcome = computed<{ changes: CalendarChange[]; problem?: string }>(() => {
  try {
    return { changes: changeCalendar(new Draft(store.campaign), proposed.value, keep.value) }
  } catch (error) {
    return { changes: [], problem: messageOf(error) }
  }
})

function apply(): void {
  if (store.edit('Edit the calendar', (draft) => changeCalendar(draft, proposed.value, keep.value)))
    emit('close')
}
</script>

<template>
  <AppDialog title="What changes" :width="760" sticky @close="emit('back')">
    <SegmentedControl v-model="keep" class="self-start" label="Dated records" :options="CHOICES" />
    <p v-if="keep === 'dates'" class="muted">
      Each record keeps the date written on it, so the time between two of them may change. A date that no
      longer exists moves to the last day before it.
    </p>
    <template v-else>
      <p class="muted">What was three days ago is still three days ago, whatever that day is now called.</p>
      <TimeField
        class="clock"
        label="The clock reads"
        :calendar="moved"
        :model-value="now"
        @update:model-value="setClock"
      />
    </template>
    <p v-if="outcome.problem" class="notice danger" role="alert">{{ outcome.problem }}</p>
    <p v-else class="notice info" role="status">
      {{
        outcome.changes.length
          ? counted(outcome.changes.length, 'thing changes', 'things change')
          : 'No date changes'
      }}. No record is deleted, and one undo brings the old calendar back.
    </p>
    <CalendarChanges :changes="outcome.changes" />
    <template #actions>
      <AppButton @click="emit('back')">Back</AppButton>
      <AppButton variant="primary" :disabled="!!outcome.problem" @click="apply"
        >Change the calendar</AppButton
      >
    </template>
  </AppDialog>
</template>

<style scoped>
.clock {
  width: 280px;
}
</style>
