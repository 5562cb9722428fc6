<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed, ref } from 'vue'
import { routeTo } from '@renderer/core/navigation'
import { BeingPortrait } from '@renderer/features/roster'
import { useCampaign } from '@renderer/core/storage'
import type { Bond, Id } from '@shared/campaign'
import { titleOf } from '@shared/play'
import { layOut } from './graph'

const ROW = 52
/** Where each column's lines start and end, in hundredths of the width. They match the styles below. */
const SIDES = [
  { party: 'mortalId', table: 'mortals', from: 28, to: 42 },
  { party: 'spiritId', table: 'spirits', from: 72, to: 58 },
] as const

const { bonds, selectedId } = defineProps<{ bonds: Bond[]; selectedId: Id | null }>()

const store = useCampaign()
const pointedAt = ref<Id | null>(null)

const layout = computed(() => layOut(bonds))
const nodes = computed(() =>
  SIDES.flatMap(({ party, table }) =>
    [...layout.value[party]].flatMap(([id, row]) => {
      const being = store.campaign[table].get(id)
      return being ? { being, table, row } : []
    }),
  ),
)
const edges = computed(() =>
  layout.value.bonds.flatMap((bond, row) =>
    SIDES.map(({ party, from, to }) => {
      const [start, end, bend] = [
        (layout.value[party].get(bond[party]) ?? 0) + 0.5,
        row + 0.5,
        (from + to) / 2,
      ]
      return { bond, path: `M${from},${start} C${bend},${start} ${bend},${end} ${to},${end}` }
    }),
  ),
)

const isLit = (bond: Bond): boolean =>
  [bond.id, bond.spiritId, bond.mortalId].includes(pointedAt.value ?? selectedId ?? '')
const pointing = (id: Id): object => ({
  pointerenter: () => (pointedAt.value = id),
  pointerleave: () => (pointedAt.value = null),
})
</script>

<template>
  <div class="graph" role="group" aria-label="Graph of bonds" :style="{ height: `${bonds.length * ROW}px` }">
    <svg :viewBox="`0 0 100 ${bonds.length}`" preserveAspectRatio="none" aria-hidden="true">
      <path v-for="({ bond, path }, index) in edges" :key="index" :d="path" :class="{ lit: isLit(bond) }" />
    </svg>
    <RouterLink
      v-for="(bond, row) in layout.bonds"
      :key="bond.id"
      class="bond node row"
      :class="{ lit: isLit(bond) }"
      :style="{ top: `${(row + 0.5) * ROW}px` }"
      :to="routeTo('bonds', bond.id)"
      :aria-label="titleOf(store.campaign, bond)"
      :aria-current="bond.id === selectedId"
      :title="bond.terms"
      v-on="pointing(bond.id)"
      >{{ upperFirst(bond.kind) }}</RouterLink
    >
    <RouterLink
      v-for="{ being, table, row } in nodes"
      :key="`${table}/${being.id}`"
      class="party node card row serif"
      :class="table"
      :style="{ top: `${(row + 0.5) * ROW}px` }"
      :to="routeTo(table, being.id)"
      :title="being.name"
      v-on="pointing(being.id)"
    >
      <BeingPortrait :being="being" :size="30" /><span class="truncate">{{ being.name }}</span>
    </RouterLink>
  </div>
</template>

<style scoped>
.graph {
  position: relative;
  flex: none;
  max-width: 920px;
}
svg {
  width: 100%;
  height: 100%;
}
path {
  fill: none;
  stroke: var(--border-strong);
  stroke-width: 1.5;
  vector-effect: non-scaling-stroke;
}
path.lit {
  stroke: var(--accent);
  stroke-width: 2.5;
}
.node {
  position: absolute;
  color: inherit;
  text-decoration: none;
  translate: 0 -50%;
}
.bond {
  left: 42%;
  justify-content: center;
  width: 16%;
  height: var(--control);
  border: 1px solid var(--border-strong);
  border-radius: 99px;
}
.bond.lit {
  border-color: var(--accent);
  background: var(--selected);
}
.party {
  width: 28%;
  padding: 5px;
  font-size: var(--text-lg);
}
.mortals {
  left: 0;
}
.spirits {
  right: 0;
}
</style>
