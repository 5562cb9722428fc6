<script setup lang="ts">
import { ArrowLeft, Eye } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { runCommand } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, EmptyState, SelectField, TintedText } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { useClock } from '@renderer/features/clock'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'
import { isWithin, type Id } from '@shared/campaign'
import { countedNews, digestOf, newsSince, RECENT_DAYS } from '@shared/story/sightings'
import { DAY } from '@shared/world/calendar'
import { routeToSightings } from './route'
import SightingItem from './SightingItem.vue'
import StepNews from './StepNews.vue'

const AT_ONCE = 30
/** Stands in the route for what happened at no location. */
const NOWHERE = '-'

const store = useCampaign()
const route = useRoute()
const router = useRouter()
const { now, awaySince } = useClock()

const periods = computed(() => [
  ...(awaySince.value === null
    ? []
    : [{ value: 'jump', label: 'Since the last jump', since: awaySince.value }]),
  ...[RECENT_DAYS, 90, 365].map((days) => ({
    value: String(days),
    label: `The last ${days} days`,
    since: now.value - days * DAY,
  })),
  { value: 'all', label: 'All time', since: -Infinity },
])
const period = computed(
  () => periods.value.find(({ value }) => value === route.query.over) ?? periods.value[0],
)
const place = computed(() => (typeof route.query.at === 'string' ? route.query.at : undefined))
const nameOf = (id: Id | null): string => store.campaign.locations.get(id)?.name ?? 'Elsewhere'

const news = computed(() =>
  newsSince(store.campaign, period.value?.since ?? now.value).filter(({ locationId }) => {
    if (!place.value) return true
    return locationId ? isWithin(store.campaign, locationId, place.value) : place.value === NOWHERE
  }),
)
const digest = computed(() => digestOf(news.value))

const shown = ref(AT_ONCE)
watch(place, () => (shown.value = AT_ONCE))
const items = computed(() =>
  place.value ? news.value.toReversed().slice(0, shown.value) : digest.value.headlines,
)
const full = computed(() => store.campaign.sightings.size >= LIMITS.sightings)

const choosePeriod = (over: string): unknown =>
  router.replace(routeToSightings({ over, at: place.value })).catch(showError)
</script>

<template>
  <div :key="place" class="sightings scrolls-down grow">
    <div class="sheet stack gap-3 page-padding">
      <RouterLink
        v-if="place"
        class="row gap-1 small self-start"
        :to="routeToSightings({ over: period?.value })"
      >
        <ArrowLeft :size="14" /> All places
      </RouterLink>
      <div class="row align-end">
        <div class="grow">
          <h2><TintedText :text="place ? nameOf(place) : 'While you were away'" /></h2>
          <p v-if="news.length > 0" class="muted">
            {{ countedNews(news) }}.
            <template v-if="full"
              >Only the latest {{ formatNumber(LIMITS.sightings) }} are remembered.</template
            >
          </p>
        </div>
        <SelectField
          label="Period"
          :options="periods"
          :model-value="period?.value ?? 'all'"
          @update:model-value="choosePeriod"
        />
      </div>

      <EmptyState
        v-if="news.length === 0"
        :icon="Eye"
        title="All has been quiet"
        text="As days pass, free spirits try the Veil where they are found. Give a spirit a place and some stats, move the clock on, and read here what was seen."
      >
        <AppButton @click="runCommand('clock.jump')">Move the clock</AppButton>
      </EmptyState>
      <ul v-else class="plain-list" :aria-label="place ? 'What happened here' : 'Headlines'">
        <template v-for="item in items" :key="'step' in item ? item.step.id : item.sighting.id">
          <StepNews v-if="'step' in item" :step="item.step" :at="item.at" />
          <SightingItem v-else :sighting="item.sighting" />
        </template>
      </ul>

      <template v-if="!place && digest.rest.length > 0">
        <h3 class="eyebrow">More, by place</h3>
        <ul class="places plain-list" aria-label="More, by place">
          <li v-for="{ locationId, count } in digest.rest.slice(0, shown)" :key="locationId ?? NOWHERE">
            <RouterLink
              class="row quiet-link"
              :to="routeToSightings({ over: period?.value, at: locationId ?? NOWHERE })"
            >
              <span class="truncate grow"><TintedText :text="nameOf(locationId)" /></span>
              <span class="muted">{{ formatNumber(count) }}</span>
            </RouterLink>
          </li>
        </ul>
      </template>
      <AppButton v-if="shown < (place ? news : digest.rest).length" class="self-start" @click="shown *= 2">
        Show more
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.sightings {
  height: 100%;
}
.sheet {
  max-width: 900px;
  margin-inline: auto;
}
.places {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
  gap: 0 var(--space-5);
}
.places a {
  padding-block: var(--space-1);
  border-top: 1px solid var(--border);
}
</style>
