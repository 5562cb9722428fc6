<script setup lang="ts">
import { NameField } from '@renderer/core/ui'
import type { LookupDefinition } from '@shared/campaign'
import { counted } from '@shared/base/text'
import AddLine from './controls/AddLine.vue'
import OrderedRows from '../forms/OrderedRows.vue'
import PartGroup from './controls/PartGroup.vue'
import PartList from './controls/PartList.vue'
import { useEditor } from './editor'
import { named, rowsFrom } from './edits'

const editor = useEditor()
const { system, opened } = editor

function add(label: string): void {
  const table = { ...named(label, system.tables), rows: [] }
  system.tables = [...system.tables, table]
  opened.value = `tables.${table.key}`
}

const addRows = (table: LookupDefinition, text: string): unknown =>
  (table.rows = [...table.rows, ...rowsFrom(text)])

function pasteRows(table: LookupDefinition, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  if (!/[\t\n]/.test(text.trim())) return
  event.preventDefault()
  addRows(table, text)
}

const usage = ({ key }: LookupDefinition): string => editor.shown(`${key}(…)`)
</script>

<template>
  <PartGroup
    title="Look-up tables"
    about="A formula reads one by its name, as in Damage(Might). A word finds its own row, and a number the last row that it reaches."
  >
    <PartList
      v-slot="{ part, path }"
      v-model="system.tables"
      label="Look-up tables"
      path="tables"
      :summary="(table) => `${usage(table)} · ${counted(table.rows.length, 'row')}`"
    >
      <NameField v-model="part.label" />
      <div>
        <p class="muted small">Rows: a word, or the number that each starts from, and what it gives</p>
        <OrderedRows
          v-slot="{ item, at }"
          v-model="part.rows"
          label="Rows"
          :name-of="(_, at) => `row ${at + 1}`"
        >
          <NameField v-model="item.when" class="grow" optional hide-label :label="`Row ${at + 1} is for`" />
          <NameField v-model="item.value" class="grow" optional hide-label :label="`Row ${at + 1} gives`" />
        </OrderedRows>
        <AddLine
          label="Add a row"
          placeholder="Add a row, such as 5 = 1d6, or paste two columns"
          @add="addRows(part, $event)"
          @paste="pasteRows(part, $event)"
        />
      </div>
      <p v-if="editor.problemAt(path)" class="small text-danger" role="alert">{{ editor.problemAt(path) }}</p>
    </PartList>
    <AddLine label="Add a table" placeholder="Add a table, such as Damage" @add="add" />
  </PartGroup>
</template>
