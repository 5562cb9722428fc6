<script setup lang="ts">
import { RecordText } from '@renderer/features/notes'
import type { Id, TableHaving } from '@shared/campaign'
import type { Written } from './linked'

defineProps<{ table: TableHaving<'secrets'>; record: Written & { id: Id; name: string } }>()
</script>

<template>
  <RecordText v-if="record.notes" :table="table" :record="record" field="notes" />
  <div v-if="record.secrets" class="secrets">
    <p class="eyebrow">Secrets</p>
    <RecordText :table="table" :record="record" field="secrets" />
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
