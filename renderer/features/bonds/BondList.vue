<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, PanelSection, TintedText } from '@renderer/core/ui'
import type { Being } from '@shared/campaign'
import { debtsOf, titleFor } from '@shared/play'
import { isPartyTo } from '@shared/rules'
import BondDue from './BondDue.vue'
import NewBondDialog from './NewBondDialog.vue'

const { being } = defineProps<{ being: Being }>()

const store = useCampaign()
const adding = ref(false)

const bonds = computed(() => [...store.campaign.bonds.values()].filter((bond) => isPartyTo(bond, being)))
</script>

<!-- The bonds of one spirit or mortal, from their side. -->
<template>
  <PanelSection title="Bonds">
    <template #actions><AppButton :icon="Plus" label="New bond" @click="adding = true" /></template>
    <ul v-if="bonds.length" class="plain-list stack">
      <li v-for="bond in bonds" :key="bond.id">
        <RouterLink :to="routeTo('bonds', bond.id)"
          ><TintedText :text="titleFor(store.campaign, bond, being)"
        /></RouterLink>
        <p v-if="bond.terms"><TintedText :text="bond.terms" /></p>
        <p v-for="debt in debtsOf(store.campaign, bond)" :key="debt" class="muted small">
          <TintedText :text="debt" />
        </p>
        <BondDue class="muted small" :bond="bond" />
      </li>
    </ul>
    <p v-else class="muted">No pacts, bindings or debts.</p>
    <NewBondDialog v-if="adding" :being="being" @close="adding = false" />
  </PanelSection>
</template>
