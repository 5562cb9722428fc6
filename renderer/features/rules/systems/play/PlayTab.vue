<script setup lang="ts">
import { CheckField, NameField } from '@renderer/core/ui'
import type { PoolDefinition } from '@shared/campaign'
import AddLine from '../controls/AddLine.vue'
import FormulaField from '../controls/FormulaField.vue'
import PartGroup from '../controls/PartGroup.vue'
import PartList from '../controls/PartList.vue'
import { useEditor } from '../editor'
import { named, splitAtEquals } from '../edits'
import { describeRoll } from '../wording'
import RollInputs from './RollInputs.vue'

const editor = useEditor()
const { sheet, opened } = editor

function addPool(typed: string): void {
  const [label, formula] = splitAtEquals(typed)
  const pool = { ...named(label, sheet.pools), formula: editor.stored(formula), refillsAtDawn: false }
  sheet.pools = [...sheet.pools, pool]
  opened.value = `${editor.side}.pools.${pool.key}`
}

function addRoll(typed: string): void {
  const [label, dice] = splitAtEquals(typed)
  const roll = { ...named(label, sheet.rolls), dice: editor.stored(dice) || '1d20' }
  sheet.rolls = [...sheet.rolls, { ...roll, type: 'against', target: '', among: [], degrees: [] }]
  opened.value = `${editor.side}.rolls.${roll.key}`
}

const describePool = ({ formula, refillsAtDawn }: PoolDefinition): string =>
  `${formula ? `= ${editor.shown(formula)}` : 'A tally'}${refillsAtDawn ? ', full again at dawn' : ''}`
</script>

<template>
  <PartGroup title="Pools" about="Points that are spent and lost. Each gets a counter at the Table.">
    <PartList
      v-slot="{ part, path }"
      v-model="sheet.pools"
      label="Pools"
      :path="`${editor.side}.pools`"
      :summary="describePool"
    >
      <NameField v-model="part.label" />
      <FormulaField
        v-model="part.formula"
        label="When full"
        :path="`${path}.formula`"
        tried
        placeholder="Leave it blank for a tally that starts at 0"
      />
      <CheckField v-model="part.refillsAtDawn" label="It is full again at dawn" />
    </PartList>
    <AddLine label="Add a pool" placeholder="Add a pool, such as Essence = Level * 4" @add="addPool" />
  </PartGroup>
  <PartGroup
    title="Rolls"
    about="Each is offered at the Table with its exact odds. The first three get buttons."
  >
    <PartList
      v-slot="{ part, path }"
      v-model="sheet.rolls"
      label="Rolls"
      :path="`${editor.side}.rolls`"
      :summary="(roll) => describeRoll(roll, (formula) => editor.shown(formula))"
    >
      <RollInputs :models="part" :path="path" />
    </PartList>
    <AddLine label="Add a roll" placeholder="Add a roll, such as Strike = 1d20 + Level" @add="addRoll" />
  </PartGroup>
</template>
