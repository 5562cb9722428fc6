<script setup lang="ts">
import { Dices, Percent } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import { AppButton, AppPopover } from '@renderer/core/ui'
import { useDice, type MadeRoll } from './dice-store'
import DiceOdds from './DiceOdds.vue'
import RollResult from './RollResult.vue'

const { expression, label = '' } = defineProps<{ expression: string; label?: string }>()

const dice = useDice()
const made = shallowRef<MadeRoll>()
const showsOdds = ref(false)

function roll(): void {
  made.value = dice.roll(expression, label)
}
</script>

<!-- A valid expression that rolls on click. Its odds are shown on request. -->
<template>
  <AppPopover :label="`Roll of ${expression}`" @update:open="$event && roll()">
    <template #trigger>
      <button type="button" class="dice" :aria-label="`Roll ${expression}`">{{ expression }}</button>
    </template>
    <div v-if="made" class="rolled stack gap-3">
      <div class="row">
        <RollResult class="grow" :roll="made" />
        <AppButton data-repeat :icon="Dices" @click="roll">Again</AppButton>
        <AppButton :icon="Percent" label="Odds" :pressed="showsOdds" @click="showsOdds = !showsOdds" />
      </div>
      <DiceOdds v-if="showsOdds" :expression="expression" :rolled="made.total" />
    </div>
  </AppPopover>
</template>

<style scoped>
.dice {
  padding: 0 3px;
  border-radius: 4px;
  background: color-mix(in srgb, var(--accent) 9%, transparent);
  color: var(--accent);
  line-height: 1.25;
}
.dice:hover {
  background: var(--selected);
}
.rolled {
  width: 290px;
}
</style>
