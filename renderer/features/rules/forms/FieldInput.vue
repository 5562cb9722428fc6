<script setup lang="ts">
import { xor } from 'es-toolkit'
import { computed, ref } from 'vue'
import { diceProblem } from '@renderer/features/dice'
import { useCampaign } from '@renderer/core/storage'
import { CheckField, NumberField, SelectField, TextField } from '@renderer/core/ui'
import type { Json } from '@shared/campaign'
import { nameOf, storedName, type CataloguePick, type Choice, type Field } from '@shared/rules'
import { findCatalogue } from '@shared/systems'
import { labelWithUnit } from './fields'
import PicksField from './PicksField.vue'

const { field, value, hideLabel, check, optional } = defineProps<{
  field: Field
  value: Json | undefined
  hideLabel?: boolean
  /** A choice may be left blank. */
  optional?: boolean
  /** What is wrong with a value, if anything. A wrong one is pointed out and never emitted. */
  check: (value: Json) => string | undefined
}>()
const emit = defineEmits<{ set: [value: Json] }>()

const store = useCampaign()
const refusal = ref<string>()
const frame = computed(() => ({ label: labelWithUnit(field), hideLabel, hint: field.hint }))
const chosen = computed(() => (Array.isArray(value) ? value : []))

function refuse(next: Json): string | undefined {
  const wrong = check(next)
  return wrong && `${field.label} ${wrong}.`
}

const checkText = (text: string): string | undefined =>
  (field.type === 'dice' && diceProblem(text)) || refuse(text)

function set(next: Json): void {
  refusal.value = refuse(next)
  if (!refusal.value) emit('set', next)
}

function setText(text: string): void {
  const catalogue = findCatalogue(store.rules, field.catalogue)
  set(catalogue ? storedName(text, [catalogue], store.rules) : text)
}

/** A blank is offered where it is allowed, and a stored value stays listed even if it is not an option. */
function withStored(options: Choice[]): Choice[] {
  const stored = String(value ?? '')
  const extras = new Set([...(optional ? [''] : []), stored])
  for (const option of options) extras.delete(option.value)
  return [...[...extras].map((extra) => ({ value: extra, label: extra || '—' })), ...options]
}
</script>

<template>
  <div class="field-input" @focusout="refusal = undefined">
    <NumberField
      v-if="field.type === 'number'"
      v-bind="frame"
      decimals
      :min="field.min"
      :max="field.max"
      :refuse="refuse"
      :model-value="typeof value === 'number' ? value : null"
      @update:model-value="set"
    />
    <template v-else-if="field.type === 'flag'">
      <CheckField
        :label="field.label"
        :hide-label="hideLabel"
        :model-value="!!value"
        @update:model-value="set"
      />
      <p v-if="field.hint" class="muted small">{{ field.hint }}</p>
    </template>
    <SelectField
      v-else-if="field.type === 'choice'"
      v-bind="frame"
      :options="withStored(field.options)"
      :model-value="String(value ?? '')"
      @update:model-value="set"
    />
    <div v-else-if="field.type === 'choices'" role="group" :aria-label="field.label">
      <p v-if="!hideLabel" class="muted small">{{ field.label }}</p>
      <div class="choices">
        <CheckField
          v-for="option in field.options"
          :key="option.value"
          :label="option.label"
          :model-value="chosen.includes(option.value)"
          @update:model-value="set(xor(chosen, [option.value]))"
        />
      </div>
      <p v-if="field.hint" class="muted small">{{ field.hint }}</p>
    </div>
    <PicksField
      v-else-if="field.type === 'picks'"
      :field="field"
      :model-value="chosen as CataloguePick[]"
      @update:model-value="set"
    />
    <TextField
      v-else
      v-bind="frame"
      :multiline="field.type === 'paragraph'"
      :check="checkText"
      :model-value="nameOf(String(value ?? ''), store.rules)"
      @update:model-value="setText"
    />
    <p v-if="refusal" class="small text-danger" role="alert">{{ refusal }}</p>
  </div>
</template>

<style scoped>
.field-input {
  min-width: 0;
}
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(112px, 1fr));
  column-gap: var(--space-2);
}
</style>
