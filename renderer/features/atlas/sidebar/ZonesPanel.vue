<script setup lang="ts">
import { Circle, Pentagon } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, SearchField } from '@renderer/core/ui'
import { outlineRows } from '@shared/world/maps'
import type { CampaignMap, Zone } from '@shared/campaign'
import { nameOrder } from '@shared/base/name-order'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import { describeEffect } from '../zone-effect'
import OutlineTree from './OutlineTree.vue'

const { map } = defineProps<{ map: CampaignMap }>()
defineEmits<{ open: [byKey: boolean] }>()

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()

const filter = ref('')
const zones = computed(() => atlas.settled.zones)
const inNameOrder = nameOrder<Zone>()
const here = computed(() => inNameOrder(zones.value).filter(({ mapId }) => mapId === map.id))
const rows = computed(() => outlineRows(new Map([[null, here.value]]), new Set(), filter.value))
</script>

<template>
  <SearchField v-model="filter" label="Filter zones" />
  <OutlineTree
    v-if="rows.length"
    v-slot="{ item }"
    label="Zones"
    :rows="rows"
    :selected="atlas.zone?.id"
    @open="$emit('open', $event)"
    @select="atlas.visit({ zone: $event })"
  >
    <component :is="item.shape.kind === 'circle' ? Circle : Pentagon" class="muted" :size="14" />
    <span class="grow truncate" :title="item.name">{{ item.name }}</span>
    <span class="muted small">{{ describeEffect(item, store.rules) }}</span>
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
