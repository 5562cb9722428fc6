<script setup lang="ts">
import { Download, MapPin, MapPinPlus, SearchX, Upload } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { runCommand, useCommands } from '@renderer/core/commands'
import { host } from '@renderer/core/host'
import { useQueryValue } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, EmptyState, SegmentedControl, ViewFrame } from '@renderer/core/ui'
import type { Id } from '@shared/campaign'
import { counted } from '@shared/base/text'
import FilterBar from './list/FilterBar.vue'
import { NO_FILTERS } from './list/filters'
import VeilInspector from './inspector/VeilInspector.vue'
import TableFoot from './list/TableFoot.vue'
import { useListing } from './list/useListing'
import VeilTable from './list/VeilTable.vue'
import { useViewState } from './view-state'

const ForecastPage = defineAsyncComponent(() => import('./forecast/ForecastPage.vue'))

const TABS = [
  { value: 'locations', label: 'Locations' },
  { value: 'forecast', label: 'Forecast' },
]

const store = useCampaign()
const chosenTab = useQueryValue('tab')
const tab = computed({
  get: () => TABS.find(({ value }) => value === chosenTab.value)?.value ?? 'locations',
  set: (next) => (chosenTab.value = next),
})

// The calendar's old address leads on to it, by way of this view's own, which the rail remembers.
const router = useRouter()
async function followOldAddress(chosen: string | null): Promise<void> {
  if (chosen !== 'calendar') return
  await router.replace('/veil')
  await router.replace('/calendar')
}
watch(chosenTab, followOldAddress, { immediate: true })

const selectedId = useQueryValue('location')
const selected = computed(() => store.campaign.locations.get(selectedId.value))

const { search, filters, sorting } = storeToRefs(useViewState())
// The forecast holds its own DCs to the limit, whatever they are now.
const filtersNow = computed(() =>
  tab.value === 'forecast' ? { ...filters.value, highestDc: null } : filters.value,
)
const { ids: listed, read, prepareSearch } = useListing(filtersNow)
const forecastRows = ref<number | null>(null)
const typing = ref(false)

/** Rows stay where they are while the GM types in one. */
const ids = computed<Id[]>((previous) =>
  typing.value && previous ? previous.filter((id) => store.campaign.locations.has(id)) : listed.value,
)

const count = computed(
  () => (tab.value === 'forecast' && ids.value.length > 0 ? forecastRows.value : null) ?? ids.value.length,
)

function clearFilters(): void {
  search.value = ''
  filters.value = NO_FILTERS
}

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

useCommands('Readings', [
  {
    id: 'veil.export',
    label: 'Export the Veil table as CSV',
    icon: Download,
    enabled: () => ids.value.length > 0,
    run: exportCsv,
  },
])
</script>

<template>
  <ViewFrame title="Readings">
    <template #tools>
      <SegmentedControl v-model="tab" label="Page" :options="TABS" />
    </template>
    <template v-if="tab === 'locations' && store.campaign.locations.size" #actions>
      <AppButton :icon="MapPinPlus" @click="runCommand('location.add')">New location</AppButton>
      <AppButton :icon="Upload" @click="runCommand('file.import')">Import</AppButton>
      <AppButton :icon="Download" :disabled="ids.length === 0" @click="exportCsv">Export CSV</AppButton>
    </template>

    <EmptyState
      v-if="store.campaign.locations.size === 0"
      :icon="MapPin"
      title="No locations yet"
      text="Every location is listed here with the strength of its Veil, and why. Add one, with or without a map, or import a table of them."
    >
      <AppButton variant="primary" :icon="MapPinPlus" @click="runCommand('location.add')"
        >Add a location</AppButton
      >
      <AppButton :icon="Upload" @click="runCommand('file.import')">Import locations</AppButton>
    </EmptyState>
    <template v-else>
      <FilterBar v-model:search="search" v-model:filters="filters" @searching="prepareSearch">
        <span class="count push-right muted" role="status">{{ counted(count, 'location') }}</span>
      </FilterBar>
      <EmptyState
        v-if="ids.length === 0"
        :icon="SearchX"
        title="Nothing matches"
        text="No location passes these filters."
      >
        <AppButton @click="clearFilters">Clear the filters</AppButton>
      </EmptyState>
      <ForecastPage v-else-if="tab === 'forecast'" :location-ids="ids" @rows="forecastRows = $event" />
      <template v-else>
        <VeilTable
          v-model:sorting="sorting"
          v-model:selected-id="selectedId"
          v-model:typing="typing"
          :ids="ids"
          :read="read"
        />
        <TableFoot />
      </template>
    </template>

    <template v-if="tab === 'locations' && selected" #inspector>
      <VeilInspector :location="selected" :reading="read(selected.id)" @close="selectedId = null" />
    </template>
  </ViewFrame>
</template>

<style scoped>
.count {
  white-space: nowrap;
}
</style>
