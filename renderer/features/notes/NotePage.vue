<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { LeadPicture, PinField, RecordInput, RecordPage } from '@renderer/features/records'
import type { Note } from '@shared/campaign'
import { justNamed } from './new-note'
import NotesFields from './NotesFields.vue'

const { note } = defineProps<{ note: Note }>()
const emit = defineEmits<{ discard: [] }>()

const fields = useTemplateRef('fields')

const edit = (): void => void fields.value?.edit()

onMounted(() => {
  if (justNamed.value !== note.id) return
  edit()
  justNamed.value = null
})

defineExpose({ edit })
</script>

<template>
  <RecordPage table="notes" :record="note" @named="edit" @discard="emit('discard')">
    <LeadPicture :id="note.id" table="notes" />
    <div class="about row wrap align-end">
      <RecordInput table="notes" :record="note" name="tags" class="tags" />
      <RecordInput
        table="notes"
        :record="note"
        name="revealed"
        :action="`${note.revealed ? 'Hide' : 'Reveal'} the note`"
      />
      <PinField :to="{ table: 'notes', id: note.id }" />
    </div>
    <NotesFields :id="note.id" ref="fields" table="notes" spacious />
  </RecordPage>
</template>

<style scoped>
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
