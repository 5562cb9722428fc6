<script setup lang="ts">
import { ref } from 'vue'
import { BondDue } from '@renderer/bonds'
import { routeTo } from '@renderer/navigation'
import { useCampaign } from '@renderer/storage'
import type { Being, Bond } from '@shared/campaign'
import { titleFor } from '@shared/play'
import ShowMore from '../ShowMore.vue'

defineProps<{ being: Being; bonds: Bond[] }>()

const store = useCampaign()
const listed = ref(3)
</script>

<template>
  <div class="stack small">
    <ul class="plain-list stack" aria-label="Bonds">
      <li v-for="bond in bonds.slice(0, listed)" :key="bond.id">
        <RouterLink :to="routeTo('bonds', bond.id)" :title="bond.terms">{{
          titleFor(store.campaign, bond, being)
        }}</RouterLink>
        <BondDue class="due muted" :bond="bond" />
      </li>
    </ul>
    <ShowMore v-model="listed" :total="bonds.length" />
  </div>
</template>

<style scoped>
a {
  color: inherit;
  text-decoration-color: var(--border-strong);
}
.due {
  display: block;
}
</style>
