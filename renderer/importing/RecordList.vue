<script setup lang="ts">
import { useVirtualList } from '@vueuse/core'
import { computed } from 'vue'
import { useCampaign } from '@renderer/storage'
import { applyDiff } from '@shared/campaign'
import { describeImported } from './describe'
import type { Preview } from './import.worker'

const ROW_HEIGHT = 30
const ACTIONS = { add: 'New', update: 'Update', same: 'Unchanged' }

const { preview } = defineProps<{ preview: Preview }>()

const store = useCampaign()
const after = computed(() => applyDiff(store.campaign, preview.diff))
const { list, containerProps, wrapperProps } = useVirtualList(
  computed(() => preview.records),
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
          <span class="serif name truncate" :title="record.name">{{ record.name }}</span>
          <span class="muted small truncate" :title="describeImported(after, record)">{{
            describeImported(after, record)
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
  grid-template-columns: 36px minmax(0, 2fr) minmax(0, 4fr) 68px;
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
