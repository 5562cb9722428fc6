<script setup lang="ts">
import { MarkdownText } from '@renderer/features/notes'
import type { Written } from './linked'

defineProps<{ record: Written }>()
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
.secrets > .eyebrow {
  color: var(--secret);
}
</style>
