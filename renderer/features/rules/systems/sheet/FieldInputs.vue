<script setup lang="ts">
import { uniqBy } from 'es-toolkit'
import { computed, onMounted, useTemplateRef, type ComponentPublicInstance } from 'vue'
import { CheckField, NameField, NumberField, SelectField, TagsField } from '@renderer/core/ui'
import { FIELD_TYPES, type FieldDefinition } from '@shared/campaign'
import { changeField, labelProblem } from '@shared/systems/defined'
import FormulaField from '../controls/FormulaField.vue'
import KeyChips from '../controls/KeyChips.vue'
import { useEditor } from '../editor'
import { retyped } from '../edits'
import { NO_SECTION, placesOf, TYPE_NAMES } from '../wording'
import ChoiceRows from './ChoiceRows.vue'

const props = defineProps<{ models: FieldDefinition; path: string }>()

const TYPES = FIELD_TYPES.map((value) => ({ value, label: TYPE_NAMES[value] }))

const editor = useEditor()
const place = useTemplateRef<ComponentPublicInstance>('place')
const field = computed(() => props.models)
const isNumeric = computed(() => ['number', 'figure'].includes(field.value.type))
const hasRange = computed(() => ['number', 'list'].includes(field.value.type))
const places = computed(() =>
  uniqBy([...placesOf(editor.sheet), { value: field.value.place, label: NO_SECTION }], ({ value }) => value),
)

const retype = (type: FieldDefinition['type']): void =>
  editor.save(changeField(editor.definition, editor.side, field.value.key, retyped(field.value, type)))

// A field that is shown somewhere else moves there in the editor too, which drops the focus.
onMounted(() => document.activeElement === document.body && place.value?.$el.querySelector('select').focus())
</script>

<template>
  <div class="columns">
    <NameField
      v-model="field.label"
      :refuse="(label) => labelProblem(editor.sheet.fields, label, field.key)"
    />
    <SelectField :model-value="field.type" label="Holds" :options="TYPES" @update:model-value="retype" />
    <SelectField ref="place" v-model="field.place" label="Shown in" :options="places" />
  </div>
  <ChoiceRows v-if="field.type === 'choice'" v-model="field.options" :field-key="field.key" />
  <FormulaField
    v-if="field.type === 'figure'"
    v-model="field.formula"
    label="Formula"
    :path="`${path}.formula`"
    tried
    placeholder="Such as 10 + Might / 2"
  />
  <div v-else class="columns">
    <FormulaField
      v-model="field.from"
      :label="field.type === 'list' ? 'Powers drawn, from' : hasRange ? 'Generated from' : 'Generated as'"
      :path="`${path}.from`"
      :extra="['strength']"
      :placeholder="
        hasRange ? 'Such as strength + 1' : field.type === 'choice' ? 'Drawn by lot' : 'Left blank'
      "
    />
    <FormulaField
      v-if="hasRange"
      v-model="field.to"
      label="Up to"
      :path="`${path}.to`"
      :extra="['strength']"
    />
  </div>
  <p v-if="field.type === 'number'" class="muted small">
    Here, “strength” is the {{ editor.definition.strength.label }} that you ask the generator for.
  </p>
  <CheckField
    v-if="field.type === 'list'"
    v-model="field.abilities"
    label="These are things that it can do: show them at the Table"
  />
  <details :open="Boolean(editor.problemAt(`${path}.shownIf`)) || undefined">
    <summary class="muted small">More settings</summary>
    <div class="more stack gap-3">
      <div v-if="isNumeric" class="columns">
        <template v-if="field.type === 'number'">
          <NumberField v-model="field.min" decimals label="At least" :max="field.max ?? undefined" />
          <NumberField v-model="field.max" decimals label="At most" :min="field.min ?? undefined" />
        </template>
        <NameField v-model="field.unit" optional label="Written after it" placeholder="Such as %" />
      </div>
      <CheckField v-if="isNumeric" v-model="field.signed" label="Show its plus, as in +2" />
      <template v-if="field.type === 'list'">
        <NameField
          v-model="field.amount"
          optional
          label="Each item has a number, called"
          placeholder="Such as Bonus"
        />
        <CheckField
          v-if="field.place === 'lines'"
          v-model="field.spread"
          label="Give each item its own line"
        />
      </template>
      <KeyChips
        v-model="field.beside"
        label="In brackets after it"
        :fields="editor.fieldsInUse.filter(({ key }) => key !== field.key)"
      />
      <FormulaField
        v-model="field.shownIf"
        label="Shown only if"
        :path="`${path}.shownIf`"
        placeholder="Always"
      />
      <div v-if="field.type !== 'figure'" class="columns">
        <NameField v-model="field.group" optional label="Heading on the sheet" />
        <NameField v-model="field.hint" optional label="Hint on the sheet" />
      </div>
      <TagsField v-model="field.spellings" label="Other names for it in books and spreadsheets" />
    </div>
  </details>
</template>

<style scoped>
.more {
  padding-top: var(--space-2);
}
</style>
