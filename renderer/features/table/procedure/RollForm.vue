<script setup lang="ts">
import { Dices, FastForward } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { DiceOdds } from '@renderer/features/dice'
import { AppButton, FieldFrame, StepList } from '@renderer/core/ui'
import { distribution } from '@shared/base/dice'
import { oddsOf, type Asking } from '@shared/play'
import type { DiceAsked, RollPrompt } from '@shared/rules'
import { compareText, percent } from '@shared/base/text'
import OddsList from './OddsList.vue'
import { useProcedure } from './procedure-store'
import { describeEntry, readTotal } from './totals'

const { prompt, after } = defineProps<{ prompt: RollPrompt; after: Asking['after'] }>()

const procedure = useProcedure()
const form = useTemplateRef('form')
const typed = ref<string[]>([])
const submitted = ref(false)

/** One roll's outcomes run from its low totals to its high. A contest's have no such order, so like go with like. */
const odds = computed(() =>
  prompt.dice.length > 1
    ? oddsOf(prompt).toSorted((a, b) => compareText(a.outcome, b.outcome))
    : oddsOf(prompt),
)
const entries = computed(() =>
  prompt.dice.map(({ expression }, index) => readTotal(expression, typed.value[index] ?? '')),
)
const fields = computed(() => prompt.dice.map(({ expression }) => describeEntry(expression)))
const blanks = computed(() => prompt.dice.filter((_, index) => !typed.value[index]?.trim()).length)
const verb = computed(() => {
  if (blanks.value === 0) return 'Use these dice'
  return blanks.value < prompt.dice.length ? 'Roll the rest' : 'Roll'
})
/** With no outcomes to name, the odds are those of each total. */
const spreads = computed(() =>
  odds.value.length ? [] : [...new Set(prompt.dice.map(({ expression }) => expression))],
)
const moreRolls = computed(() => odds.value.some(({ example }) => after(example)?.kind === 'roll'))

const nameOf = ({ label, expression }: DiceAsked): string =>
  label === expression ? label : `${label}, ${expression}`

function describeSpread(expression: string): string {
  const spread = distribution(expression)
  const likeliest = spread[Math.floor(spread.length / 2)]
  const even = spread.every(({ chance }) => chance === likeliest?.chance)
  return `Odds on ${expression}: ${even ? 'each total' : `most likely ${likeliest?.total}, at`} ${percent(likeliest?.chance ?? 0)}`
}

function submit(quick?: true): void {
  submitted.value = true
  const wrong = entries.value.findIndex(({ problem }) => problem)
  if (wrong >= 0) return inputAt(wrong)?.select()
  procedure.answer(
    procedure.roll(
      prompt,
      entries.value.map(({ total }) => total),
    ),
    { quick },
  )
}

const inputAt = (index: number): HTMLInputElement | undefined =>
  form.value?.querySelectorAll<HTMLInputElement>('.totals input')[index]

/** After a typed total, Enter goes on to the next dice rather than rolling them. */
function onEnter(event: KeyboardEvent, index: number): void {
  const next = inputAt(index + 1)
  event.preventDefault()
  if (event.repeat) return
  if (event.shiftKey) submit(true)
  else if (typed.value[index]?.trim() && next && !next.value) next.focus()
  else submit()
}
</script>

<template>
  <div ref="form" class="roll stack">
    <StepList v-if="prompt.steps?.length" :steps="prompt.steps" />
    <OddsList
      v-if="odds.length"
      :prompt="prompt"
      :odds="odds"
      @rule="procedure.answer($event, { ruled: true })"
    />
    <details v-for="expression in spreads" :key="expression">
      <summary>{{ describeSpread(expression) }}</summary>
      <DiceOdds :expression="expression" />
    </details>
    <p class="how muted small">Type the dice alone, or leave it to the app.</p>
    <div class="totals">
      <FieldFrame
        v-for="(dice, index) in prompt.dice"
        :key="index"
        v-slot="{ control }"
        :label="nameOf(dice)"
        :error="submitted ? entries[index]?.problem : undefined"
      >
        <div class="row">
          <input
            v-model="typed[index]"
            v-bind="control"
            class="input"
            inputmode="numeric"
            autocomplete="off"
            data-first
            :placeholder="fields[index]?.range"
            :readonly="!fields[index]?.range"
            @input="submitted = false"
            @keydown.enter="onEnter($event, index)"
          />
          <span v-if="fields[index]?.rest" class="rigid strong"
            >{{ fields[index].rest
            }}<template v-if="entries[index]?.total != null && !entries[index].problem">
              = {{ entries[index].total }}</template
            ></span
          >
        </div>
      </FieldFrame>
    </div>
    <div class="buttons row">
      <AppButton variant="primary" :icon="Dices" title="Enter" @click="submit()">{{ verb }}</AppButton>
      <AppButton
        v-if="moreRolls"
        :icon="FastForward"
        title="Make this roll and those that follow (Shift+Enter)"
        @click="submit(true)"
        >Roll through</AppButton
      >
    </div>
  </div>
</template>

<style scoped>
.roll {
  gap: 10px;
}
.how {
  margin-bottom: calc(-1 * var(--space-2));
}
.totals {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
  gap: var(--space-2);
  align-items: end;
}
.totals:has([aria-invalid='true']) {
  align-items: start;
}
.totals,
.buttons {
  --control: 36px;
}
.buttons > :first-child {
  flex: 1;
}
</style>
