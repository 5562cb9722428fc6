<script setup lang="ts">
import { partition } from 'es-toolkit'
import { computed } from 'vue'
import { FieldsForm } from '@renderer/features/rules'
import { StatValue, type Override } from '@renderer/features/statblock'
import { useCampaign } from '@renderer/core/storage'
import TextField from '@renderer/core/ui/fields/TextField.vue'
import type { Being, Sheet } from '@shared/campaign'
import { derivedRow, entryChoices, isSpirit, nameOf, type RuleSystem } from '@shared/rules'
import { findSystem } from '@shared/systems'
import { sheetRulesOf } from '../beings'
import BuildProblems from './BuildProblems.vue'
import { editedSheet } from '../edits'
import { useBeingEdits } from './useBeingEdits'

const { being, system, sheet } = defineProps<{
  being: Being
  system: RuleSystem
  sheet: Sheet
  onOverride: Override
}>()

const store = useCampaign()
const { setSheet } = useBeingEdits(() => being)

const kinds = computed(() => system.spirit.kinds)
const kind = computed(() => kinds.value.find(store.rules, sheet.kind))
const sheetRules = computed(() => sheetRulesOf(being, system))
const derived = computed(() => sheetRules.value.derive(sheet, store.rules))

/**
 * A spirit's derived values go after the leading fields, where they can be watched while those are typed.
 * A mortal is copied in from a finished character sheet, so nothing comes between its fields.
 */
const form = computed(() => {
  const fields = sheetRules.value.form(sheet, store.rules)
  const [leading, rest] = partition(
    fields,
    ({ group, type }) => !isSpirit(being) || (group === fields[0]?.group && type !== 'picks'),
  )
  return { leading, rest }
})

const change = (patch: Partial<Sheet>): void =>
  setSheet(`Edit the ${system.name} sheet`, system, () => editedSheet(sheet, patch))
const values = computed({ get: () => sheet.fields, set: (fields) => change({ fields }) })

function finishTyping(): void {
  const fields = sheetRules.value.withTypedHomebrew?.(sheet.fields, store.rules)
  if (fields && fields !== sheet.fields) change({ fields })
}
</script>

<template>
  <div class="stack gap-3" @focusout="finishTyping" @keyup.enter="finishTyping">
    <p v-if="sheet.convertedFrom" class="notice info">
      Converted from {{ findSystem(store.rules, sheet.convertedFrom)?.name ?? 'another system' }}. Edit
      anything to make it your own.
    </p>
    <TextField
      v-if="isSpirit(being)"
      :label="`Kind in ${system.name}`"
      :suggestions="entryChoices(kinds, store.rules).map(({ label }) => label)"
      :hint="
        kind?.description ??
        (system.definition
          ? undefined
          : 'One from the rules brings its formulas. Any other word will do too.')
      "
      :model-value="kind ? kinds.labelOf(store.rules, kind) : nameOf(sheet.kind, store.rules)"
      @update:model-value="change({ kind: kinds.named(store.rules, $event)?.id ?? $event })"
    />
    <p v-else-if="system.definition && form.leading.length + derived.length === 0" class="muted">
      {{ system.name }} has no fields for mortals yet. Edit it under Rules, and choose Mortals.
    </p>
    <FieldsForm v-model="values" :fields="form.leading" :schema="sheetRules.schema" />
    <div v-if="derived.length" class="card padded-evenly" role="group" aria-label="Derived values">
      <dl>
        <div v-for="value in derived" :key="value.key">
          <dt class="muted">{{ value.label }}</dt>
          <dd><StatValue :row="derivedRow(value)" :on-override="onOverride" /></dd>
        </div>
      </dl>
      <div class="row">
        <p class="muted small grow">Select a value to explain or override it.</p>
        <slot />
      </div>
    </div>
    <BuildProblems :sheet-rules="sheetRules" :sheet="sheet" />
    <FieldsForm
      v-if="form.rest.length > 0"
      v-model="values"
      :fields="form.rest"
      :schema="sheetRules.schema"
    />
  </div>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
  gap: 0 var(--space-5);
  margin-bottom: var(--space-2);
}
dl > div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-2);
  min-height: 24px;
}
dd {
  text-align: right;
  font-weight: 600;
}
</style>
