<script setup lang="ts" generic="R extends AnyRecord">
import { computed, ref } from 'vue'
import { RevealField } from '@renderer/features/players'
import { useCampaign } from '@renderer/core/storage'
import { CheckField, NumberField, SelectField, TagsField, TextField } from '@renderer/core/ui'
import { fieldOf, TABLES, type AnyRecord, type TableName } from '@shared/campaign'
import type { RevealableTable } from '@shared/players/edition'

const { table, record, name, action } = defineProps<{
  table: TableName
  record: R
  /** The field's key. */
  name: keyof R & string
  /** What Undo calls the edit, if not by the field's label. */
  action?: string
}>()

const store = useCampaign()
const field = computed(() => fieldOf(table, name))
const value = computed({
  get: () => Reflect.get(record as object, name),
  set: (next) =>
    store.edit(action ?? `Edit ${field.value.label.toLowerCase()}`, (draft) =>
      draft.update(table, record.id, { [name]: next }),
    ),
})
/** Counting a name's links reads every text in the campaign, so it is left until the GM may type. */
const entered = ref(false)
</script>

<!-- Edits one field of a record, with the input that its descriptor calls for. -->
<template>
  <RevealField
    v-if="name === 'revealed'"
    v-model="value"
    :record="{ table: table as RevealableTable, id: record.id }"
  />
  <CheckField v-else-if="field.type === 'flag'" v-model="value" :label="field.label" />
  <TagsField
    v-else-if="field.type === 'tags'"
    v-model="value"
    :label="field.label"
    :quiet="name === 'aliases'"
  />
  <NumberField
    v-else-if="field.type === 'number'"
    v-model="value"
    decimals
    :label="field.label"
    :required="!field.optional"
  />
  <SelectField
    v-else-if="field.type === 'choice'"
    v-model="value"
    :label="field.label"
    :options="field.optional ? [{ value: null, label: 'None' }, ...field.options] : field.options"
  />
  <TextField
    v-else
    v-model="value"
    :label="field.label"
    :multiline="field.type === 'paragraph'"
    :required="field.type === 'name'"
    :waits="
      entered && field.type === 'name' && 'linkRank' in TABLES[table] && store.links().isMuchLinked(value)
    "
    @focusin="entered = true"
  />
</template>
