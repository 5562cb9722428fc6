<script setup lang="ts">
import { Hexagon, Paintbrush } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import type { Zone } from '@shared/campaign'
import { cellsNoun, fitToGrid } from '@shared/world/grid'
import { useTools } from '../state/tools'
import { useCellBrush } from './cell-brush'

const { zone } = defineProps<{ zone: Zone }>()

const store = useCampaign()
const tools = useTools()
const brush = useCellBrush()
const map = computed(() => store.campaign.maps.get(zone.mapId))

function paint(): void {
  brush.paints = 'zone'
  tools.pickUp('paint')
}

function fit(): void {
  const on = map.value
  if (on)
    store.edit(`Fit ${zone.name} to the grid`, (draft) => on.grid && fitToGrid(draft, zone, on, on.grid))
}
</script>

<template>
  <template v-if="map?.grid">
    <AppButton v-if="brush.zone" :icon="Paintbrush" @click="paint"
      >Paint its {{ cellsNoun(map.grid) }}</AppButton
    >
    <AppButton v-else :icon="Hexagon" @click="fit">Fit it to the grid</AppButton>
  </template>
</template>
