<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/core/storage'
import { routeToSightings } from '@renderer/features/story'
import { counted } from '@shared/base/text'
import { isWithin, type Id } from '@shared/campaign'
import { RECENT_DAYS, recentSightings } from '@shared/story/sightings'

const { locationId } = defineProps<{ locationId: Id }>()

const store = useCampaign()
const count = computed(
  () =>
    recentSightings(store.campaign).filter((each) => isWithin(store.campaign, each.locationId, locationId))
      .length,
)
</script>

<template>
  <RouterLink
    v-if="count > 0"
    class="row"
    :to="routeToSightings({ over: String(RECENT_DAYS), at: locationId })"
  >
    <Eye :size="15" /> {{ counted(count, 'sighting') }} in the last {{ RECENT_DAYS }} days
  </RouterLink>
</template>
