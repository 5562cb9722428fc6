<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { useRouter } from 'vue-router'
import { BondDue } from '@renderer/features/bonds'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { TintedText } from '@renderer/core/ui'
import type { Bond, Id } from '@shared/campaign'
import { namesIn, bondSummary, titleOf } from '@shared/play'

defineProps<{ bonds: Bond[]; selectedId: Id | null }>()

const store = useCampaign()
const router = useRouter()
</script>

<template>
  <table class="data-table" aria-label="Ledger">
    <thead>
      <tr>
        <th>Bond and terms</th>
        <th>Spirit</th>
        <th>Mortal</th>
        <th>Next due</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="bond in bonds"
        :key="bond.id"
        :class="{ selected: bond.id === selectedId }"
        @click="router.replace(routeTo('bonds', bond.id))"
      >
        <td>
          <RouterLink
            replace
            :to="routeTo('bonds', bond.id)"
            :aria-label="titleOf(store.campaign, bond)"
            :aria-current="bond.id === selectedId"
            @click.stop
            >{{ upperFirst(bond.kind) }}</RouterLink
          >
          <p><TintedText :text="bond.terms" /></p>
          <p class="muted">{{ bondSummary(store.campaign, bond) }}</p>
        </td>
        <td v-for="party in ['spirit', 'mortal'] as const" :key="party">
          <p class="name serif text-lg"><TintedText :text="namesIn(store.campaign, bond)[party]" /></p>
          <p v-if="bond[`${party}Owes`]" class="muted">Owes: {{ bond[`${party}Owes`] }}</p>
        </td>
        <td><BondDue :bond="bond" /></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}
th:first-child {
  width: 30%;
}
.data-table td {
  padding-block: var(--space-2);
  vertical-align: baseline;
  cursor: pointer;
}
tbody tr:hover {
  background: var(--hover);
}
tbody tr.selected {
  background: var(--selected);
}
.name {
  font-weight: 500;
}
</style>
