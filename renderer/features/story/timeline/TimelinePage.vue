<script setup lang="ts">
import { Feather, LocateFixed } from '@lucide/vue'
import { computed, reactive, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { routeTo, useQueryValue } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, catchFocus, EmptyState, SegmentedControl } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { EventDialog } from '@renderer/features/calendar'
import { RefPicker } from '@renderer/features/records'
import { newId, type CalendarEvent, type Id } from '@shared/campaign'
import { subjectAt } from '@shared/story/courts'
import { concerning, isHistory, timelineOf, timelineRows } from '@shared/story/timeline'
import { DAY, dayOf, timeAt } from '@shared/world/calendar'
import { addressOf, LINKED_TABLES } from '@shared/world/prose'
import { KINDS } from './kinds'
import TimelineList from './TimelineList.vue'

const store = useCampaign()
const router = useRouter()
const [about, kindAsked, eventId] = [useQueryValue('about'), useQueryValue('kind'), useQueryValue('event')]
const settings = computed(() => store.campaign.settings)
const today = computed(() => dayOf(settings.value.calendar, settings.value.clock))

const subject = computed(() => subjectAt(store.campaign, about.value))
const all = computed(() => timelineOf(store.campaign))
const kinds = computed(() => {
  const used = new Set<string>(all.value.map((entry) => entry.kind))
  return Object.entries(KINDS).flatMap(([value, { plural }]) =>
    used.has(value) ? { value, label: plural } : [],
  )
})
const kind = computed(() => kinds.value.find(({ value }) => value === kindAsked.value)?.value ?? 'all')
const entries = computed(() => {
  const ofKind = all.value.filter((entry) => kind.value === 'all' || entry.kind === kind.value)
  return subject.value
    ? ofKind.filter(concerning(store.campaign, subject.value, store.links().names))
    : ofKind
})

/** The crowds that the GM has opened or closed. They start closed, unless sightings are what was asked for. */
const toggled = reactive(new Set<string>())
const rows = computed(() =>
  timelineRows(settings.value, entries.value, (key) => toggled.has(key) !== (kind.value === 'sighting')),
)

const chosen = computed(() => (eventId.value ? addressOf({ table: 'events', id: eventId.value }) : undefined))
const centred = ref<string | null>(null)
watch(
  [chosen, about, kind],
  () => {
    toggled.clear()
    centred.value = rows.value.find(({ key }) => key === chosen.value)?.key ?? 'now'
  },
  { immediate: true },
)

const editing = shallowRef<CalendarEvent | null>(null)
const writeButton = useTemplateRef('writeButton')

function writeHistory(): void {
  const when = { kind: 'once', start: timeAt(settings.value.calendar, today.value) } as const
  editing.value = { id: newId(), name: '', description: '', locationId: null, shift: 0, when, duration: DAY }
}

/** What was just written is brought into sight, even if the filters would hide it. */
function show(id: Id): void {
  centred.value = addressOf({ table: 'events', id })
  if (rows.value.some(({ key }) => key === centred.value)) eventId.value = id
  else router.replace(routeTo('events', id)).catch(showError)
}

function close(): void {
  editing.value = null
  catchFocus(writeButton)
}
</script>

<template>
  <EmptyState
    v-if="all.length === 0"
    :icon="KINDS.history.icon"
    title="Nothing has happened yet"
    text="Write the history of your world here. Events, plot steps, sightings, sessions and found clues join it by themselves."
  >
    <AppButton ref="writeButton" variant="primary" :icon="Feather" @click="writeHistory"
      >Write history</AppButton
    >
  </EmptyState>
  <template v-else>
    <div class="row wrap bar-padding line-below">
      <RefPicker
        class="subject"
        label="About"
        hide-label
        placeholder="About anyone or anywhere"
        :tables="LINKED_TABLES"
        :model-value="subject"
        @update:model-value="about = $event && addressOf($event)"
      />
      <SegmentedControl
        v-if="kinds.length > 1"
        label="Kind"
        :options="[{ value: 'all', label: 'All' }, ...kinds]"
        :model-value="kind"
        @update:model-value="kindAsked = $event"
      />
      <AppButton class="push-right" :icon="LocateFixed" label="Go to now" @click="centred = 'now'" />
      <AppButton ref="writeButton" :icon="Feather" @click="writeHistory">Write history</AppButton>
    </div>
    <EmptyState
      v-if="entries.length === 0"
      :icon="KINDS.history.icon"
      title="Nothing like that is on the timeline"
      text="An entry is about a record when it names it with a [[link]], involves it, or happens within it."
    />
    <TimelineList
      v-else
      v-model:centred="centred"
      :rows="rows"
      :chosen="chosen"
      @edit="editing = $event"
      @toggle="toggled.delete($event) || toggled.add($event)"
    />
  </template>
  <EventDialog
    v-if="editing"
    :event="editing"
    :day="today"
    :history="isHistory(editing, settings.clock)"
    @saved="show"
    @close="close"
  />
</template>

<style scoped>
.subject {
  width: 220px;
}
</style>
