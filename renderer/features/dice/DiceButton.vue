<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { shallowRef } from 'vue'
import { AppButton, AppPopover } from '@renderer/core/ui'
import { useDice, type MadeRoll } from './dice-store'
import DiceOdds from './DiceOdds.vue'
import RollResult from './RollResult.vue'

const { expression, label = '' } = defineProps<{ expression: string; label?: string }>()

const dice = useDice()
const made = shallowRef<MadeRoll>()

function roll(): void {
  made.value = dice.roll(expression, label)
}
</script>

<!-- A valid expression that rolls on click. The slot goes below the odds. -->
<template>
  <AppPopover :label="`Roll of ${expression}`" @update:open="$event && roll()">
    <template #trigger>
      <button type="button" class="dice" :aria-label="`Roll ${expression}`">{{ expression }}</button>
    </template>
    <div v-if="made" class="rolled stack gap-3">
      <div class="row">
        <RollResult class="grow" :roll="made" />
        <AppButton data-repeat :icon="Dices" @click="roll">Again</AppButton>
      </div>
      <DiceOdds :expression="expression" :rolled="made.total" />
      <slot />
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
