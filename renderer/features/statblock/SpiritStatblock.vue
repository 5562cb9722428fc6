<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { Spirit } from '@shared/campaign'
import type { RuleSystem } from '@shared/rules'
import { findSystem, shownSheet, statblockOf } from '@shared/systems'
import type { Override } from './override'
import StatblockView from './StatblockView.vue'

const { spirit, system } = defineProps<{ spirit: Spirit; system?: RuleSystem; onOverride?: Override }>()

const store = useCampaign()
const statblock = computed(() => statblockOf(store.campaign, spirit, system, store.links().names))
const source = computed(() =>
  findSystem(store.rules, shownSheet(store.campaign, spirit, system)?.sheet.convertedFrom ?? null),
)
</script>

<!-- A spirit's statblock in a system, converted if it has no sheet there. -->
<template>
  <StatblockView :statblock="statblock" :spirit="spirit" :on-override="onOverride">
    <p v-if="source" class="converted muted">Converted from {{ source.name }}.</p>
  </StatblockView>
</template>

<style scoped>
.converted {
  margin-top: var(--space-3);
  font-style: italic;
}
</style>
