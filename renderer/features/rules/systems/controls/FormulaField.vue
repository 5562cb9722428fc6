<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { FieldFrame } from '@renderer/core/ui'
import { useTyping } from '@renderer/core/ui/fields/typing'
import { plainRow } from '@shared/rules'
import { tryFormula } from '@shared/systems/defined/sample'
import { useEditor } from '../editor'
import FormulaHelp from './FormulaHelp.vue'

const {
  label,
  path,
  tried,
  extra = [],
} = defineProps<{
  label: string
  /** Where it is in the definition, as its problems name it. */
  path: string
  hideLabel?: boolean
  hint?: string
  placeholder?: string
  /** Names that only this formula may read. */
  extra?: string[]
  /** Says what it comes to in the preview. */
  tried?: boolean
}>()
const formula = defineModel<string>({ required: true })

const editor = useEditor()
const input = useTemplateRef('input')
const trial = computed(() => {
  const sample = editor.sample.value
  return tried && sample ? tryFormula(editor.definition, editor.side, formula.value, sample) : undefined
})
const problem = computed(() => editor.problemAt(path) ?? trial.value?.problem)
const result = computed(() => {
  const value = trial.value?.value ?? null
  return value === null ? '' : `In the preview it comes to ${plainRow('', value).value}.`
})

// A wrong formula is stored too, since it may name a field that the GM is about to add.
const { shown, type, leave } = useTyping(
  {
    live: true,
    label: () => label,
    stored: () => editor.shown(formula.value),
    store: (text) => (formula.value = editor.stored(text)),
    check: () => undefined,
  },
  null,
)

async function insert(text: string): Promise<void> {
  const field = input.value
  if (!field) return
  const start = field.selectionStart
  const caret = start + text.length - Number(text.endsWith('()'))
  type(shown.value.slice(0, start) + text + shown.value.slice(field.selectionEnd))
  await nextTick()
  field.focus()
  field.setSelectionRange(caret, caret)
}
</script>

<template>
  <FieldFrame
    v-slot="{ control }"
    :label="label"
    :hide-label="hideLabel"
    :hint="[hint, result].join(' ').trim()"
    :error="problem"
  >
    <div class="formula">
      <textarea
        ref="input"
        v-bind="control"
        class="input"
        rows="1"
        spellcheck="false"
        :value="shown"
        :placeholder="placeholder"
        @input="type(input?.value ?? '')"
        @keydown.enter.prevent
        @blur="leave"
      />
      <FormulaHelp class="help" :label="label" :extra="extra" @insert="insert" />
    </div>
  </FieldFrame>
</template>

<style scoped>
.formula {
  position: relative;
}
textarea.input {
  min-height: var(--control);
  max-height: 9em;
  padding-right: var(--control);
}
.help {
  position: absolute;
  top: 0;
  right: 0;
}
</style>
