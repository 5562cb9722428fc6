<script setup lang="ts">
import { Dices, Lock } from '@lucide/vue'
import { xor } from 'es-toolkit'
import { computed, ref } from 'vue'
import { AppButton, AppForm } from '@renderer/core/ui'
import type { Asking } from '@shared/play'
import type { Option, Prompt } from '@shared/rules'
import { fold, formatNumber } from '@shared/base/text'
import { useProcedure } from './procedure-store'

/** Up to this many options are picked by their number. More get a filter. */
const MOST_NUMBERED = 9
const MOST_LISTED = 40

const { prompt, after } = defineProps<{
  prompt: Extract<Prompt, { kind: 'choice' | 'several' }>
  after: Asking['after']
}>()

const procedure = useProcedure()
const query = ref('')
const ticked = ref<string[]>([])

const long = computed(() => prompt.options.length > MOST_NUMBERED)
const matches = computed(() => {
  const wanted = fold(query.value)
  return wanted
    ? prompt.options.filter(({ label, hint = '' }) => fold(`${label} ${hint}`).includes(wanted))
    : prompt.options
})
const leadingToRolls = computed(() =>
  prompt.kind === 'choice' && !long.value
    ? prompt.options.filter(({ value }) => needsNoDecision(after(value)))
    : [],
)

const needsNoDecision = (next: Prompt | null): boolean =>
  next?.kind === 'roll' || (next?.kind === 'choice' && !!next.usual)

function pick({ value }: Option, quick?: true): void {
  if (prompt.kind === 'choice') procedure.answer(value, { quick })
  else ticked.value = xor(ticked.value, [value])
}

function onKey(event: KeyboardEvent): void {
  const controls = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>('[data-first]')]
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  const plain = !long.value && !event.ctrlKey && !event.metaKey && !event.altKey
  const numbered = plain ? prompt.options[Number(event.key) - 1] : undefined
  if (move) controls.at((controls.indexOf(event.target as HTMLElement) + move) % controls.length)?.focus()
  else if (numbered) pick(numbered)
  else return
  event.preventDefault()
}
</script>

<template>
  <AppForm class="stack" @keydown="onKey" @submit="procedure.answer([...ticked])">
    <input
      v-if="long"
      v-model="query"
      class="input"
      aria-label="Filter the choices"
      placeholder="Type to filter, then Enter"
      data-first
      @keydown.enter.prevent="matches[0] && pick(matches[0])"
    />
    <ul class="options plain-list" :class="{ long }" :aria-label="prompt.label">
      <li v-for="(option, index) in matches.slice(0, MOST_LISTED)" :key="option.value" class="row gap-1">
        <component
          :is="prompt.kind === 'choice' ? 'button' : 'label'"
          class="option item"
          :class="{ barred: option.barred }"
          v-bind="
            prompt.kind === 'choice' ? { type: 'button', 'data-first': '', onClick: () => pick(option) } : {}
          "
        >
          <input
            v-if="prompt.kind === 'several'"
            v-model="ticked"
            type="checkbox"
            :value="option.value"
            data-first
          />
          <Lock v-if="option.barred" class="muted" :size="14" />
          <span class="grow">
            {{ option.label }}
            <span v-if="option.barred || option.hint" class="muted small block">{{
              option.barred ?? option.hint
            }}</span>
          </span>
          <span v-if="prompt.kind === 'choice' && prompt.usual === option.value" class="chip">usual</span>
          <kbd v-if="!long" aria-hidden="true">{{ index + 1 }}</kbd>
        </component>
        <AppButton
          v-if="leadingToRolls.includes(option)"
          :icon="Dices"
          :label="`Choose and roll: ${option.label}`"
          @click="pick(option, true)"
        />
      </li>
    </ul>
    <p v-if="matches.length === 0" class="muted">Nothing matches.</p>
    <p v-else-if="matches.length > MOST_LISTED" class="muted">
      Type to narrow down {{ formatNumber(matches.length) }}.
    </p>
    <template v-if="prompt.kind === 'several'">
      <p class="muted small">Tick {{ prompt.min ? `at least ${prompt.min}` : `up to ${prompt.max}` }}.</p>
      <AppButton variant="primary" type="submit">Continue</AppButton>
    </template>
  </AppForm>
</template>

<style scoped>
.options {
  display: grid;
  gap: var(--space-1);
}
.long {
  max-height: 46vh;
  overflow: auto;
}
.option {
  min-height: 34px;
  padding: var(--space-1) var(--space-2);
  border: 1px solid var(--border);
  font-size: 0.875rem;
}
.barred {
  border-style: dashed;
}
.option:focus-within {
  border-color: var(--accent);
}
.option:not(:hover) {
  background: var(--raised);
}
</style>
