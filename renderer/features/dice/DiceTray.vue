<script setup lang="ts">
import { Dices, RotateCcw } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useCommands } from '@renderer/core/commands'
import { AppButton, AppForm, AppPopover, FieldFrame, SeedField } from '@renderer/core/ui'
import { isDice } from '@shared/base/dice'
import { formatNumber } from '@shared/base/text'
import { useDice } from './dice-store'
import DiceOdds from './DiceOdds.vue'
import { diceProblem } from './problem'
import RollResult from './RollResult.vue'

const COMMON = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100']

const dice = useDice()
const open = ref(false)
const expression = ref('1d20')

const valid = computed(() => isDice(expression.value))
const latest = computed(() => dice.history[0])

function roll(chosen: string): void {
  expression.value = chosen
  if (valid.value) dice.roll(chosen)
}

useCommands('Dice', [
  {
    id: 'dice.open',
    label: 'Roll dice',
    icon: Dices,
    shortcuts: ['alt+r'],
    whileTyping: true,
    run: () => (open.value = true),
  },
])
</script>

<template>
  <AppPopover v-model:open="open" label="Dice tray" align="end">
    <template #trigger>
      <AppButton :icon="Dices" label="Dice tray" :class="{ seeded: dice.seed }" />
    </template>
    <div class="tray stack gap-3">
      <AppForm class="entry row align-start" @submit="roll(expression)">
        <FieldFrame
          v-slot="{ control }"
          class="grow"
          label="Dice"
          hide-label
          :error="diceProblem(expression)"
        >
          <input
            v-model="expression"
            v-bind="control"
            class="input"
            placeholder="1d8+1d6-1"
            autocomplete="off"
          />
        </FieldFrame>
        <AppButton data-repeat type="submit" variant="primary" :disabled="!valid">Roll</AppButton>
      </AppForm>
      <div class="common row gap-0">
        <button v-for="die in COMMON" :key="die" type="button" class="chip" data-repeat @click="roll(die)">
          {{ die }}
        </button>
      </div>
      <RollResult v-if="latest" :roll="latest" />
      <DiceOdds
        v-if="valid"
        :expression="expression"
        :rolled="latest?.expression === expression ? latest.total : undefined"
      />
      <ol v-if="dice.history.length > 1" class="history plain-list scrolls" aria-label="Earlier rolls">
        <li v-for="(made, index) in dice.history.slice(1)" :key="index">
          <button type="button" class="item" title="Roll again" @click="roll(made.expression)">
            <span class="grow truncate muted">{{ made.label }} {{ made.expression }}</span>
            <strong>{{ formatNumber(made.total) }}</strong>
          </button>
        </li>
      </ol>
      <SeedField
        class="seed"
        placeholder="None: rolls cannot be foreseen"
        :model-value="dice.seed"
        @update:model-value="dice.reseed"
      >
        <AppButton
          variant="plain"
          :icon="RotateCcw"
          label="Start this seed again"
          :disabled="!dice.seed"
          @click="dice.reseed(dice.seed)"
      /></SeedField>
    </div>
  </AppPopover>
</template>

<style scoped>
.tray {
  width: 310px;
}
.common {
  justify-content: space-between;
}
.common .chip {
  line-height: 24px;
}
.common .chip:hover {
  color: var(--accent);
}
.history {
  max-height: 112px;
}
.seed {
  padding-top: var(--space-2);
  border-top: 1px solid var(--border);
}
.seeded {
  background: var(--selected);
}
</style>
