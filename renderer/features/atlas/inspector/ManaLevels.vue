<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import ExplainedValue from '@renderer/core/ui/ExplainedValue.vue'
import { MANA_SOURCES, manaAt } from '@shared/systems/rip'
import type { Reading } from '@shared/world/veil'

const { reading } = defineProps<{ reading: Reading }>()

const store = useCampaign()
const levels = computed(() =>
  MANA_SOURCES.map(({ id, name }) => ({ id, name, ...manaAt(id, reading.zones, store.rules, reading) })),
)
</script>

<template>
  <p v-if="store.campaign.settings.systems.includes('rip')" class="mana row wrap small">
    <span class="muted">Mana</span>
    <ExplainedValue v-for="{ id, name, value, steps } in levels" :key="name" :label="name" :steps="steps">
      {{ id }} {{ value }}
    </ExplainedValue>
  </p>
</template>

<style scoped>
.mana {
  row-gap: var(--space-1);
}
</style>
