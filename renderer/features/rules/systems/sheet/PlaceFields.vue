<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import type { FieldDefinition } from '@shared/campaign'
import { labelProblem, removeField } from '@shared/systems/defined'
import AddLine from '../controls/AddLine.vue'
import PartList from '../controls/PartList.vue'
import { useEditor } from '../editor'
import { splitAtEquals, withPartsReplaced, withTypedField } from '../edits'
import { describeField } from '../wording'
import FieldInputs from './FieldInputs.vue'

const { place } = defineProps<{ place: string; title: string; example?: string }>()

const store = useCampaign()
const editor = useEditor()

const fields = computed({
  get: () => editor.fieldsInUse.filter((field) => field.place === place),
  set: (changed) => (editor.sheet.fields = withPartsReplaced(editor.sheet.fields, changed)),
})

const add = (typed: string): void => editor.save(withTypedField(editor.definition, editor.side, place, typed))

function remove({ key, label }: FieldDefinition): void {
  editor.save(removeField(editor.definition, editor.side, key))
  showToast({ message: `Removed ${label}. Sheets keep what they had in it.`, action: store.undoAction() })
}
</script>

<!-- The fields that a statblock shows in one place. -->
<template>
  <div>
    <PartList
      v-slot="{ part, path }"
      v-model="fields"
      :label="title"
      :path="`${editor.side}.fields`"
      :summary="(field) => describeField(field, (formula) => editor.shown(formula))"
      @remove="remove"
    >
      <FieldInputs :models="part" :path="path" />
    </PartList>
    <AddLine
      v-if="example"
      :label="`Add a field to ${title}`"
      :placeholder="`Add a field, such as ${example}`"
      :refuse="(typed) => labelProblem(editor.sheet.fields, splitAtEquals(typed)[0])"
      @add="add"
    />
  </div>
</template>
