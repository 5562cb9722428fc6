<script setup lang="ts">
import { Footprints, Users } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import type { Id, Pin } from '@shared/campaign'
import { useTools } from '../state/tools'
import { useJourney } from './journey-store'

const { pin, locationId } = defineProps<{ pin: Pin | null; locationId?: Id }>()

const store = useCampaign()
const tools = useTools()
const journey = useJourney()

const isElsewhere = computed(() => {
  const { scene } = store.campaign.settings
  return (scene.party ?? scene.locationId) !== null && scene.locationId !== locationId
})
</script>

<template>
  <AppButton v-if="pin" :icon="Users" @click="tools.placeParty(pin, locationId)">Bring the party</AppButton>
  <AppButton
    v-if="isElsewhere"
    :icon="Footprints"
    @click="journey.destination = { party: pin, locationId: locationId ?? null }"
    >Travel here</AppButton
  >
</template>
