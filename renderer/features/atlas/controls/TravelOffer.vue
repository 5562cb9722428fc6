<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, ExplainedValue, NumberField } from '@renderer/core/ui'
import type { Step } from '@shared/base/explained'
import { setOut } from '@shared/play'
import { describeDuration, formatTime } from '@shared/world/calendar'
import { endJourney, journeyMetres } from '@shared/world/maps'
import { endTrip, wayCome } from '@shared/world/travel'
import { useJourney } from '../travel/journey-store'
import VeilAlong from '../travel/VeilAlong.vue'

interface Offer {
  says: string
  time?: { minutes: number; steps: Step[] }
  accept?: { label: string; run(): void }
  decline: { label: string; run(): void }
}

const store = useCampaign()
const journey = useJourney()
const { calendar, now, moveTo } = useClock()

const scene = computed(() => store.campaign.settings.scene)

/** A journey that is being weighed, else the one under way, else the way that the party was moved by hand. */
const offer = computed((): Offer | null => {
  const { campaign } = store
  const { destination, planned, waypoints } = journey
  const end = waypoints.at(-1)
  const place = campaign.locations.get((destination ?? end)?.locationId ?? null)
  const to = place ? ` to ${place.name}` : ''
  const arrival = end?.time ?? now.value
  if (destination) {
    const decline = { label: 'Stay here', run: journey.dismiss }
    if (!planned) return { says: `Finding the way${to}…`, decline }
    if ('obstacle' in planned) return { says: planned.obstacle, decline }
    const run = (): void => {
      journey.dismiss()
      moveTo(arrival, (draft) => setOut(draft, planned))
    }
    const time = { minutes: arrival - now.value, steps: planned.steps }
    return { says: `The way${to} takes`, time, accept: { label: 'Set out', run }, decline }
  }
  if (end)
    return {
      says: `The party is on its way${to}, until ${formatTime(calendar.value, arrival)}.`,
      accept: { label: 'Travel on', run: () => moveTo(Math.max(arrival, now.value)) },
      decline: { label: 'Stop here', run: () => store.edit('Stop the party', endTrip) },
    }
  if (journeyMetres(campaign) === 0) return null
  const { distance, ...time } = wayCome(campaign)
  return {
    says: `The party has come ${distance}, which takes`,
    time,
    accept: { label: 'Advance the clock', run: () => moveTo(now.value + time.minutes, endJourney) },
    decline: {
      label: 'Leave the clock as it is',
      run: () => store.edit('Dismiss the party’s journey', endJourney),
    },
  }
})

/** Kept while a change of pace has the way planned again, so that its field is not taken from under the GM. */
const time = computed<Offer['time']>((previous) =>
  journey.destination && !journey.planned ? previous : offer.value?.time,
)

function setPace(pace: number | null): void {
  if (pace)
    store.edit('Change the party’s pace', (draft) =>
      draft.updateSettings({ scene: { ...scene.value, pace } }),
    )
}
</script>

<template>
  <div v-if="offer" class="row wrap" :class="{ planned: journey.destination || journey.waypoints.length }">
    <p role="status">
      {{ offer.says }}
      <ExplainedValue v-if="time" label="Travel time" :steps="time.steps">
        {{ offer.time ? describeDuration(time.minutes) : '…' }}
        <template #extra>
          <NumberField
            label="Pace, in minutes a kilometre"
            decimals
            required
            :max="10_000"
            :refuse="(pace) => (Number(pace) > 0 ? undefined : 'More than 0.')"
            :model-value="scene.pace"
            @update:model-value="setPace"
          />
        </template>
      </ExplainedValue>
    </p>
    <div class="choice row push-right">
      <VeilAlong v-if="journey.passings.length > 1" class="along grow" />
      <AppButton v-if="offer.accept" variant="primary" @click="offer.accept.run()">{{
        offer.accept.label
      }}</AppButton>
      <AppButton :icon="X" :label="offer.decline.label" @click="offer.decline.run()" />
    </div>
  </div>
</template>

<style scoped>
.planned {
  width: 100%;
}
/* Short of room, the strip takes the buttons with it to the next line. */
.choice:has(.along) {
  flex: 1 1 320px;
  min-width: 0;
}
</style>
