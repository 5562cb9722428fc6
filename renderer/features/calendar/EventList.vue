<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, catchFocus, PanelSection, type MenuItem } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { DAY, describeRecurrence, HOUR, NOON, timeAt } from '@shared/world/calendar'
import { newId, type CalendarEvent } from '@shared/campaign'
import { byName, signed } from '@shared/base/text'
import { isHistory } from '@shared/story/timeline'
import { timeShift } from '@shared/world/veil'
import EventDialog from './EventDialog.vue'

const { day } = defineProps<{ day: number }>()

const store = useCampaign()
const { calendar, now } = useClock()

/** History is listed until it is over, so that an event added for today does not vanish. */
const events = computed(() =>
  [...store.campaign.events.values()]
    .filter((event) => !isHistory(event, now.value - event.duration))
    .sort(byName),
)
const editing = shallowRef<CalendarEvent | null>(null)

function add({ label, value }: { label: string; value: number }, at: number, duration: number): void {
  const when = { kind: 'once', start: timeAt(calendar.value, day, at) } as const
  editing.value = {
    id: newId(),
    name: label,
    description: '',
    shift: value,
    locationId: null,
    when,
    duration,
  }
}

const NEW_EVENTS: MenuItem[] = [
  { label: 'Your own event', run: () => add({ label: '', value: -2 }, 0, DAY) },
  { label: 'Lunar eclipse', run: () => add(timeShift('lunarEclipse', store.rules), 22 * HOUR, 3 * HOUR) },
  { label: 'Solar eclipse', run: () => add(timeShift('solarEclipse', store.rules), NOON, 2 * HOUR) },
]

const addButton = useTemplateRef('addButton')

function close(): void {
  editing.value = null
  catchFocus(addButton)
}
</script>

<template>
  <PanelSection title="Events">
    <template #actions>
      <AppMenu :items="NEW_EVENTS" align="end"
        ><AppButton ref="addButton" :icon="Plus">Add event</AppButton></AppMenu
      >
    </template>
    <p v-if="events.length === 0" class="muted">
      Feasts, eclipses and full moons can shift the Veil, everywhere or in one place.
    </p>
    <ul v-else class="plain-list" aria-label="Events">
      <li v-for="event in events" :key="event.id">
        <button type="button" class="event item" @click="editing = event">
          <span class="grow">
            {{ withoutMarks(event.name) }}
            <span v-if="event.locationId" class="muted"
              >({{ withoutMarks(store.campaign.locations.get(event.locationId)?.name ?? '') }})</span
            >
            <span class="muted small block">{{ describeRecurrence(calendar, event.when) }}</span>
          </span>
          <strong v-if="event.shift">{{ signed(event.shift) }}</strong>
        </button>
      </li>
    </ul>
    <RouterLink v-if="events.length < store.campaign.events.size" class="small" to="/story?tab=timeline">
      History is on the timeline
    </RouterLink>
    <EventDialog v-if="editing" :event="editing" :day="day" @close="close" />
  </PanelSection>
</template>

<style scoped>
.event {
  padding: var(--space-1);
}
</style>
