<script setup lang="ts">
import { FolderInput } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { AppButton } from '@renderer/core/ui'
import { AboutRecord, LeadPicture, RecordPage, TurnMenu } from '@renderer/features/records'
import type { Note } from '@shared/campaign'
import { justNamed } from './new-note'
import NotesFields from './NotesFields.vue'

const { note } = defineProps<{ note: Note }>()
const emit = defineEmits<{ discard: []; move: [] }>()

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
    <template #actions>
      <AppButton :icon="FolderInput" label="Move to a folder…" @click="emit('move')" />
      <TurnMenu :from="{ table: 'notes', id: note.id }" />
    </template>
    <LeadPicture :id="note.id" table="notes" />
    <AboutRecord table="notes" :record="note" />
    <NotesFields :id="note.id" ref="fields" table="notes" spacious />
  </RecordPage>
</template>
