<script setup lang="ts">
import { Plus, RotateCcw, X } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import type { Json, JsonFields } from '@shared/campaign'
import type { Field, HouseTable } from '@shared/rules'
import { setHouseRows } from './edits'
import FieldInput from './forms/FieldInput.vue'
import { schemaProblem, describeValue, labelWithUnit } from './forms/fields'

const { table } = defineProps<{ table: HouseTable; titled?: boolean }>()

const store = useCampaign()
const rows = computed(() => table.rows(store.rules))
const changed = computed(() => table.id in store.rules.house)

const save = (verb: string, next: JsonFields[]): void =>
  store.edit(`${verb} “${table.title}”`, (draft) => setHouseRows(draft, table, next))

const withCell = (at: number, { key }: Field, value: Json): JsonFields[] =>
  rows.value.with(at, { ...rows.value[at], [key]: value })

const rowName = (at: number): string => String(rows.value[at]?.[table.heading ?? ''] ?? `row ${at + 1}`)

/** The default of a cell that differs from it. Only rows with headings keep their places. */
function replacedDefault(at: number, column: Field): string | undefined {
  const [now, usual] = [rows.value, table.defaults].map((each) =>
    describeValue(column, each[at]?.[column.key], store.rules),
  )
  return table.heading && now !== usual ? usual : undefined
}
</script>

<template>
  <div class="card stack padded">
    <div class="row wrap">
      <h3 v-if="titled">{{ table.title }}</h3>
      <span class="chip" :class="{ 'text-warning': changed }">{{
        changed ? 'Changed for this campaign' : 'House default'
      }}</span>
      <span class="grow" />
      <AppButton :icon="RotateCcw" :disabled="!changed" @click="save('Reset', table.defaults)"
        >Reset</AppButton
      >
    </div>
    <p class="muted">{{ table.about }}</p>
    <div class="scroller">
      <table class="data-table" :aria-label="table.title">
        <thead>
          <tr>
            <th v-for="column in table.columns" :key="column.key" scope="col">{{ labelWithUnit(column) }}</th>
            <td v-if="!table.heading" />
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, at) in rows" :key="at">
            <template v-for="column in table.columns" :key="column.key">
              <th v-if="column.key === table.heading" scope="row">
                {{ upperFirst(describeValue(column, row[column.key], store.rules)) }}
              </th>
              <td v-else :class="column.type">
                <FieldInput
                  hide-label
                  :field="{ ...column, label: `${column.label} (${rowName(at)})`, hint: undefined }"
                  :value="row[column.key]"
                  :check="(value) => schemaProblem(table.schema, withCell(at, column, value))"
                  @set="save('Edit', withCell(at, column, $event))"
                />
                <p v-if="replacedDefault(at, column)" class="small text-warning">
                  Default: {{ replacedDefault(at, column) }}
                </p>
              </td>
            </template>
            <td v-if="!table.heading" class="remove">
              <AppButton
                :icon="X"
                :label="`Remove ${rowName(at)}`"
                :disabled="rows.length === 1"
                @click="save('Remove a row from', rows.toSpliced(at, 1))"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <div v-if="!table.heading">
      <AppButton :icon="Plus" @click="save('Add a row to', [...rows, ...rows.slice(-1)])"
        >Add a row</AppButton
      >
    </div>
  </div>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}
tbody th {
  color: inherit;
  font-size: inherit;
}
td {
  vertical-align: top;
}
thead th {
  vertical-align: bottom;
}
.number {
  width: 112px;
}
.remove {
  width: 0;
}
</style>
