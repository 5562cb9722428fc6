<script setup lang="ts">
import { Gavel } from '@lucide/vue'
import { computed } from 'vue'
import { ChanceBar } from '@renderer/core/ui'
import { percent } from '@shared/base/text'
import { headlineOf } from '@shared/play'
import type { Odds, RollPrompt } from '@shared/rules'

/** More outcomes than this are folded behind one chance. */
const MOST_UNFOLDED = 5

const { prompt, odds } = defineProps<{ prompt: RollPrompt; odds: Odds[] }>()
defineEmits<{ rule: [totals: number[]] }>()

const headline = computed(() => (odds.length > MOST_UNFOLDED ? headlineOf(prompt, odds) : null))
</script>

<template>
  <component :is="headline ? 'details' : 'div'">
    <summary v-if="headline" class="row gap-0" :title="`The chances of all ${odds.length} outcomes`">
      <span class="grow">{{ headline.label }}</span>
      <strong class="text-lg">{{ percent(headline.chance) }}</strong>
    </summary>
    <ul class="plain-list" aria-label="Odds">
      <ChanceBar v-for="{ outcome, chance, example } in odds" :key="outcome" :chance="chance">
        <span class="grow">{{ outcome }}</span>
        <strong>{{ percent(chance) }}</strong>
        <button
          type="button"
          class="rule muted centred rigid"
          :aria-label="`Rule: ${outcome}`"
          title="Rule that this happens, without rolling"
          @click="$emit('rule', example)"
        >
          <Gavel :size="14" />
        </button>
      </ChanceBar>
    </ul>
  </component>
</template>

<style scoped>
summary {
  min-height: 32px;
  padding: 2px var(--space-2);
  border-radius: var(--radius);
  background: var(--selected);
}
details ul {
  margin-top: var(--space-1);
}
details .chance {
  min-height: 24px;
  padding-block: 0;
  font-size: var(--text-sm);
}
.rule {
  width: 24px;
  height: 24px;
  margin: 0 calc(-1 * var(--space-1));
}
.rule:hover {
  color: var(--accent);
}
</style>
