<script setup lang="ts">
import { useCampaign } from '@renderer/core/storage'
import { ItemList } from '@renderer/core/ui'
import type { Id, Note } from '@shared/campaign'
import { bareWords } from '@shared/world/prose'
import NoteMarks from './NoteMarks.vue'

const OPENING = 200

defineProps<{ notes: Note[]; selectedId: Id }>()

const store = useCampaign()
const opening = (note: Note): string => bareWords(note.notes.slice(0, OPENING), store.links().names)
</script>

<template>
  <ItemList v-slot="{ item }" label="All notes" :items="notes" :selected-id="selectedId" :detail="opening">
    <NoteMarks :note="item" />
  </ItemList>
</template>
