<script setup lang="ts">
import { Download, Ghost, LayoutGrid, List, Plus, SearchX, Sparkles, Upload, Users } from '@lucide/vue'
import { intersection, upperFirst } from 'es-toolkit'
import { computed, ref, shallowRef, watch } from 'vue'
import { runCommand, useCommands } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, EmptyState, ProgressBar, SegmentedControl, ViewFrame } from '@renderer/core/ui'
import { NOUNS, type Being, type Spirit } from '@shared/campaign'
import { nameOrder } from '@shared/base/name-order'
import type { RuleSystem } from '@shared/rules'
import { counted, formatNumber } from '@shared/base/text'
import BeingInspector from './inspector/BeingInspector.vue'
import BeingList from './list/BeingList.vue'
import BulkInspector from './inspector/BulkInspector.vue'
import { addConversion, duplicate } from './edits'
import { beingFinder, filterBeings, NO_FILTER, sortBeings } from './list/listing'
import { useRoster } from './roster-store'
import RosterFilters from './list/RosterFilters.vue'
import SelectionActions from './inspector/SelectionActions.vue'
import SortHeadings from './list/SortHeadings.vue'
import { useBulkEdit } from './useBulkEdit'
import { useExportMenu } from './useExportMenu'
import { useSelection } from './list/useSelection'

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
const bulk = useBulkEdit()
const filter = shallowRef(NO_FILTER)
const search = ref('')

const noun = computed(() => NOUNS[table.value])
const records = computed(() => store.campaign[table.value])
const locations = computed(() => store.campaign.locations)
const maps = computed(() => store.campaign.maps)
const places = computed(() => ({ locations: locations.value, maps: maps.value }))
const inNameOrder = nameOrder<Being>()
const all = computed(() => sortBeings(inNameOrder(records.value), roster.order, places.value, store.rules))
const find = computed(() =>
  beingFinder(filterBeings(all.value, filter.value, places.value, store.rules), places.value, store.rules),
)
const shown = computed(() => find.value(search.value))

const idsOf = (beings: Being[]): string[] => beings.map(({ id }) => id)

function showAll(): void {
  filter.value = NO_FILTER
  search.value = ''
}

// A bulk edit must never reach what a filter has just hidden.
watch([filter, search], () => {
  if (selected.value.length < 2) return
  const visible = intersection(selected.value, shown.value)
  if (visible.length < selected.value.length) select(idsOf(visible))
})
watch(table, showAll)
// A being that is new, or reached by a link, shows in the list even if the filter would hide it.
watch(
  () => selected.value[0]?.id,
  (id) => {
    if (id && !shown.value.some((being) => being.id === id)) showAll()
  },
)

const exportItems = useExportMenu(table, selected, shown, all)

async function duplicateSelected(): Promise<void> {
  const label = `Duplicate ${counted(selected.value.length, noun.value)}`
  const copies = await bulk.editEach(label, selected.value, duplicate)
  if (copies) select(copies)
}

const convert = (system: RuleSystem, spirits: Spirit[]): unknown =>
  bulk.editEach(`Convert to ${system.name}`, spirits, (draft, spirit) =>
    addConversion(draft, spirit, system, store.rules),
  )

const onSelection = { enabled: () => selected.value.length > 0 }
useCommands('Roster', [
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
    within: '[role=listbox].beings',
    run: () => store.discard(table.value, idsOf(selected.value)),
  },
  { ...onSelection, id: 'roster.deselect', label: 'Select nothing', run: () => select([]) },
  { id: 'roster.all', label: 'Select all that are shown', run: () => select(idsOf(shown.value)) },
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
      <AppButton :icon="Upload" label="Import" @click="runCommand('file.import')"
        ><span class="optional">Import</span></AppButton
      >
      <AppMenu :items="exportItems"
        ><AppButton :icon="Download" label="Export"><span class="optional">Export</span></AppButton></AppMenu
      >
      <AppButton :icon="Sparkles" label="Generate" @click="roster.generating = table"
        ><span class="optional">Generate</span></AppButton
      >
      <AppButton variant="primary" :icon="Plus" @click="runCommand(`${noun}.new`)">New {{ noun }}</AppButton>
    </template>

    <template v-if="all.length">
      <RosterFilters v-model="filter" v-model:search="search" :beings="all" :table="table" />
      <SortHeadings v-model="roster.order" :table="table" :layout="roster.layout" />
      <BeingList
        v-if="shown.length"
        :key="roster.layout + table"
        :label="upperFirst(table)"
        :beings="shown"
        :selected="selected"
        :layout="roster.layout"
        @select="select"
        @keydown.esc="select([])"
      />
      <EmptyState v-else :icon="SearchX" title="Nobody matches" text="Try fewer words, or fewer filters.">
        <AppButton @click="showAll">Show all {{ table }}</AppButton>
      </EmptyState>
      <ProgressBar
        v-if="bulk.progress.value"
        class="foot line-above"
        v-bind="bulk.progress.value"
        @cancel="bulk.cancel"
      />
      <div class="foot row line-above">
        <p class="muted small" role="status">
          {{ shown.length < all.length ? `${formatNumber(shown.length)} of ` : ''
          }}{{ counted(all.length, noun) }}
        </p>
        <AppButton v-if="shown.length" variant="ghost" @click="runCommand('roster.all')"
          >Select all</AppButton
        >
        <AppButton v-if="shown.length && shown.length < all.length" variant="ghost" @click="showAll">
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
      <AppButton variant="primary" :icon="Sparkles" @click="roster.generating = table"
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
      <AppButton :icon="Sparkles" @click="roster.generating = table">Roll up mortals</AppButton>
      <AppButton :icon="Upload" @click="runCommand('file.import')">Import a file</AppButton>
    </EmptyState>

    <template #inspector>
      <BulkInspector v-if="selected.length > 1" :beings="selected" :table="table" @convert="convert">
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
  --columns: 28px 34px minmax(0, 7fr) minmax(0, 4fr) minmax(0, 4fr);
}
.foot {
  padding: var(--space-1) var(--space-4);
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
