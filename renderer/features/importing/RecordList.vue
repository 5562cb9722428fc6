<script setup lang="ts">
import { useVirtualList } from '@vueuse/core'
import { computed } from 'vue'
import { TintedText } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Campaign } from '@shared/campaign'
import type { PlannedRecord } from '@shared/exchange/import'
import { describeImported } from './describe'

const ROW_HEIGHT = 30
const ACTIONS = { add: 'New', update: 'Update', same: 'Unchanged' }

/** `after` is the campaign as the import would leave it. A record with more to show is chosen by its name. */
const { records, before, after } = defineProps<{
  records: PlannedRecord[]
  before: Campaign
  after: Campaign
  hasDetail: (record: PlannedRecord) => boolean
}>()
const chosen = defineModel<PlannedRecord | undefined>({ required: true })

const describe = (record: PlannedRecord): string => describeImported(before, after, record)

const { list, containerProps, wrapperProps } = useVirtualList(
  computed(() => records),
  { itemHeight: ROW_HEIGHT },
)
</script>

<template>
  <section class="stack gap-1">
    <h3 class="eyebrow">Preview</h3>
    <div v-bind="containerProps" class="scroller" role="region" aria-label="Preview" tabindex="0">
      <ul v-bind="wrapperProps" class="plain-list">
        <li v-for="{ data: record, index } in list" :key="index" :style="{ height: `${ROW_HEIGHT}px` }">
          <span class="muted small">{{ record.row }}</span>
          <button
            v-if="hasDetail(record)"
            type="button"
            class="serif truncate text-lg"
            :aria-pressed="record.id === chosen?.id"
            @click="chosen = record"
          >
            {{ withoutMarks(record.name) }}
          </button>
          <span v-else class="serif truncate text-lg" :title="withoutMarks(record.name)"
            ><TintedText :text="record.name"
          /></span>
          <span class="muted small truncate" :title="withoutMarks(describe(record))"
            ><TintedText :text="describe(record)"
          /></span>
          <span v-if="record.conflicts?.length" class="small conflict">Conflict</span>
          <span v-else class="small" :class="record.action">{{ ACTIONS[record.action] }}</span>
        </li>
      </ul>
    </div>
  </section>
</template>

<style scoped>
section {
  flex: 1;
  min-height: 100px;
}
.scroller {
  flex: 1;
  min-height: 0;
  border-top: 1px solid var(--border);
}
li {
  position: relative;
  display: grid;
  grid-template-columns: 36px minmax(96px, 2fr) minmax(0, 3fr) 68px;
  align-items: center;
  gap: var(--space-2);
  padding-right: var(--space-1);
  border-bottom: 1px solid var(--border);
}
/* A vault's pages have no row numbers, and need the room. */
li:has(> :first-child:empty) {
  grid-template-columns: 0 minmax(96px, 2fr) minmax(0, 3fr) 68px;
}
li > :is(:first-child, :last-child) {
  text-align: right;
}
/* A click anywhere in a row chooses its record. */
button::after {
  position: absolute;
  inset: 0;
  content: '';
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
.conflict {
  color: var(--danger);
}
.same {
  color: var(--text-muted);
}
</style>
