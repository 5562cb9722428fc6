<script setup lang="ts">
import { computed } from 'vue'
import { DiceOdds } from '@renderer/features/dice'
import { ChanceBar } from '@renderer/core/ui'
import type { Sheet } from '@shared/campaign'
import { percent } from '@shared/base/text'
import { oddsOf } from '@shared/play'
import { sampleRoll } from '@shared/systems/defined'
import { useEditor } from '../editor'

const { rollKey, sheet } = defineProps<{ rollKey: string; sheet: Sheet }>()

const editor = useEditor()
const roll = computed(() => sampleRoll(editor.definition, editor.side, rollKey, sheet))
const odds = computed(() => (roll.value.value ? oddsOf(roll.value.value) : []))
</script>

<!-- The odds that the Table would show for the sheet in the preview. -->
<template>
  <div v-if="roll.value" class="stack">
    <p class="eyebrow">Odds in the preview</p>
    <p class="muted small">
      {{ roll.value.steps?.map(({ label, value }) => `${label}: ${value}`).join(' · ') }}
    </p>
    <ul v-if="odds.length" class="odds plain-list scrolls" aria-label="Odds" tabindex="0">
      <ChanceBar v-for="{ outcome, chance } in odds" :key="outcome" :chance="chance">
        <span class="grow">{{ outcome }}</span>
        <strong>{{ percent(chance) }}</strong>
      </ChanceBar>
    </ul>
    <template v-else>
      <DiceOdds v-for="{ expression } in roll.value.dice" :key="expression" :expression="expression" />
    </template>
  </div>
  <p v-else class="notice small">The preview cannot make this roll. {{ roll.problem }}</p>
</template>

<style scoped>
.odds {
  max-height: 250px;
}
.odds > .chance {
  min-height: 24px;
}
</style>
