<script setup lang="ts">
import { NameField } from '@renderer/core/ui'
import type { FieldDefinition } from '@shared/campaign'
import { renameChoice } from '@shared/systems/defined'
import AddLine from '../controls/AddLine.vue'
import OrderedRows from '../../forms/OrderedRows.vue'
import { useEditor } from '../editor'
import { named } from '../edits'

const { fieldKey } = defineProps<{ fieldKey: string }>()
const options = defineModel<FieldDefinition['options']>({ required: true })

const editor = useEditor()

const rename = (key: string, label: string): void =>
  editor.save(renameChoice(editor.definition, editor.side, fieldKey, key, label))

const add = (label: string): unknown =>
  (options.value = [...options.value, { ...named(label, options.value), value: '' }])
</script>

<template>
  <div>
    <p class="muted small">Choices, and what each is worth in a formula</p>
    <OrderedRows
      v-slot="{ item, at }"
      v-model="options"
      label="Choices"
      :name-of="({ label, key }) => label || key"
    >
      <NameField
        :model-value="item.label"
        class="grow"
        optional
        hide-label
        :label="`Choice ${at + 1}`"
        :placeholder="item.key"
        waits
        @update:model-value="rename(item.key, $event)"
      />
      <NameField
        v-model="item.value"
        class="grow"
        optional
        hide-label
        :label="`Worth of ${item.label}`"
        :placeholder="`Worth “${item.label}”`"
      />
    </OrderedRows>
    <AddLine label="Add a choice" placeholder="Add a choice" @add="add" />
  </div>
</template>
