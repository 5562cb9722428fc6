<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/storage'
import { thinnestFirst, type Forecast } from '@shared/veil'
import StretchLink from './StretchLink.vue'

const MOST_LISTED = 4

const { forecast } = defineProps<{ forecast: Forecast }>()

const store = useCampaign()
const best = computed(() => thinnestFirst(forecast).slice(0, MOST_LISTED))
</script>

<template>
  <ol class="plain-list" aria-label="Thinnest">
    <li v-for="{ locationId, stretch } in best" :key="locationId">
      <StretchLink :location-id="locationId" :stretch="stretch" :until="forecast.columns.at(-1)?.end ?? 0">
        {{ store.campaign.locations.get(locationId)?.name }}
        <span v-if="stretch.holy" class="chip">Holy</span>
      </StretchLink>
    </li>
  </ol>
</template>
