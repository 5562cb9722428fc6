<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, catchFocus, TintedText } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { describeDuration, formatTime } from '@shared/world/calendar'
import type { VeilChange } from '@shared/campaign'
import { signed } from '@shared/base/text'
import { changesAt, siteOfLocation, siteOfZone, worthOf } from '@shared/world/veil'
import ChangeDialog from './ChangeDialog.vue'
import type { ChangeInput, PlaceProps } from '../places'
import VeilChart from './VeilChart.vue'

const { table, record } = defineProps<PlaceProps>()

const store = useCampaign()
const { calendar, now } = useClock()

const site = computed(() =>
  'shape' in record ? siteOfZone(store.campaign, record) : siteOfLocation(store.campaign, record.id),
)

/** Latest first. A location's log also has the changes around it, since they move its DC too. */
const log = computed(() =>
  (table === 'zones' ? [record] : [...site.value.locations, ...site.value.zones])
    .flatMap((place) => changesAt(store.campaign, place).map((change) => ({ change, place })))
    .sort((a, b) => b.change.start - a.change.start),
)

function status(change: VeilChange): string {
  if (change.start > now.value) return 'To come'
  if (change.duration !== null && change.start + change.duration <= now.value) return 'Over'
  return `Now ${signed(worthOf(change, now.value))}`
}

const lasting = ({ duration, fading }: VeilChange): string =>
  duration === null ? 'for good' : `${fading ? 'fading over' : 'for'} ${describeDuration(duration)}`

const editing = ref<ChangeInput | null>(null)

function add(): void {
  const place = 'shape' in record ? { zoneId: record.id } : { locationId: record.id }
  editing.value = { ...place, reason: '', amount: -2, start: now.value, duration: null, fading: false }
}

const addButton = useTemplateRef('addButton')

function close(): void {
  editing.value = null
  catchFocus(addButton)
}
</script>

<template>
  <div class="stack">
    <VeilChart :site="site" />
    <AppButton ref="addButton" :icon="Plus" @click="add">Record a change</AppButton>
    <ul v-if="log.length" class="plain-list" aria-label="Veil changes">
      <li v-for="{ change, place } in log" :key="change.id">
        <button type="button" class="entry item" @click="editing = change">
          <strong class="amount rigid">{{ signed(change.amount) }}</strong>
          <span class="grow">
            <TintedText :text="change.reason" />
            <span v-if="place !== record" class="muted">({{ withoutMarks(place.name) }})</span>
            <span class="block muted small"
              >{{ formatTime(calendar, change.start) }}, {{ lasting(change) }}</span
            >
          </span>
          <span class="chip">{{ status(change) }}</span>
        </button>
      </li>
    </ul>
    <ChangeDialog v-if="editing" :change="editing" @close="close" />
  </div>
</template>

<style scoped>
.entry {
  align-items: baseline;
  padding: var(--space-1);
}
.amount {
  min-width: 2.4ch;
  text-align: right;
}
</style>
