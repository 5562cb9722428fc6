<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { AppButton, AppMenu, catchFocus } from '@renderer/core/ui'
import type { Effect, Id } from '@shared/campaign'
import { EFFECT_KINDS } from './effect-kinds'
import EffectFields from './EffectFields.vue'

/** A new effect starts on the step's place and the plot's spirit. */
const { locationId, spiritId } = defineProps<{ locationId: Id | null; spiritId: Id | null }>()
const effects = defineModel<Effect[]>({ required: true })

const root = useTemplateRef('root')
const adder = useTemplateRef('adder')

const blanks = computed((): Effect[] => [
  { kind: 'veil', locationId, amount: -2, duration: null, fading: false },
  { kind: 'move', spiritId, locationId },
  { kind: 'attitude', spiritId, attitude: 'hostile' },
  { kind: 'crossing', crossingId: null },
  { kind: 'clue', clueId: null },
])
const menu = computed(() =>
  blanks.value.map((blank) => ({ ...EFFECT_KINDS[blank.kind], run: () => add(blank) })),
)

async function add(effect: Effect): Promise<void> {
  effects.value = [...effects.value, effect]
  await nextTick()
  root.value?.querySelector<HTMLElement>('fieldset:last-of-type input')?.focus()
}

function remove(index: number): void {
  effects.value = effects.value.toSpliced(index, 1)
  catchFocus(adder)
}
</script>

<template>
  <div ref="root" class="stack">
    <fieldset
      v-for="(effect, index) in effects"
      :key="`${index}/${effect.kind}`"
      class="row align-start line-above"
      :aria-label="EFFECT_KINDS[effect.kind].label"
    >
      <component :is="EFFECT_KINDS[effect.kind].icon" class="beside-field muted" :size="15" />
      <EffectFields
        class="grow"
        :model-value="effect"
        @update:model-value="effects = effects.with(index, $event)"
      />
      <AppButton class="beside-field" :icon="X" label="Remove this effect" @click="remove(index)" />
    </fieldset>
    <AppMenu :items="menu">
      <AppButton ref="adder" class="self-start" variant="ghost" :icon="Plus">Add an effect</AppButton>
    </AppMenu>
  </div>
</template>

<style scoped>
fieldset {
  margin: 0;
  padding: var(--space-2) 0 0;
  border-width: 1px 0 0;
}
.beside-field {
  height: var(--control);
  margin-top: 20px;
}
</style>
