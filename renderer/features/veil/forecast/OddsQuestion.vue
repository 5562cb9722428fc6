<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { storeToRefs } from 'pinia'
import { computed, useTemplateRef, watch } from 'vue'
import { useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { CheckField, RecordPicker } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Minutes } from '@shared/campaign'
import { foreseen } from '@shared/story/plots'
import { veilProfileOf } from '@shared/systems'
import { percent } from '@shared/base/text'
import {
  chanceOfAtLeast,
  describeAtLeast,
  MANIFESTATION_LEVELS,
  mayActOnHolyGround,
  profileIn,
  readLocation,
  siteOfLocation,
  veilOdds,
  worldOf,
} from '@shared/world/veil'
import { useViewState } from '../view-state'
import { evenOddsDc } from './even-odds'
import { spanOf } from './periods'
import StretchLink from './StretchLink.vue'
import { useForecaster } from './useForecaster'

const { from } = defineProps<{ from: Minutes }>()

const store = useCampaign()
const { calendar } = useClock()

const { spiritId, chosenLocationId, resonant } = storeToRefs(useViewState())

const spirit = computed(() => store.campaign.spirits.get(spiritId.value))
const profile = computed(() => spirit.value && veilProfileOf(spirit.value, store.rules))
const location = computed(() =>
  store.campaign.locations.get(chosenLocationId.value ?? spirit.value?.locationId),
)

const question = computed(() => {
  if (!spirit.value || !profile.value || !location.value) return null
  const { campaign, rules } = store
  const { realm } = siteOfLocation(campaign, location.value.id)
  const asked = { profile: profileIn(realm, profile.value), resonant: resonant.value }
  const where = { locationId: location.value.id, holyExempt: mayActOnHolyGround(spirit.value, rules) }
  const year = spanOf(calendar.value, 'year', from)
  const requests = MANIFESTATION_LEVELS.map((level) => ({
    ...year,
    ...where,
    level,
    highestDc: evenOddsDc(asked.profile, level, rules, asked.resonant),
  }))
  return { ...asked, rules, requests, world: worldOf(foreseen(campaign, year.end)) }
})

const { result: answers, progress } = useForecaster(question, async (forecaster, asked) => {
  const openings = await forecaster.openings(asked.world, asked.requests)
  return asked.requests.map((request, index) => {
    const stretch = openings[index]
    const odds = stretch && veilOdds(asked.profile, stretch.dc, asked.rules, asked.resonant)
    return { ...request, stretch, chance: odds ? chanceOfAtLeast(odds, request.level) : 0 }
  })
})

// In a short window the answers begin below the fold.
watch(useTemplateRef('list'), (list) => list?.scrollIntoView({ block: 'nearest' }))

const barred = computed(
  () =>
    location.value &&
    !(spirit.value && mayActOnHolyGround(spirit.value, store.rules)) &&
    readLocation(store.campaign, location.value.id, from).holy,
)
</script>

<template>
  <RecordPicker
    v-model="spiritId"
    label="Spirit"
    placeholder="Choose a spirit"
    :records="store.campaign.spirits"
  />
  <RecordPicker
    label="At"
    placeholder="Where it is found"
    :records="store.campaign.locations"
    :model-value="location?.id ?? null"
    @update:model-value="chosenLocationId = $event"
  />
  <CheckField v-model="resonant" label="With its resonance" />
  <p v-if="spirit && !profile" class="muted">
    {{ withoutMarks(spirit.name) }} has no strength yet. Give it one in the Roster.
  </p>
  <p v-else-if="spirit && !location" class="muted">
    {{ withoutMarks(spirit.name) }} has no place. Choose a location.
  </p>
  <p v-else-if="barred" class="notice">This is holy ground, which bars it.</p>
  <ul v-if="answers" ref="list" class="plain-list" aria-label="Even odds" :aria-busy="progress !== null">
    <li v-for="{ level, locationId, stretch, chance, highestDc, end } in answers" :key="level">
      <StretchLink
        v-if="stretch"
        :location-id="locationId"
        :stretch="stretch"
        :until="end"
        lasting="even odds or better"
      >
        {{ describeAtLeast(level) }}, {{ percent(chance) }}
      </StretchLink>
      <p v-else class="never">
        {{ upperFirst(level) }}:
        <span class="muted">{{
          highestDc < 0 ? 'never, even at DC 0' : `not within a year; it needs DC ${highestDc} or less`
        }}</span>
      </p>
    </li>
  </ul>
  <p v-else-if="progress !== null" class="muted">Searching the year ahead…</p>
</template>

<style scoped>
.never {
  padding: var(--space-1);
}
</style>
