import { defineStore } from 'pinia'
import { shallowReactive, toRefs, watch } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { Id, Minutes } from '@shared/campaign'
import type { ForecastRequest } from '@shared/world/veil'
import { NO_FILTERS, type Filters, type Sorting } from './list/filters'
import type { Period } from './forecast/periods'

interface ViewState {
  search: string
  filters: Filters
  sorting: Sorting
  period: Period
  /** Null follows the clock. */
  from: Minutes | null
  /** Null is what suits the period. */
  chosenBy: ForecastRequest['by'] | null
  spiritId: Id | null
  /** Null is the spirit's haunt. */
  chosenLocationId: Id | null
  resonant: boolean
}

const INITIAL: ViewState = {
  search: '',
  filters: NO_FILTERS,
  sorting: { by: 'name', descending: false },
  period: 'night',
  from: null,
  chosenBy: null,
  spiritId: null,
  chosenLocationId: null,
  resonant: false,
}

/** What the GM has asked the Veil view, kept while they follow an answer to the map and come back. */
export const useViewState = defineStore('veil-view', () => {
  const store = useCampaign()
  const state = shallowReactive({ ...INITIAL })
  watch(
    () => store.id,
    () => Object.assign(state, INITIAL),
  )
  return toRefs(state)
})
