<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { withoutMarks } from '@shared/base/secrets'
import { ending, keepGoing, lapsedIn, type Lapsed } from '@shared/play'
import { useProcedure } from '../procedure/procedure-store'

const REASONS = { time: 'Time has passed.', place: 'The scene has moved.' }

const store = useCampaign()
const procedure = useProcedure()

const offers = computed(() => lapsedIn(store.campaign))

function end(lapsed: Lapsed): void {
  const refusal = procedure.atOnce(ending(lapsed))
  if (refusal) showToast({ message: refusal })
}

const keep = (lapsed: Lapsed): void =>
  store.edit(`Keep ${lapsed.name} going`, (draft) => keepGoing(draft, lapsed))
</script>

<!-- Offers to end each fight or trance that the story has left behind. -->
<template>
  <ul v-if="offers.length" class="offers plain-list rigid scrolls line-below" aria-label="Left under way">
    <li v-for="each in offers" :key="each.id" class="notice row wrap">
      <p class="grow">{{ each.because && REASONS[each.because] }} Is {{ withoutMarks(each.name) }} over?</p>
      <AppButton :aria-label="`End it: ${each.name}`" @click="end(each)">End it</AppButton>
      <AppButton variant="ghost" :aria-label="`It goes on: ${each.name}`" @click="keep(each)"
        >It goes on</AppButton
      >
    </li>
  </ul>
</template>

<style scoped>
.offers {
  --control: 26px;
  max-height: 20vh;
}
.notice {
  padding-block: var(--space-1);
  border-radius: 0;
}
</style>
