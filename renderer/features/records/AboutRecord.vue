<script setup lang="ts">
import { NOUNS, type RecordOf } from '@shared/campaign'
import type { FullPageTable } from './page-route'
import PinField from './PinField.vue'
import RecordInput from './RecordInput.vue'

defineProps<{ table: FullPageTable | 'notes'; record: RecordOf<FullPageTable | 'notes'> }>()
</script>

<!-- The line above a page's text: its tags, and whether it is revealed or pinned. -->
<template>
  <div class="about row wrap align-end">
    <RecordInput :table="table" :record="record" name="tags" class="tags" />
    <RecordInput
      :table="table"
      :record="record"
      name="revealed"
      :action="`${record.revealed ? 'Hide' : 'Reveal'} the ${NOUNS[table]}`"
    />
    <PinField :to="{ table, id: record.id }" />
  </div>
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
