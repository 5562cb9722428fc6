<script setup lang="ts">
import { Move, Paintbrush } from '@lucide/vue'
import { round } from 'es-toolkit'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, CheckField, NumberField, SelectField } from '@renderer/core/ui'
import type { CampaignMap, Grid, Lattice } from '@shared/campaign'
import { cellNoun, columnsAcross, gridAcross, gridProblem, setGrid } from '@shared/world/grid'
import ScaleFields from '../controls/ScaleFields.vue'
import { useTools } from '../state/tools'

const { map } = defineProps<{ map: CampaignMap }>()

const KINDS: { value: Lattice['kind'] | null; label: string }[] = [
  { value: null, label: 'None' },
  { value: 'flat', label: 'Hexes in columns' },
  { value: 'pointy', label: 'Hexes in rows' },
  { value: 'square', label: 'Squares' },
]
const USUAL_COLUMNS = 24
const DEGREE = Math.PI / 180

const store = useCampaign()
const tools = useTools()

const set = (grid: Grid | null): void =>
  store.edit(`Set the grid of ${map.name}`, (draft) => setGrid(draft, map, grid))

function setKind(kind: Lattice['kind'] | null): void {
  const columns = map.grid ? columnsAcross(map, map.grid) : USUAL_COLUMNS
  set(kind && { ...gridAcross(map, kind, columns), forPlayers: map.grid?.forPlayers ?? false })
}

/** It grows from the map's top left corner, so that the first cell stays there. */
function withColumns(grid: Grid, columns: number): Grid {
  const by = columnsAcross(map, grid) / columns
  const [x, y] = grid.origin
  return { ...grid, size: grid.size * by, origin: [x * by, map.height - (map.height - y) * by] }
}
</script>

<template>
  <SelectField
    label="Grid"
    :options="KINDS"
    :model-value="map.grid?.kind ?? null"
    @update:model-value="setKind"
  />
  <template v-if="map.grid">
    <div class="two-columns">
      <NumberField
        label="Columns"
        decimals
        required
        waits
        :min="1"
        :refuse="
          (columns) => (columns && map.grid ? gridProblem(map, withColumns(map.grid, columns)) : undefined)
        "
        :model-value="round(columnsAcross(map, map.grid), 2)"
        @update:model-value="$event && set(withColumns(map.grid, $event))"
      />
      <NumberField
        label="Turned, in degrees"
        decimals
        :min="-360"
        :max="360"
        :model-value="round(map.grid.angle / DEGREE, 2)"
        @update:model-value="set({ ...map.grid, angle: ($event ?? 0) * DEGREE })"
      />
    </div>
    <ScaleFields :label="`Width of one ${cellNoun(map.grid)}`" :map="map" :units="map.grid.size" />
    <CheckField
      label="Players see the grid"
      :model-value="map.grid.forPlayers"
      @update:model-value="set({ ...map.grid, forPlayers: $event })"
    />
    <div class="row wrap">
      <AppButton :icon="Move" @click="tools.pickUp('align')">Align the grid</AppButton>
      <AppButton :icon="Paintbrush" @click="tools.pickUp('paint')">Paint</AppButton>
    </div>
  </template>
</template>
