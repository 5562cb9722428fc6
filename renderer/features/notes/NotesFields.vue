<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { Id, TableHaving } from '@shared/campaign'
import MarkdownField from './MarkdownField.vue'
import NotesTies from './NotesTies.vue'
import { provideProseOwner } from './reading/owner'

const { table, id } = defineProps<{
  table: TableHaving<'secrets'>
  id: Id
  /** Set as a page of a book, rather than fitted into an inspector. */
  spacious?: boolean
  /** For an inspector that shows `NotesTies` further down. */
  withoutTies?: boolean
}>()

const store = useCampaign()
const record = computed(() => store.campaign[table].get(id))
provideProseOwner(() => record.value && { table, id, name: record.value.name })
const notes = useTemplateRef('notes')

const write = (key: 'notes' | 'secrets', text: string): unknown =>
  store.edit(`Edit ${key}`, (draft) => draft.update(table, id, { [key]: text }))

defineExpose({ edit: () => notes.value?.edit() })
</script>

<!-- The notes and secrets of any record, and what links to it. -->
<template>
  <div v-if="record" :key="id" class="fields stack" :class="{ spacious }">
    <MarkdownField
      ref="notes"
      class="notes"
      label="Notes"
      placeholder="Type [[ to link to anything"
      :model-value="record.notes"
      @update:model-value="write('notes', $event)"
    />
    <MarkdownField
      class="secrets"
      label="Secrets"
      placeholder="Never shown to players"
      :model-value="record.secrets"
      @update:model-value="write('secrets', $event)"
    />
    <NotesTies v-if="!withoutTies" :id="id" :table="table" />
  </div>
</template>

<style scoped>
.fields {
  --text-height: 26px;
  --text-padding: 3px var(--space-2);
}
.secrets :deep(.page) {
  border-left: 3px solid var(--secret);
}
.spacious {
  --text-padding: var(--space-3) var(--space-4);
  gap: var(--space-4);
}
.spacious :is(.notes, .secrets) {
  font: 1.0625rem / 1.5 var(--font-serif);
  font-variant-numeric: lining-nums;
}
.spacious .notes {
  --text-height: 14rem;
}
</style>
