<script setup lang="ts">
import { Circle, Pentagon } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useCampaign } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import SearchField from '@renderer/ui/SearchField.vue'
import { childrenByParent, outlineRows } from '@shared/atlas'
import type { CampaignMap } from '@shared/campaign'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import { describeEffect } from '../zone-effect'
import OutlineTree from './OutlineTree.vue'

const { map } = defineProps<{ map: CampaignMap }>()

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()

const filter = ref('')
const zones = computed(() => atlas.settled.zones)
const sorted = computed(() =>
  childrenByParent(
    [...zones.value.values()].filter(({ mapId }) => mapId === map.id),
    () => null,
  ),
)
const rows = computed(() => outlineRows(sorted.value, new Set(), filter.value))
</script>

<template>
  <SearchField v-model="filter" label="Filter zones" />
  <OutlineTree
    v-if="rows.length"
    v-slot="{ item }"
    label="Zones"
    :rows="rows"
    :selected="atlas.zone?.id"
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
