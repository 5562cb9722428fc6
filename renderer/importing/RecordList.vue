<script setup lang="ts">
import { useVirtualList } from '@vueuse/core'
import { computed } from 'vue'
import type { Campaign, Id } from '@shared/campaign'
import type { PlannedRecord } from '@shared/exchange/import'
import { describeImported } from './describe'

const ROW_HEIGHT = 30
const ACTIONS = { add: 'New', update: 'Update', same: 'Unchanged' }

/** `campaign` is as the import would leave it. When `choosable`, a spirit's name selects it. */
const { records } = defineProps<{ records: PlannedRecord[]; campaign: Campaign; choosable: boolean }>()
const chosen = defineModel<Id | null>({ required: true })

const { list, containerProps, wrapperProps } = useVirtualList(
  computed(() => records),
  { itemHeight: ROW_HEIGHT },
)
</script>

<template>
  <section>
    <h3 class="eyebrow">Preview</h3>
    <div v-bind="containerProps" class="scroller" role="region" aria-label="Preview" tabindex="0">
      <ul v-bind="wrapperProps" class="plain-list">
        <li v-for="{ data: record, index } in list" :key="index" :style="{ height: `${ROW_HEIGHT}px` }">
          <span class="muted small">{{ record.row }}</span>
          <button
            v-if="choosable && record.table === 'spirits'"
            type="button"
            class="serif name truncate"
            :aria-pressed="record.id === chosen"
            @click="chosen = record.id"
          >
            {{ record.name }}
          </button>
          <span v-else class="serif name truncate" :title="record.name">{{ record.name }}</span>
          <span class="muted small truncate" :title="describeImported(campaign, record)">{{
            describeImported(campaign, record)
          }}</span>
          <span class="small" :class="record.action">{{ ACTIONS[record.action] }}</span>
        </li>
      </ul>
    </div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-1);
  min-height: 100px;
}
.scroller {
  flex: 1;
  min-height: 0;
  border-top: 1px solid var(--border);
}
li {
  display: grid;
  grid-template-columns: 36px minmax(96px, 2fr) minmax(0, 3fr) 68px;
  align-items: center;
  gap: var(--space-2);
  padding-right: var(--space-1);
  border-bottom: 1px solid var(--border);
}
li > :is(:first-child, :last-child) {
  text-align: right;
}
.name {
  font-size: var(--text-lg);
}
button {
  padding: 0;
  border: 0;
  background: none;
  text-align: left;
}
li:has([aria-pressed='true']) {
  background: var(--selected);
}
.add {
  color: var(--success);
}
.update {
  color: var(--warning);
}
.same {
  color: var(--text-muted);
}
</style>
