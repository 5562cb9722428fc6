import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Id } from '@shared/campaign'
import type { Order } from './list/listing'

/** How the GM likes to see the roster, which outlasts the view. */
export const useRoster = defineStore('roster', () => ({
  layout: useLocalStorage<'list' | 'cards'>('veilkeeper.roster.layout', 'list'),
  order: useLocalStorage<Order>('veilkeeper.roster.order', { key: 'name', descending: false }),
  tab: useLocalStorage<'details' | 'sheets' | 'statblock'>('veilkeeper.roster.tab', 'statblock'),
  generating: ref(false),
  /** Just made, and waiting for its name to be typed. */
  unnamedId: ref<Id | null>(null),
}))
