<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { RevealField } from '@renderer/features/players'
import { useCampaign } from '@renderer/core/storage'
import AppButton from '@renderer/core/ui/AppButton.vue'
import CheckField from '@renderer/core/ui/fields/CheckField.vue'
import TagsField from '@renderer/core/ui/fields/TagsField.vue'
import TextField from '@renderer/core/ui/fields/TextField.vue'
import type { Note } from '@shared/campaign'
import { arriving } from './new-note'
import NotesFields from './NotesFields.vue'

const { note } = defineProps<{ note: Note }>()
const emit = defineEmits<{ discard: [] }>()

const store = useCampaign()
const page = useTemplateRef('page')
const fields = useTemplateRef('fields')

const set = (label: string, patch: Partial<Note>): unknown =>
  store.edit(label, (draft) => draft.update('notes', note.id, patch))

const edit = (): void => void fields.value?.edit()

onMounted(() => {
  if (arriving.value?.id !== note.id) return
  if (arriving.value.field === 'notes') edit()
  else page.value?.querySelector('input')?.select()
  arriving.value = null
})

defineExpose({ edit })
</script>

<template>
  <article ref="page" class="note stack" :aria-label="note.name">
    <div class="row">
      <TextField
        class="title grow"
        label="Name"
        look="title"
        :waits="store.links().isMuchLinked(note.name)"
        hide-label
        required
        :model-value="note.name"
        @update:model-value="set('Rename the note', { name: $event })"
        @keydown.enter.prevent="edit"
      />
      <AppButton variant="ghost" :icon="Trash2" label="Delete note" @click="emit('discard')" />
    </div>
    <div class="about row wrap">
      <TagsField
        class="tags"
        :model-value="note.tags"
        @update:model-value="set('Edit tags', { tags: $event })"
      />
      <RevealField
        :record="{ table: 'notes', id: note.id }"
        :model-value="note.revealed"
        @update:model-value="set(`${$event ? 'Reveal' : 'Hide'} the note`, { revealed: $event })"
      />
      <CheckField
        label="Pinned for tonight"
        :model-value="note.tonight"
        @update:model-value="set(`${$event ? 'Pin' : 'Unpin'} the note`, { tonight: $event })"
      />
    </div>
    <NotesFields :id="note.id" ref="fields" table="notes" spacious />
  </article>
</template>

<style scoped>
.note {
  gap: var(--space-3);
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
  align-items: end;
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
