<script setup lang="ts">
import { Download, Ghost, LayoutGrid, List, Plus, SearchX, Sparkles, Upload, Users } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { runCommand, useCommands } from '@renderer/commands'
import { openExport } from '@renderer/exporting'
import { useCampaign } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import AppMenu from '@renderer/ui/AppMenu.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import type { MenuItem } from '@renderer/ui/menu'
import SegmentedControl from '@renderer/ui/SegmentedControl.vue'
import ViewFrame from '@renderer/ui/ViewFrame.vue'
import { NOUNS, type Being } from '@shared/campaign'
import { nameOrder } from '@shared/name-order'
import { capitalise, counted, formatNumber } from '@shared/text'
import BeingInspector from './BeingInspector.vue'
import BeingList from './BeingList.vue'
import BulkInspector from './BulkInspector.vue'
import { duplicate } from './edits'
import { filterBeings, NO_FILTER, sortBeings, type Filter } from './listing'
import { useRoster } from './roster-store'
import RosterFilters from './RosterFilters.vue'
import SelectionActions from './SelectionActions.vue'
import SortHeadings from './SortHeadings.vue'
import { useSelection } from './useSelection'

const TABLES = [
  { value: 'spirits', label: 'Spirits' },
  { value: 'mortals', label: 'Mortals' },
] as const
const LAYOUTS = [
  { value: 'list', label: 'List', icon: List },
  { value: 'cards', label: 'Cards', icon: LayoutGrid },
] as const

const store = useCampaign()
const roster = useRoster()
const { table, selected, select } = useSelection()
const filter = shallowRef(NO_FILTER)

const noun = computed(() => NOUNS[table.value])
const records = computed(() => store.campaign[table.value])
const locations = computed(() => store.campaign.locations)
const inNameOrder = nameOrder<Being>()
const all = computed(() =>
  sortBeings(inNameOrder(records.value), roster.order, { locations: locations.value }, store.rules),
)
const shown = computed(() =>
  filterBeings(all.value, filter.value, { locations: locations.value }, store.rules),
)

const idsOf = (beings: Being[]): string[] => beings.map(({ id }) => id)

/** A bulk edit must never reach what a filter has just hidden. */
function setFilter(next: Filter): void {
  filter.value = next
  const visible = new Set(shown.value)
  if (selected.value.length > 1) select(idsOf(selected.value.filter((being) => visible.has(being))))
}

watch(table, () => (filter.value = NO_FILTER))
// One that is new, or reached by a link, shows in the list even if the filter would hide it.
watch(
  () => selected.value[0]?.id,
  (id) => {
    if (id && !shown.value.some((being) => being.id === id)) filter.value = NO_FILTER
  },
)

const exportItems = computed((): MenuItem[] =>
  Object.entries({
    'The selection': selected.value,
    ...(shown.value.length < all.value.length && { 'Those shown': shown.value }),
    'The whole roster': all.value,
  }).map(([label, beings]) => ({
    label,
    hint: formatNumber(beings.length),
    disabled: beings.length === 0,
    run: () => openExport({ spiritIds: idsOf(beings) }),
  })),
)

function duplicateSelected(): void {
  const copies = store.edit(`Duplicate ${counted(selected.value.length, noun.value)}`, (draft) =>
    selected.value.map((being) => duplicate(draft, being)),
  )
  if (copies) select(copies)
}

const onSelection = { group: 'Roster', enabled: () => selected.value.length > 0 }
useCommands([
  {
    ...onSelection,
    id: 'roster.duplicate',
    label: 'Duplicate the selection',
    shortcuts: ['mod+d'],
    run: duplicateSelected,
  },
  {
    ...onSelection,
    id: 'roster.delete',
    label: 'Delete the selection',
    shortcuts: ['delete', 'backspace'],
    run: () => store.discard(table.value, idsOf(selected.value)),
  },
  { ...onSelection, id: 'roster.deselect', label: 'Select nothing', run: () => select([]) },
  {
    group: 'Roster',
    id: 'roster.all',
    label: 'Select all that are shown',
    run: () => select(idsOf(shown.value)),
  },
])
</script>

<template>
  <ViewFrame class="roster" title="Roster">
    <template #tools>
      <SegmentedControl
        label="Show"
        :options="TABLES"
        :model-value="table"
        @update:model-value="select([], $event)"
      />
    </template>
    <template #actions>
      <template v-if="table === 'spirits'">
        <AppButton :icon="Upload" label="Import" @click="runCommand('file.import')"
          ><span class="optional">Import</span></AppButton
        >
        <AppMenu :items="exportItems"
          ><AppButton :icon="Download" label="Export"
            ><span class="optional">Export</span></AppButton
          ></AppMenu
        >
        <AppButton :icon="Sparkles" label="Generate" @click="roster.generating = true"
          ><span class="optional">Generate</span></AppButton
        >
      </template>
      <AppButton variant="primary" :icon="Plus" @click="runCommand(`${noun}.new`)">New {{ noun }}</AppButton>
    </template>

    <template v-if="all.length">
      <RosterFilters :beings="all" :table="table" :model-value="filter" @update:model-value="setFilter" />
      <SortHeadings v-model="roster.order" :table="table" :layout="roster.layout" />
      <BeingList
        v-if="shown.length"
        :key="roster.layout + table"
        :label="capitalise(table)"
        :beings="shown"
        :selected="selected"
        :layout="roster.layout"
        @select="select"
        @keydown.esc="select([])"
      />
      <EmptyState v-else :icon="SearchX" title="Nobody matches" text="Try fewer words, or fewer filters.">
        <AppButton @click="filter = NO_FILTER">Show all {{ table }}</AppButton>
      </EmptyState>
      <div class="foot row">
        <p class="muted small" role="status">
          {{ shown.length < all.length ? `${formatNumber(shown.length)} of ` : ''
          }}{{ counted(all.length, noun) }}
        </p>
        <AppButton v-if="shown.length" variant="ghost" @click="runCommand('roster.all')"
          >Select all</AppButton
        >
        <AppButton
          v-if="shown.length && shown.length < all.length"
          variant="ghost"
          @click="filter = NO_FILTER"
        >
          Clear filters
        </AppButton>
        <span class="grow" />
        <SegmentedControl v-model="roster.layout" label="Layout" :options="LAYOUTS" icons-only />
      </div>
    </template>
    <EmptyState
      v-else-if="table === 'spirits'"
      :icon="Ghost"
      title="No spirits yet"
      text="Roll some up by the rules, write one of your own, or bring in a spreadsheet."
    >
      <AppButton variant="primary" :icon="Sparkles" @click="roster.generating = true"
        >Roll up spirits</AppButton
      >
      <AppButton :icon="Plus" @click="runCommand('spirit.new')">Write a spirit</AppButton>
      <AppButton :icon="Upload" @click="runCommand('file.import')">Import a file</AppButton>
    </EmptyState>
    <EmptyState
      v-else
      :icon="Users"
      title="No mortals yet"
      text="Add the player characters, and anyone else who may bargain with a spirit or fall prey to one."
    >
      <AppButton variant="primary" :icon="Plus" @click="runCommand('mortal.new')">Add a mortal</AppButton>
    </EmptyState>

    <template #inspector>
      <BulkInspector v-if="selected.length > 1" :beings="selected" :table="table">
        <SelectionActions :beings="selected" />
      </BulkInspector>
      <BeingInspector v-else-if="selected[0]" :key="selected[0].id" :being="selected[0]">
        <SelectionActions :beings="selected" />
      </BeingInspector>
    </template>
  </ViewFrame>
</template>

<style scoped>
.roster {
  --inspector: clamp(var(--inspector-least) + 60px, 33vw, 500px);
  --columns: 28px 34px minmax(0, 9fr) minmax(0, 4fr) minmax(0, 4fr);
}
.foot {
  padding: var(--space-1) var(--space-4);
  border-top: 1px solid var(--border);
}
/* As room runs out, these buttons give up their icons, and at last show only those. */
@container view (480px <= width < 680px) {
  .roster :deep(svg:has(+ .optional)) {
    display: none;
  }
}
@container view (width < 480px) {
  .optional {
    display: none;
  }
  .roster :deep(.content) {
    --columns: 28px 34px minmax(0, 1fr) 0 0;
  }
}
</style>
