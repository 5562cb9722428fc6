<script setup lang="ts">
import { Eye, Moon } from '@lucide/vue'
import { useCampaign } from '@renderer/core/storage'
import type { Note } from '@shared/campaign'
import { isPinned } from '@shared/story/sessions'

defineProps<{ note: Note }>()

const store = useCampaign()
</script>

<template>
  <Moon
    v-if="isPinned(store.campaign, { table: 'notes', id: note.id })"
    :size="13"
    class="muted"
    role="img"
    aria-label="Tonight"
    aria-hidden="false"
  />
  <Eye v-if="note.revealed" :size="13" class="muted" role="img" aria-label="Revealed" aria-hidden="false" />
</template>
