<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { RecordInput } from '@renderer/features/records'
import { AppButton } from '@renderer/core/ui'
import type { Note } from '@shared/campaign'
import { pendingFocus } from './new-note'
import NotesFields from './NotesFields.vue'

const { note } = defineProps<{ note: Note }>()
const emit = defineEmits<{ discard: [] }>()

const page = useTemplateRef('page')
const fields = useTemplateRef('fields')

const edit = (): void => void fields.value?.edit()

onMounted(() => {
  if (pendingFocus.value?.id !== note.id) return
  if (pendingFocus.value.field === 'notes') edit()
  else page.value?.querySelector('input')?.select()
  pendingFocus.value = null
})

defineExpose({ edit })
</script>

<template>
  <article ref="page" class="note stack gap-3" :aria-label="note.name">
    <div class="row">
      <RecordInput
        table="notes"
        :record="note"
        name="name"
        action="Rename the note"
        class="title grow"
        look="title"
        hide-label
        @keydown.enter.prevent="edit"
      />
      <AppButton :icon="Trash2" label="Delete note" @click="emit('discard')" />
    </div>
    <div class="about row wrap align-end">
      <RecordInput table="notes" :record="note" name="tags" class="tags" />
      <RecordInput
        table="notes"
        :record="note"
        name="revealed"
        :action="`${note.revealed ? 'Hide' : 'Reveal'} the note`"
      />
      <RecordInput
        table="notes"
        :record="note"
        name="tonight"
        :action="`${note.tonight ? 'Unpin' : 'Pin'} the note`"
      />
    </div>
    <NotesFields :id="note.id" ref="fields" table="notes" spacious />
  </article>
</template>

<style scoped>
.note {
  max-width: 780px;
  margin-inline: auto;
  padding: var(--space-4) var(--space-5) var(--space-6);
}
.title {
  margin-left: calc(-1 * var(--space-2) - 1px);
}
.title :deep(.input) {
  font-size: 1.75rem;
}
.about {
  column-gap: var(--space-4);
}
.about > .check,
.about > .reveal {
  min-height: var(--control);
}
.tags {
  flex: 1 1 220px;
}
</style>
