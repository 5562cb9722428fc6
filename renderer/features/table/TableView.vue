<script setup lang="ts">
import { computed, type Component } from 'vue'
import { useRouter } from 'vue-router'
import { useQueryValue } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { SegmentedControl, ViewFrame } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import BondInspector from './bonds/BondInspector.vue'
import BondsPage from './bonds/BondsPage.vue'
import FightPage from './fight/FightPage.vue'
import LogPage from './log/LogPage.vue'
import PlayPanel from './procedure/PlayPanel.vue'
import RulesMenu from './scene/RulesMenu.vue'
import ScenePage from './scene/ScenePage.vue'
import { routeToTab, TABS, type Tab } from './tabs'
import TonightPage from './tonight/TonightPage.vue'

const PAGES: Record<Tab, Component> = {
  scene: ScenePage,
  tonight: TonightPage,
  bonds: BondsPage,
  fight: FightPage,
  log: LogPage,
}

const store = useCampaign()
const router = useRouter()
const chosenTab = useQueryValue('tab')
const bondId = useQueryValue('bond')

const tab = computed<Tab>({
  get: () =>
    bondId.value ? 'bonds' : (TABS.find(({ value }) => value === chosenTab.value)?.value ?? 'scene'),
  set: (value) => router.replace(routeToTab(value)).catch(showError),
})
const bond = computed(() => store.campaign.bonds.get(bondId.value))
</script>

<template>
  <ViewFrame title="Table">
    <template #tools><SegmentedControl v-model="tab" label="Page" :options="TABS" /></template>
    <template #actions><RulesMenu v-if="tab === 'scene'" /></template>
    <component :is="PAGES[tab]" :key="`${store.id}/${tab}`" />
    <template #inspector>
      <PlayPanel v-if="tab === 'scene' || tab === 'tonight'" />
      <BondInspector v-else-if="bond" :key="bond.id" :bond="bond" />
    </template>
  </ViewFrame>
</template>
