<script setup lang="ts">
import { fieldModels, NameField, NumberField } from '@renderer/core/ui'
import AddLine from './controls/AddLine.vue'
import FormulaField from './controls/FormulaField.vue'
import OrderedRows from '../forms/OrderedRows.vue'
import PartGroup from './controls/PartGroup.vue'
import { useEditor } from './editor'

const { system } = useEditor()
const strength = fieldModels(
  () => system.strength,
  (patch) => (system.strength = { ...system.strength, ...patch }),
)

function addLevel(label: string): void {
  const value = Math.max(0, ...strength.levels.map((level) => level.value)) + 1
  strength.levels = [...strength.levels, { label, value }]
}
</script>

<template>
  <PartGroup
    class="spaced"
    title="How strong a spirit is"
    about="Veil Checks, the odds map, sightings and conversion go by these. Give either, and the other follows."
  >
    <FormulaField
      v-model="strength.tier"
      label="Tier"
      path="strength.tier"
      tried
      hint="0 is the weakest spirit, and 5 is a royal one."
      placeholder="Follows from Hit Dice"
    />
    <FormulaField
      v-model="strength.hitDice"
      label="Hit Dice"
      path="strength.hitDice"
      tried
      placeholder="Follow from the tier"
    />
  </PartGroup>
  <PartGroup
    class="spaced"
    title="Strengths to generate"
    about="Weakest first. A field’s range reads the number as “strength”. With none, the generator offers 0 to 5."
  >
    <NameField v-model="strength.label" label="What your game calls strength" />
    <OrderedRows
      v-slot="{ item, at }"
      v-model="strength.levels"
      label="Strengths"
      :name-of="({ label, value }) => label || String(value)"
    >
      <NameField
        v-model="item.label"
        class="grow"
        optional
        hide-label
        :label="`Name of strength ${at + 1}`"
        :placeholder="`${strength.label} ${item.value}`"
      />
      <NumberField
        class="number rigid"
        decimals
        required
        hide-label
        :label="`Number of strength ${at + 1}`"
        :model-value="item.value"
        @update:model-value="item.value = $event ?? 0"
      />
    </OrderedRows>
    <AddLine label="Add a strength" placeholder="Add a strength, such as Lesser" @add="addLevel" />
  </PartGroup>
</template>

<style scoped>
.spaced > .field {
  margin-block: var(--space-1);
}
.number {
  width: 80px;
}
</style>
