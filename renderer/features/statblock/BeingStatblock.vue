<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { Being } from '@shared/campaign'
import type { RuleSystem } from '@shared/rules'
import { findSystem, shownSheet, statblockOf } from '@shared/systems'
import type { Override } from './override'
import StatblockView from './StatblockView.vue'

const { being, system } = defineProps<{ being: Being; system?: RuleSystem; onOverride?: Override }>()

const store = useCampaign()
const statblock = computed(() => statblockOf(store.campaign, being, system, store.links().names))
const source = computed(() =>
  findSystem(store.rules, shownSheet(store.campaign, being, system)?.sheet.convertedFrom ?? null),
)
</script>

<!-- A statblock in a system. A spirit's is converted if it has no sheet there. -->
<template>
  <StatblockView :statblock="statblock" :being="being" :on-override="onOverride">
    <p v-if="source" class="converted muted">Converted from {{ source.name }}.</p>
  </StatblockView>
</template>

<style scoped>
.converted {
  margin-top: var(--space-3);
  font-style: italic;
}
</style>
