<script setup lang="ts">
import { Link2, Plus, Waypoints } from '@lucide/vue'
import { computed, ref } from 'vue'
import { KIND_OPTIONS, NewBondDialog } from '@renderer/features/bonds'
import { routeToWeb } from '@renderer/features/story'
import { useCommands } from '@renderer/core/commands'
import { useQueryValue } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, EmptyState, SearchField, SelectField } from '@renderer/core/ui'
import type { Bond, BondKind } from '@shared/campaign'
import { partiesOf } from '@shared/play'
import { fold } from '@shared/base/text'
import ShowMore from '../ShowMore.vue'
import BondLedger from './BondLedger.vue'

const store = useCampaign()
const selectedId = useQueryValue('bond')
const query = ref('')
const kind = ref<BondKind | null>(null)
const adding = ref(false)
const listed = ref(100)

const matches = computed(() => {
  const { campaign } = store
  const wanted = fold(query.value)
  const textOf = (bond: Bond): string =>
    fold([partiesOf(campaign, bond), bond.terms, bond.spiritOwes, bond.mortalOwes].join(' '))
  const dueOf = (bond: Bond): number => bond.due ?? Number.MAX_SAFE_INTEGER
  return [...campaign.bonds.values()]
    .filter((bond) => (kind.value ?? bond.kind) === bond.kind && (!wanted || textOf(bond).includes(wanted)))
    .sort((a, b) => dueOf(a) - dueOf(b) || b.since - a.since)
})

useCommands('Table', [{ id: 'bond.new', label: 'New bond', icon: Link2, run: () => (adding.value = true) }])
</script>

<template>
  <div v-if="store.campaign.bonds.size" class="stack gap-3 page-padding">
    <div class="row wrap">
      <SearchField v-model="query" label="Filter bonds" />
      <SelectField
        v-model="kind"
        label="Kinds shown"
        hide-label
        :options="[{ value: null, label: 'Every kind' }, ...KIND_OPTIONS]"
      />
      <RouterLink class="row gap-1 push-right" :to="routeToWeb()"
        ><Waypoints :size="15" />See them in the web</RouterLink
      >
      <AppButton :icon="Plus" @click="adding = true">New bond</AppButton>
    </div>
    <p v-if="matches.length === 0" class="muted">No bond matches.</p>
    <BondLedger v-else :bonds="matches.slice(0, listed)" :selected-id="selectedId" />
    <ShowMore v-model="listed" :total="matches.length" />
  </div>
  <EmptyState
    v-else
    :icon="Link2"
    title="No bonds yet"
    text="Pacts, bindings and possessions made in play are entered here by themselves. Add those that the story began with."
  >
    <AppButton variant="primary" :icon="Plus" @click="adding = true">New bond</AppButton>
  </EmptyState>
  <NewBondDialog v-if="adding" @close="adding = false" />
</template>
