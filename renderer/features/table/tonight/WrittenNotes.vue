<script setup lang="ts">
import { MarkdownText } from '@renderer/features/notes'
import type { Note } from '@shared/campaign'

defineProps<{ record: Pick<Note, 'notes' | 'secrets'> }>()
</script>

<template>
  <MarkdownText v-if="record.notes" :text="record.notes" />
  <div v-if="record.secrets" class="secrets">
    <p class="eyebrow">Secrets</p>
    <MarkdownText :text="record.secrets" />
  </div>
</template>

<style scoped>
.secrets {
  padding-left: var(--space-2);
  border-left: 2px solid var(--secret);
}
.eyebrow {
  color: var(--secret);
}
</style>
