<script setup lang="ts">
import { Trash2, X } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { useCampaign } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import { asGesture } from '@renderer/ui/gesture'
import InspectorPanel from '@renderer/ui/InspectorPanel.vue'
import PanelSection from '@renderer/ui/PanelSection.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { Homebrew } from '@shared/campaign'
import type { Catalogue } from '@shared/rules'
import { detachHomebrew, newEntryName } from './edits'
import FieldsForm from './FieldsForm.vue'

const { catalogue, record } = defineProps<{ catalogue: Catalogue; record: Homebrew }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const nameField = useTemplateRef('nameField')

const update = (patch: Partial<Homebrew>): unknown =>
  store.edit(`Edit ${catalogue.noun}`, (draft) => draft.update('homebrew', record.id, patch))

function remove(): void {
  asGesture({}, () => {
    store.edit(`Delete ${catalogue.noun}`, (draft) => detachHomebrew(draft, record))
    store.discard('homebrew', [record.id])
  })
  emit('close')
}

onMounted(() => record.name === newEntryName(catalogue) && nameField.value?.querySelector('input')?.select())
</script>

<template>
  <InspectorPanel :label="`Homebrew ${catalogue.noun}`">
    <PanelSection :title="`Homebrew ${catalogue.noun}`">
      <template #actions>
        <AppButton variant="ghost" :icon="Trash2" :label="`Delete this ${catalogue.noun}`" @click="remove" />
        <AppButton variant="ghost" :icon="X" label="Close" @click="emit('close')" />
      </template>
      <div ref="nameField">
        <TextField
          label="Name"
          required
          :model-value="record.name"
          @update:model-value="update({ name: $event })"
        />
      </div>
      <TextField
        label="Description"
        multiline
        :model-value="record.description"
        @update:model-value="update({ description: $event })"
      />
      <FieldsForm
        :fields="catalogue.form(store.rules, catalogue.find(store.rules, record.id))"
        :schema="catalogue.schema"
        :model-value="record.fields"
        @update:model-value="update({ fields: $event })"
      />
    </PanelSection>
  </InspectorPanel>
</template>
