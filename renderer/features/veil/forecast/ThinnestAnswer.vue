<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { TintedText } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { counted } from '@shared/base/text'
import { foreseen } from '@shared/story/plots'
import {
  changesAt,
  eventsAt,
  siteOfLocation,
  thinnestFirst,
  worthOf,
  type Forecast,
} from '@shared/world/veil'
import StretchLink from './StretchLink.vue'

const MOST_LISTED = 4

const { forecast } = defineProps<{ forecast: Forecast }>()

const store = useCampaign()
const ranked = computed(() => thinnestFirst(forecast))
const lastDc = computed(() => ranked.value[MOST_LISTED - 1]?.stretch.dc)
const unlistedTies = computed(
  () => ranked.value.slice(MOST_LISTED).filter(({ stretch }) => stretch.dc === lastDc.value).length,
)
const best = computed(() =>
  ranked.value.slice(0, MOST_LISTED).flatMap(({ locationId, stretch }) => {
    const { campaign } = store
    // A forecast stays on show while the next is worked out, so it may name a deleted location.
    const location = campaign.locations.get(locationId)
    if (!location) return []
    const site = siteOfLocation(campaign, locationId)
    const events = eventsAt(campaign, site, stretch.start)
    const future = foreseen(campaign, stretch.start)
    const plotted = site.locations
      .flatMap((place) => changesAt(future, place))
      .filter(({ id }) => !campaign.veilChanges.has(id))
      .map((change) => ({ label: change.reason, value: worthOf(change, stretch.start) }))
    return {
      location,
      stretch,
      causes: [...events, ...plotted]
        .filter(({ value }) => value < 0)
        .map(({ label }) => label)
        .join(', '),
    }
  }),
)
</script>

<template>
  <ol class="plain-list" aria-label="Thinnest">
    <li v-for="{ location, stretch, causes } in best" :key="location.id">
      <StretchLink :location-id="location.id" :stretch="stretch" :until="forecast.columns.at(-1)?.end ?? 0">
        <TintedText :text="location.name" />
        <span v-if="stretch.holy" class="chip">Holy ground</span>
        <span v-if="causes" class="block small truncate text-accent" :title="withoutMarks(causes)"
          ><TintedText :text="causes"
        /></span>
      </StretchLink>
    </li>
  </ol>
  <p v-if="unlistedTies" class="muted small">
    And {{ counted(unlistedTies, 'more place') }} at DC {{ lastDc }}.
  </p>
</template>
