<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed } from 'vue'
import type { BeingTable } from './beings'
import type { Order, SortKey } from './listing'

const { table } = defineProps<{ table: BeingTable }>()
const order = defineModel<Order>({ required: true })

const columns = computed((): Partial<Record<SortKey, string>>[] =>
  table === 'spirits'
    ? [{ name: 'Name', kind: 'Kind', strength: 'Strength' }, { place: 'Haunt' }, { attitude: 'Attitude' }]
    : [{ name: 'Name', kind: 'Role' }, { place: 'Location' }],
)

function sortBy(key: SortKey): void {
  order.value = { key, descending: order.value.key === key && !order.value.descending }
}
</script>

<template>
  <div class="headings muted small" role="group" aria-label="Sort">
    <span v-for="(column, index) in columns" :key="index" class="row">
      <button
        v-for="(label, key) in column"
        :key="key"
        type="button"
        class="row"
        :aria-pressed="order.key === key"
        :aria-label="`Sort by ${label}${order.key === key && order.descending ? ', descending' : ''}`"
        @click="sortBy(key)"
      >
        {{ label }}
        <component :is="order.descending ? ArrowDown : ArrowUp" :size="12" />
      </button>
    </span>
  </div>
</template>

<style scoped>
.headings {
  display: grid;
  flex: none;
  grid-template-columns: var(--columns);
  column-gap: var(--space-2);
  padding-right: var(--space-3);
  overflow: hidden;
  border-bottom: 1px solid var(--border);
  scrollbar-gutter: stable;
}
.headings > :first-child {
  grid-column: 3;
}
.headings.cards {
  display: flex;
  padding-left: var(--space-4);
}
.cards::before {
  content: 'Sort by';
  align-self: center;
}
button {
  gap: 2px;
  height: var(--control);
  outline-offset: -2px;
}
button:hover,
[aria-pressed='true'] {
  color: var(--text);
}
[aria-pressed='false'] svg {
  visibility: hidden;
}
</style>
