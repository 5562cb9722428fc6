import { defineStore } from 'pinia'
import { shallowReactive, toRefs, watch } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { Id, Minutes } from '@shared/campaign'
import type { ForecastRequest } from '@shared/world/veil'
import { NO_FILTERS, type Sorting } from './list/filters'
import type { Period } from './forecast/periods'

const INITIAL = {
  search: '',
  filters: NO_FILTERS,
  sorting: { by: 'name', descending: false } as Sorting,
  period: 'night' as Period,
  /** Null follows the clock. */
  from: null as Minutes | null,
  /** Null is what suits the period. */
  chosenBy: null as ForecastRequest['by'] | null,
  spiritId: null as Id | null,
  /** Null is the spirit's haunt. */
  chosenLocationId: null as Id | null,
  resonant: false,
}

/** What the GM has asked the Readings view, kept while they follow an answer to the map and come back. */
export const useViewState = defineStore('veil-view', () => {
  const store = useCampaign()
  const state = shallowReactive({ ...INITIAL })
  watch(
    () => store.id,
    () => Object.assign(state, INITIAL),
  )
  return toRefs(state)
})
