import { promiseTimeout } from '@vueuse/core'
import { chunk } from 'es-toolkit'
import { storeToRefs } from 'pinia'
import { computed, type ComputedRef, type Ref } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { Id, Location } from '@shared/campaign'
import { byValue } from '@shared/base/memo'
import { nameOrder } from '@shared/base/name-order'
import { readLocation, type Reading } from '@shared/world/veil'
import { wordFilter } from '@shared/base/word-filter'
import { filterLocations, sortLocations, searchTextOf, type Filters } from './filters'
import { useViewState } from '../view-state'

/** Locations read at a time: a few milliseconds, so that a key can slip in between. */
const BATCH = 500

interface Listing {
  /** The locations that pass the filters and the search, in order. */
  ids: ComputedRef<Id[]>
  /** Reads a location only when a row, a filter or the order needs it. */
  read: ComputedRef<(id: Id) => Reading>
  /** Reads every location's words in the background, so that the first key need not. */
  prepareSearch(): Promise<void>
}

export function useListing(filters: Readonly<Ref<Filters>>): Listing {
  const store = useCampaign()
  const { search, sorting } = storeToRefs(useViewState())

  const read = computed(() => {
    const { campaign } = store
    return byValue(Infinity, (id: Id) => readLocation(campaign, id))
  })

  // In stages, so that a key repeats only the last.
  const inNameOrder = nameOrder<Location>()
  const all = computed(() =>
    sortLocations(store.campaign, inNameOrder(store.campaign.locations), sorting.value, read.value),
  )
  const passing = computed(() =>
    filterLocations(store.campaign, all.value, filters.value, read.value).map(({ id }) => id),
  )
  const find = computed(() => wordFilter(passing.value, searchTextOf(store.campaign)))

  async function prepareSearch(): Promise<void> {
    const { campaign } = store
    for (const batch of chunk(passing.value, BATCH)) {
      await promiseTimeout(0)
      if (store.campaign !== campaign) return
      batch.forEach(searchTextOf(campaign))
    }
  }

  return { ids: computed(() => find.value(search.value)), read, prepareSearch }
}
