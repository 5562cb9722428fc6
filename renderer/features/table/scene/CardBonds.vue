<script setup lang="ts">
import { ref } from 'vue'
import { TintedText } from '@renderer/core/ui'
import { BondDue } from '@renderer/features/bonds'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { withoutMarks } from '@shared/base/secrets'
import type { Being, Bond } from '@shared/campaign'
import { debtsOf, titleFor } from '@shared/play'
import ShowMore from '../ShowMore.vue'

defineProps<{ being: Being; bonds: Bond[] }>()

const store = useCampaign()
const listed = ref(3)
</script>

<template>
  <div class="stack small">
    <ul class="plain-list" aria-label="Bonds">
      <li v-for="bond in bonds.slice(0, listed)" :key="bond.id">
        <RouterLink class="quiet-link" :to="routeTo('bonds', bond.id)" :title="withoutMarks(bond.terms)"
          ><TintedText :text="titleFor(store.campaign, bond, being)"
        /></RouterLink>
        <template v-if="bond.kind !== 'service'">
          <p
            v-for="debt in debtsOf(store.campaign, bond)"
            :key="debt"
            class="muted truncate"
            :title="withoutMarks(debt)"
          >
            <TintedText :text="debt" />
          </p>
        </template>
        <BondDue class="muted block" :bond="bond" />
      </li>
    </ul>
    <ShowMore v-model="listed" :total="bonds.length" />
  </div>
</template>

<style scoped>
a {
  display: inline-block;
  line-height: 24px;
}
</style>
