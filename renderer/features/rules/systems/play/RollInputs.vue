<script setup lang="ts">
import { computed } from 'vue'
import { CheckField, NameField, SelectField } from '@renderer/core/ui'
import { ROLL_TYPES, type RollDefinition } from '@shared/campaign'
import AddLine from '../controls/AddLine.vue'
import FormulaField from '../controls/FormulaField.vue'
import KeyChips from '../controls/KeyChips.vue'
import OrderedRows from '../../forms/OrderedRows.vue'
import { useEditor } from '../editor'
import { splitAtEquals } from '../edits'
import { ROLL_NAMES } from '../wording'
import RollOdds from './RollOdds.vue'

const props = defineProps<{ models: RollDefinition; path: string }>()

const TYPES = ROLL_TYPES.map((value) => ({ value, label: ROLL_NAMES[value].name }))
/** A first guess at whether a new result is a failure. */
const SOUNDS_BAD = /fail|fumble|botch|disaster|miss/i

const editor = useEditor()
const roll = computed(() => props.models)
const extra = computed(() => (roll.value.among.length > 0 ? ['chosen'] : []))

function addDegree(typed: string): void {
  const [label, formula] = splitAtEquals(typed)
  const fails = SOUNDS_BAD.test(label)
  roll.value.degrees = [...roll.value.degrees, { label, formula: editor.stored(formula), fails }]
}
</script>

<template>
  <div class="columns">
    <NameField v-model="roll.label" />
    <SelectField v-model="roll.type" label="Kind of roll" :options="TYPES" />
  </div>
  <div class="columns">
    <FormulaField
      v-model="roll.dice"
      label="Dice"
      :path="`${path}.dice`"
      :extra="extra"
      :hint="roll.type === 'successes' ? 'For a d10 to each level, write dice(Level, 10).' : undefined"
    />
    <FormulaField
      v-if="roll.type !== 'total'"
      v-model="roll.target"
      :label="ROLL_NAMES[roll.type].target"
      :path="`${path}.target`"
      :extra="extra"
      placeholder="Ask each time"
    />
  </div>
  <KeyChips
    v-model="roll.among"
    label="Offer a pick of fields, which formulas read as “chosen”"
    :fields="editor.fieldsInUse"
  />
  <div v-if="roll.type === 'against' || roll.type === 'under'">
    <OrderedRows
      v-slot="{ item, at }"
      v-model="roll.degrees"
      label="Other results"
      :name-of="({ label }) => label"
    >
      <NameField v-model="item.label" class="grow" hide-label :label="`Result ${at + 1}`" />
      <FormulaField
        v-model="item.formula"
        class="grow"
        hide-label
        :label="`Number for ${item.label}`"
        :path="`${path}.degrees.${at}`"
        :extra="['target', ...extra]"
      />
      <CheckField v-model="item.fails" label="A failure" />
    </OrderedRows>
    <AddLine
      label="Add a result"
      :placeholder="`Add a result, such as Triumph = ${roll.type === 'under' ? 'target / 5' : 'target + 10'}`"
      @add="addDegree"
    />
  </div>
  <RollOdds
    v-if="editor.sample.value && !editor.problemAt(path)"
    :roll-key="roll.key"
    :sheet="editor.sample.value"
  />
</template>
