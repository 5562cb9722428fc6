<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { TextField } from '@renderer/core/ui'
import type { Location } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { cellAt } from '@shared/base/geometry'
import { cellNoun, cellNumber, pinInCell } from '@shared/world/grid'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'

/** Keys a place to a cell of the map that it is pinned on, or else of the open one. */
const { location } = defineProps<{ location: Location }>()

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()
const map = computed(() => store.campaign.maps.get(location.pin?.mapId) ?? atlas.map)

function check(text: string): string | undefined {
  try {
    if (map.value?.grid && (text.trim() || location.pin)) pinInCell(map.value, map.value.grid, text)
    return undefined
  } catch (error) {
    if (error instanceof InputError) return error.message
    throw error
  }
}

function key(text: string): void {
  if (map.value?.grid && text.trim())
    tools.pinLocation(location.id, pinInCell(map.value, map.value.grid, text))
}
</script>

<template>
  <TextField
    v-if="map?.grid"
    waits
    :label="upperFirst(cellNoun(map.grid))"
    placeholder="Such as 0304"
    :check="check"
    :model-value="location.pin ? cellNumber(cellAt(map.grid, location.pin.at)) : ''"
    @update:model-value="key"
  />
</template>
