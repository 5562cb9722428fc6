<script setup lang="ts">
import { ArrowDown, ArrowUp, ArrowUpDown } from '@lucide/vue'
import { computed } from 'vue'
import { AppMenu, type MenuItem } from '@renderer/core/ui'
import type { Order, SortKey } from './listing'
import type { BeingTable } from '@shared/campaign'

const LABELS: Record<BeingTable, Partial<Record<SortKey, string>>> = {
  spirits: { name: 'Name', kind: 'Kind', strength: 'Strength', place: 'Found at', attitude: 'Attitude' },
  mortals: { name: 'Name', kind: 'Role', place: 'Found at' },
}
const COLUMNS: SortKey[] = ['name', 'place', 'attitude']

const { table, layout } = defineProps<{ table: BeingTable; layout: 'list' | 'cards' }>()
const order = defineModel<Order>({ required: true })

const labels = computed(() => LABELS[table])
const columns = computed(() => (layout === 'list' ? COLUMNS.filter((key) => labels.value[key]) : []))
const arrow = computed(() => (order.value.descending ? ArrowDown : ArrowUp))

function sortBy(key: SortKey): void {
  order.value = { key, descending: order.value.key === key && !order.value.descending }
}

const items = computed((): MenuItem[] =>
  Object.entries(labels.value).map(([key, label]) => ({
    label,
    ...(key === order.value.key && { icon: arrow.value, hint: 'Reverse' }),
    run: () => sortBy(key as SortKey),
  })),
)
</script>

<template>
  <div class="headings muted small" role="group" aria-label="Sort">
    <button
      v-for="key in columns"
      :key="key"
      type="button"
      class="row"
      :class="key"
      :aria-pressed="order.key === key"
      :aria-label="`Sort by ${labels[key]}${order.key === key && order.descending ? ', descending' : ''}`"
      @click="sortBy(key)"
    >
      {{ labels[key] }}
      <component :is="arrow" v-if="order.key === key" :size="12" />
    </button>
    <AppMenu :items="items">
      <button type="button" class="menu row">
        <ArrowUpDown :size="12" />
        {{ columns.includes(order.key) ? 'Sort' : `Sort: ${labels[order.key] ?? 'Name'}` }}
      </button>
    </AppMenu>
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
button {
  grid-row: 1;
  justify-self: start;
  gap: var(--space-1);
  height: var(--control);
  outline-offset: -2px;
  white-space: nowrap;
}
button:hover,
[aria-pressed='true'] {
  color: var(--text);
}
.name {
  grid-column: 3;
}
.place {
  grid-column: 4;
}
.attitude {
  grid-column: 5;
}
.menu {
  grid-column: 1 / -1;
  justify-self: end;
}
@container view (width < 680px) {
  .attitude {
    display: none;
  }
}
@container view (width < 480px) {
  .place {
    display: none;
  }
}
</style>
