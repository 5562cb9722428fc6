<script setup lang="ts">
import { Circle, Hexagon, Pentagon } from '@lucide/vue'
import { partition } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, SearchField, TintedText } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { outlineRows } from '@shared/world/maps'
import type { CampaignMap, Id, Route, Zone } from '@shared/campaign'
import { nameOrder } from '@shared/base/name-order'
import { signed } from '@shared/base/text'
import { routeName } from '@shared/world/veil'
import { ROUTE_ICONS } from '../route-kinds'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import { describeEffect } from '../zone-effect'
import OutlineTree from './OutlineTree.vue'

const ICONS = { circle: Circle, polygon: Pentagon, cells: Hexagon }

const { map } = defineProps<{ map: CampaignMap }>()
defineEmits<{ open: [byKey: boolean] }>()

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()

const filter = ref('')
const zones = computed(() => atlas.settled.zones)
const inNameOrder = nameOrder<Zone>()
const routes = computed(() => atlas.settled.routes)
const routesInOrder = nameOrder<Route>()
const routesHere = computed(() => {
  const all = routesInOrder(routes.value).filter(({ mapId }) => mapId === map.id)
  const [named, unnamed] = partition(all, ({ name }) => name.trim() !== '')
  return [...named, ...unnamed.map((route) => ({ ...route, name: routeName(route) }))]
})
const here = computed((): (Zone | Route)[] => [
  ...inNameOrder(zones.value).filter(({ mapId }) => mapId === map.id),
  ...routesHere.value,
])
const rows = computed(() => outlineRows(new Map([[null, here.value]]), new Set(), filter.value))

const visit = (id: Id): void => atlas.visit(zones.value.has(id) ? { zone: id } : { line: id })
</script>

<template>
  <SearchField v-model="filter" label="Filter zones" />
  <OutlineTree
    v-if="rows.length"
    v-slot="{ item }"
    label="Zones"
    :rows="rows"
    :selected="(atlas.zone ?? atlas.route)?.id"
    @open="$emit('open', $event)"
    @select="visit"
  >
    <component
      :is="'path' in item ? ROUTE_ICONS[item.kind] : ICONS[item.shape.kind]"
      class="muted"
      :size="14"
    />
    <span class="grow truncate" :title="withoutMarks(item.name)"><TintedText :text="item.name" /></span>
    <span class="muted small">{{
      'path' in item ? (item.shift ? signed(item.shift) : '') : describeEffect(item, store.rules)
    }}</span>
  </OutlineTree>
  <div v-else class="nothing stack">
    <p class="muted">{{ filter ? 'No zone matches.' : 'A zone sets or shifts the Veil over an area.' }}</p>
    <AppButton v-if="!filter" :icon="Pentagon" @click="tools.pickUp('polygon')">Draw the first one</AppButton>
  </div>
</template>

<style scoped>
.nothing {
  align-items: center;
  padding: var(--space-4) var(--space-2);
  text-align: center;
}
</style>
