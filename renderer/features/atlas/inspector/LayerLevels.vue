<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { ExplainedValue } from '@renderer/core/ui'
import type { MapLayer, Spot } from '@shared/rules'

const { layer, spot } = defineProps<{ layer: MapLayer; spot: Spot }>()

const store = useCampaign()
const levels = computed(() =>
  layer.measures.map(({ id, name }) => ({ id, name, ...layer.levelAt(id, spot, store.rules) })),
)
</script>

<template>
  <p class="levels row wrap small">
    <span class="muted">{{ layer.name }}</span>
    <ExplainedValue v-for="{ id, name, value, steps } in levels" :key="id" :label="name" :steps="steps">
      {{ id }} {{ value }}
    </ExplainedValue>
  </p>
</template>

<style scoped>
.levels {
  row-gap: var(--space-1);
}
</style>
