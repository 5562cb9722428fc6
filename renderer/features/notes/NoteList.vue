<script setup lang="ts">
import { Eye, Moon } from '@lucide/vue'
import { useCampaign } from '@renderer/core/storage'
import { ItemList } from '@renderer/core/ui'
import type { Id, Note } from '@shared/campaign'
import { isPinned } from '@shared/story/sessions'
import { bareWords } from '@shared/world/prose'

const OPENING = 200

defineProps<{ notes: Note[]; selectedId: Id }>()

const store = useCampaign()
const opening = (note: Note): string => bareWords(note.notes.slice(0, OPENING), store.links().names)
</script>

<template>
  <ItemList v-slot="{ item }" label="All notes" :items="notes" :selected-id="selectedId" :detail="opening">
    <Moon
      v-if="isPinned(store.campaign, { table: 'notes', id: item.id })"
      :size="13"
      class="muted"
      role="img"
      aria-label="Tonight"
      aria-hidden="false"
    />
    <Eye v-if="item.revealed" :size="13" class="muted" role="img" aria-label="Revealed" aria-hidden="false" />
  </ItemList>
</template>
