<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, onUnmounted, useTemplateRef } from 'vue'
import { useCampaign } from '@renderer/storage'
import NumberField from '@renderer/ui/NumberField.vue'
import type { Id, Location } from '@shared/campaign'
import { describeReading, type Reading } from '@shared/veil'
import BaseField from './BaseField.vue'
import DcBadge from './DcBadge.vue'
import { parentName, type Sorting } from './filters'

const { ids, read } = defineProps<{ ids: Id[]; read: (id: Id) => Reading }>()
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

const store = useCampaign()
const scroller = useTemplateRef('scroller')
const virtualiser = useVirtualizer(
  computed(() => ({
    count: ids.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  })),
)

const rows = computed(() =>
  virtualiser.value.getVirtualItems().flatMap(({ index }) => {
    const location = store.campaign.locations.get(ids[index] ?? '')
    return location ? { index, location, reading: read(location.id) } : []
  }),
)
/** Stands in for the rows that are out of sight. */
const padding = computed(() => ({
  paddingTop: `${(rows.value[0]?.index ?? 0) * ROW_HEIGHT}px`,
  height: `${ids.length * ROW_HEIGHT}px`,
}))

function sortBy(by: Sorting['by']): void {
  sorting.value = { by, descending: sorting.value.by === by && !sorting.value.descending }
}

function set({ id, name }: Location, patch: Partial<Location>): void {
  store.edit(`Change the Veil of ${name}`, (draft) => draft.update('locations', id, patch))
}

function focusRow({ currentTarget }: Event, way: 'nextElementSibling' | 'previousElementSibling'): void {
  const next = (currentTarget as Element).closest('[role=row]')?.[way]?.querySelector('button')
  next?.focus()
  next?.click()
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
    <div class="head line" role="row" aria-rowindex="1">
      <div
        v-for="(heading, by) in HEADINGS"
        :key="by"
        :class="by"
        role="columnheader"
        :aria-sort="sorting.by === by ? (sorting.descending ? 'descending' : 'ascending') : undefined"
      >
        <template v-if="by === 'why'">{{ heading }}</template>
        <button v-else type="button" class="row" @click="sortBy(by)">
          {{ heading }}
          <component :is="sorting.descending ? ArrowDown : ArrowUp" v-if="sorting.by === by" :size="12" />
        </button>
      </div>
    </div>
    <div
      role="rowgroup"
      :style="padding"
      @focusin="typing = ($event.target as Element).matches('input, select')"
      @focusout="typing = false"
    >
      <div
        v-for="{ index, location, reading } in rows"
        :key="location.id"
        class="line"
        :class="{ selected: location.id === selectedId }"
        :style="{ height: `${ROW_HEIGHT}px` }"
        role="row"
        :aria-rowindex="index + 2"
      >
        <div class="name" role="rowheader">
          <button
            type="button"
            class="serif truncate"
            :aria-current="location.id === selectedId"
            @click="selectedId = location.id"
            @keydown.down.prevent="focusRow($event, 'nextElementSibling')"
            @keydown.up.prevent="focusRow($event, 'previousElementSibling')"
          >
            {{ location.name }}
          </button>
        </div>
        <div class="parent muted truncate" role="cell">{{ parentName(store.campaign, location) }}</div>
        <div class="dc" role="cell"><DcBadge :reading="reading" /></div>
        <div
          class="why muted truncate"
          role="cell"
          :title="describeReading(reading)"
          @click="selectedId = location.id"
        >
          <span v-if="reading.holy" class="chip">Holy</span>
          <span v-if="reading.sacred" class="chip">Sacred</span>
          {{ describeReading(reading) }}
        </div>
        <div class="base" role="cell">
          <BaseField
            :label="`Base of ${location.name}`"
            hide-label
            look="quiet"
            :model-value="location.base"
            @update:model-value="set(location, { base: $event })"
          />
        </div>
        <div class="shift" role="cell">
          <NumberField
            :label="`Shift of ${location.name}`"
            hide-label
            look="quiet"
            placeholder="0"
            :min="-99"
            :max="99"
            :model-value="location.shift || null"
            @update:model-value="set(location, { shift: $event ?? 0 })"
          />
        </div>
      </div>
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
  grid-template-columns: minmax(0, 2fr) minmax(0, 1.3fr) 56px minmax(0, 4.5fr) 140px 52px;
  align-items: center;
  gap: var(--space-3);
  padding-inline: var(--space-4);
  border-bottom: 1px solid var(--border);
}
.line:not(.head):hover {
  background: var(--hover);
}
.line.line.selected {
  background: var(--selected);
}
.head {
  position: sticky;
  z-index: 1;
  top: 0;
  background: var(--surface);
  color: var(--text-muted);
  font-size: var(--text-sm);
}
.head button {
  gap: var(--space-1);
  height: var(--control);
}
.head :is(.base, .shift) {
  padding-left: var(--space-2);
}
.name .serif {
  display: block;
  width: 100%;
  font-size: var(--text-lg);
  line-height: 30px;
}
.chip {
  margin-right: var(--space-1);
}
/* A column of arrows would drown the figures. */
.line:not(:hover, :focus-within) :deep(select) {
  appearance: none;
  padding-left: var(--space-3);
}
/* A row cannot grow, so a field's complaint floats beneath it. */
.line :deep([role='alert']) {
  position: absolute;
  z-index: 2;
  top: 100%;
  right: 0;
  padding: 0 var(--space-1);
  background: var(--raised);
  white-space: nowrap;
}
@container (width < 800px) {
  .line {
    grid-template-columns: minmax(0, 2fr) 56px minmax(0, 2.6fr) 130px 48px;
    gap: var(--space-2);
  }
  .parent {
    display: none;
  }
}
</style>
