<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { AppButton } from '@renderer/core/ui'
import { NOUNS, type RecordOf, type TableHaving } from '@shared/campaign'
import { justMade } from '@renderer/core/navigation'
import CustomFields from './CustomFields.vue'
import RecordInput from './RecordInput.vue'

const { table, record } = defineProps<{
  table: TableHaving<'name'>
  record: RecordOf<TableHaving<'name'>>
}>()
const emit = defineEmits<{ discard: []; named: [] }>()

const page = useTemplateRef('page')

onMounted(() => {
  if (justMade.value !== record.id) return
  page.value?.querySelector('textarea')?.select()
  justMade.value = null
})
</script>

<!-- A record set as a page of a book, under its name. `actions` go beside Delete, and `details` fold away at the foot. -->
<template>
  <article ref="page" class="record-page stack gap-3" :aria-label="record.name">
    <div class="row">
      <RecordInput
        :table="table"
        :record="record"
        name="name"
        :action="`Rename the ${NOUNS[table]}`"
        class="title grow"
        look="title"
        hide-label
        @keydown.enter="emit('named')"
      />
      <slot name="actions" />
      <AppButton :icon="Trash2" :label="`Delete ${NOUNS[table]}`" @click="emit('discard')" />
    </div>
    <RecordInput
      v-if="'aliases' in record"
      :table="table"
      :record="record"
      name="aliases"
      action="Edit aliases"
      class="aliases"
    />
    <slot />
    <details v-if="'custom' in record">
      <summary class="muted small">
        {{ $slots.details ? 'Details and your own fields' : 'Your own fields' }}
      </summary>
      <div class="more stack">
        <slot name="details" />
        <CustomFields :table="table as TableHaving<'custom'>" :record="record" />
      </div>
    </details>
  </article>
</template>

<style scoped>
.record-page {
  max-width: 780px;
  margin-inline: auto;
  padding: var(--space-4) var(--space-5) var(--space-6);
}
.aliases {
  margin-top: calc(-1 * var(--space-3));
}
.aliases,
.title {
  margin-left: calc(-1 * var(--space-2) - 1px);
}
.title :deep(.input) {
  font-size: 1.75rem;
}
.more {
  padding-top: var(--space-2);
}
</style>
