<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { onUnmounted, useTemplateRef } from 'vue'
import { useVirtualRows } from '@renderer/core/ui/virtual-rows'
import type { Id } from '@shared/campaign'
import type { Reading } from '@shared/world/veil'
import type { Sorting } from './filters'
import VeilRow from './VeilRow.vue'

const { ids } = defineProps<{ ids: Id[]; read: (id: Id) => Reading }>()
const sorting = defineModel<Sorting>('sorting', { required: true })
const selectedId = defineModel<Id | null>('selectedId', { required: true })
const typing = defineModel<boolean>('typing', { required: true })

const ROW_HEIGHT = 36
const HEADINGS = {
  name: 'Location',
  parent: 'Inside',
  dc: 'Veil',
  why: 'Why',
  base: 'Own base',
  shift: 'Shift',
}

const { rows, height } = useVirtualRows(useTemplateRef('scroller'), () => ids, ROW_HEIGHT)

function sortBy(by: Sorting['by']): void {
  sorting.value = { by, descending: sorting.value.by === by && !sorting.value.descending }
}

function select(id: Id): void {
  selectedId.value = id
}

/** Typing lasts until the focus leaves the rows. It stays in them while another window is in front. */
function onFocusOut({ currentTarget, relatedTarget }: FocusEvent): void {
  typing.value &&= (currentTarget as Node).contains((relatedTarget as Node | null) ?? document.activeElement)
}

onUnmounted(() => (typing.value = false))
</script>

<template>
  <div
    ref="scroller"
    class="table"
    role="table"
    aria-label="The Veil by location"
    :aria-rowcount="ids.length + 1"
  >
    <div class="head line muted small" role="row" aria-rowindex="1">
      <div
        v-for="(heading, by) in HEADINGS"
        :key="by"
        :class="by"
        role="columnheader"
        :aria-sort="sorting.by === by ? (sorting.descending ? 'descending' : 'ascending') : undefined"
      >
        <template v-if="by === 'why'">{{ heading }}</template>
        <button v-else type="button" class="row gap-1" @click="sortBy(by)">
          {{ heading }}
          <component :is="sorting.descending ? ArrowDown : ArrowUp" v-if="sorting.by === by" :size="12" />
        </button>
      </div>
    </div>
    <div
      role="rowgroup"
      :style="{ height, paddingTop: `${rows[0]?.start ?? 0}px` }"
      @focusin="typing ||= ($event.target as Element).matches('input, select')"
      @focusout="onFocusOut"
    >
      <!-- Keyed by position: refilling a row is several times quicker than making one. -->
      <VeilRow
        v-for="{ item: id, index } in rows"
        :id="id"
        :key="index"
        :style="`height: ${ROW_HEIGHT}px`"
        :aria-rowindex="index + 2"
        :reading="read(id)"
        :selected="id === selectedId"
        @select="select"
      />
    </div>
  </div>
</template>

<style scoped>
.table {
  container-type: inline-size;
  position: relative;
  flex: 1;
  overflow: auto;
  overflow-anchor: none;
  scroll-padding-top: 32px;
}
.line {
  display: grid;
  grid-template-columns: minmax(250px, 2.6fr) minmax(0, 1.7fr) 116px minmax(0, 3.5fr) 140px 52px;
  align-items: center;
  gap: var(--space-3);
  padding-inline: var(--space-4);
  border-bottom: 1px solid var(--border);
}
.head {
  position: sticky;
  z-index: 1;
  top: 0;
  background: var(--surface);
}
.head button {
  height: var(--control);
}
.head :is(.base, .shift) {
  padding-left: var(--space-2);
}
@container (width < 800px) {
  .line {
    grid-template-columns: minmax(0, 3fr) 116px minmax(0, 2fr) 130px 48px;
    gap: var(--space-2);
  }
  .line :deep(.parent) {
    display: none;
  }
}
@container (width < 520px) {
  .line {
    grid-template-columns: minmax(0, 1fr) 116px 120px 44px;
  }
  .line :deep(.why) {
    display: none;
  }
}
</style>
