<script setup lang="ts">
import { Download, MapPin, SearchX, Upload } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed, defineAsyncComponent, ref } from 'vue'
import { CalendarPage } from '@renderer/calendar'
import { runCommand, useCommands } from '@renderer/commands'
import { host } from '@renderer/host'
import { useQueryValue } from '@renderer/navigation'
import { useCampaign } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import SegmentedControl from '@renderer/ui/SegmentedControl.vue'
import ViewFrame from '@renderer/ui/ViewFrame.vue'
import type { Id, Location } from '@shared/campaign'
import { byValue } from '@shared/memo'
import { nameOrder } from '@shared/name-order'
import { counted } from '@shared/text'
import { readLocation } from '@shared/veil'
import FilterBar from './FilterBar.vue'
import { filtered, NO_FILTERS, sorted } from './filters'
import LocationInspector from './LocationInspector.vue'
import TableFoot from './TableFoot.vue'
import VeilTable from './VeilTable.vue'
import { useViewState } from './view-state'

const ForecastPage = defineAsyncComponent(() => import('./forecast/ForecastPage.vue'))

const TABS = [
  { value: 'locations', label: 'Locations' },
  { value: 'forecast', label: 'Forecast' },
  { value: 'calendar', label: 'Calendar' },
]

const store = useCampaign()
const chosenTab = useQueryValue('tab')
const tab = computed(() => TABS.find(({ value }) => value === chosenTab.value)?.value ?? 'locations')
const selectedId = useQueryValue('location')
const selected = computed(() => store.campaign.locations.get(selectedId.value ?? ''))

const { filters, sorting } = storeToRefs(useViewState())
const typing = ref(false)

/** Reads a location only when a row, a filter or the order needs it. */
const read = computed(() => {
  const { campaign } = store
  return byValue(Infinity, (id: Id) => readLocation(campaign, id))
})

const inNameOrder = nameOrder<Location>()
const all = computed(() =>
  sorted(store.campaign, inNameOrder(store.campaign.locations), sorting.value, read.value),
)

/** Rows stay where they are while the GM types in one. */
const ids = computed<Id[]>((previous) => {
  const { campaign } = store
  if (typing.value && previous) return previous.filter((id) => campaign.locations.has(id))
  return filtered(campaign, all.value, filters.value, read.value).map(({ id }) => id)
})

async function exportCsv(): Promise<void> {
  const { campaign } = store
  const rows = ids.value.flatMap((id) => {
    const location = campaign.locations.get(id)
    return location ? { location, reading: read.value(id) } : []
  })
  const { veilTableCsv } = await import('@shared/exchange')
  const bytes = new TextEncoder().encode(veilTableCsv(campaign, rows))
  await host.saveFile({ name: `${campaign.settings.name} Veil.csv`, bytes })
}

useCommands([
  {
    id: 'veil.export',
    label: 'Export the Veil table as CSV',
    group: 'Veil',
    icon: Download,
    enabled: () => ids.value.length > 0,
    run: exportCsv,
  },
])
</script>

<template>
  <ViewFrame title="Veil">
    <template #tools>
      <SegmentedControl
        label="Page"
        :options="TABS"
        :model-value="tab"
        @update:model-value="chosenTab = $event"
      />
    </template>
    <template v-if="tab === 'locations' && store.campaign.locations.size" #actions>
      <AppButton :icon="Upload" @click="runCommand('file.import')">Import</AppButton>
      <AppButton :icon="Download" :disabled="ids.length === 0" @click="exportCsv">Export CSV</AppButton>
    </template>

    <CalendarPage v-if="tab === 'calendar'" />
    <EmptyState
      v-else-if="store.campaign.locations.size === 0"
      :icon="MapPin"
      title="No locations yet"
      text="Every location is listed here with the strength of its Veil, and why. Place one on the map, or import a table of them."
    >
      <AppButton variant="primary" @click="runCommand('go.atlas')">Open the Atlas</AppButton>
      <AppButton :icon="Upload" @click="runCommand('file.import')">Import locations</AppButton>
    </EmptyState>
    <template v-else>
      <FilterBar v-model="filters">
        <span class="count muted" role="status">{{ counted(ids.length, 'location') }}</span>
      </FilterBar>
      <EmptyState
        v-if="ids.length === 0"
        :icon="SearchX"
        title="Nothing matches"
        text="No location passes these filters."
      >
        <AppButton @click="filters = NO_FILTERS">Clear the filters</AppButton>
      </EmptyState>
      <ForecastPage v-else-if="tab === 'forecast'" :location-ids="ids" />
      <template v-else
        ><VeilTable
          v-model:sorting="sorting"
          v-model:selected-id="selectedId"
          v-model:typing="typing"
          :ids="ids"
          :read="read" /><TableFoot
      /></template>
    </template>

    <template v-if="tab === 'locations' && selected" #inspector>
      <LocationInspector :location="selected" :reading="read(selected.id)" @close="selectedId = null" />
    </template>
  </ViewFrame>
</template>

<style scoped>
.count {
  margin-left: auto;
  white-space: nowrap;
}
</style>
