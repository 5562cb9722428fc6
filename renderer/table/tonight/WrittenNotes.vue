<script setup lang="ts">
import type { Note } from '@shared/campaign'

defineProps<{ record: Note }>()
</script>

<template>
  <p v-if="record.notes">{{ record.notes }}</p>
  <p v-if="record.secrets" class="secret">{{ record.secrets }}</p>
</template>

<style scoped>
p {
  white-space: pre-line;
}
.secret {
  color: var(--secret);
}
</style>
