<script setup lang="ts">
import { Trash2, Unlink, X } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { RecordInput } from '@renderer/features/records'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, InspectorPanel, PanelSection } from '@renderer/core/ui'
import { asGesture } from '@renderer/core/ui/gesture'
import type { Homebrew } from '@shared/campaign'
import type { Catalogue } from '@shared/rules'
import { detachHomebrew, detachInTrash, namesakeLinks } from '@shared/systems'
import { counted } from '@shared/base/text'
import { newEntryName } from './edits'
import FieldsForm from './forms/FieldsForm.vue'

const { catalogue, record } = defineProps<{ catalogue: Catalogue; record: Homebrew }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const nameField = useTemplateRef('nameField')

const base = computed(() => catalogue.find(store.rules, record.basedOn))
const links = computed(() => namesakeLinks(store.campaign, record))

const link = (): void => store.edit(`Link ${record.name}`, (draft) => draft.apply(links.value))

const update = (patch: Partial<Homebrew>): unknown =>
  store.edit(`Edit ${catalogue.noun}`, (draft) => draft.update('homebrew', record.id, patch))

function remove(): void {
  asGesture({}, () => {
    store.edit(`Delete ${catalogue.noun}`, (draft) => detachInTrash(draft, record))
    store.discard('homebrew', [record.id], (draft) => detachHomebrew(draft, record))
  })
  emit('close')
}

onMounted(() => record.name === newEntryName(catalogue) && nameField.value?.querySelector('input')?.select())
</script>

<template>
  <InspectorPanel :label="`Homebrew ${catalogue.noun}`">
    <PanelSection :title="`Homebrew ${catalogue.noun}`">
      <template #actions>
        <AppButton :icon="Trash2" :label="`Delete this ${catalogue.noun}`" @click="remove" />
        <AppButton :icon="X" label="Close" @click="emit('close')" />
      </template>
      <div ref="nameField">
        <RecordInput table="homebrew" :record="record" name="name" :action="`Edit ${catalogue.noun}`" />
      </div>
      <div v-if="links.length > 0" class="notice info row">
        <p class="grow">
          “{{ record.name }}” is only a word in {{ counted(links.length, 'record') }}, without these rules.
        </p>
        <AppButton @click="link">Use this {{ catalogue.noun }}</AppButton>
      </div>
      <div v-if="base" class="row">
        <p class="muted small grow">
          As a variant of {{ base.name }}, it follows any special rules of that {{ catalogue.noun }}.
        </p>
        <AppButton :icon="Unlink" :label="`Stop following ${base.name}`" @click="update({ basedOn: null })" />
      </div>
      <RecordInput table="homebrew" :record="record" name="description" :action="`Edit ${catalogue.noun}`" />
      <FieldsForm
        :fields="catalogue.form(store.rules, catalogue.find(store.rules, record.id))"
        :schema="catalogue.schema"
        :model-value="record.fields"
        @update:model-value="update({ fields: $event })"
      />
    </PanelSection>
  </InspectorPanel>
</template>
