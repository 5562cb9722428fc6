import { defineStore } from 'pinia'
import { ref } from 'vue'
import { z } from 'zod'
import { usePreference } from '@renderer/core/storage'
import type { BeingTable, Id } from '@shared/campaign'
import { orderSchema } from './list/listing'

/** How the GM likes to see the roster, which outlasts the view. */
export const useRoster = defineStore('roster', () => ({
  layout: usePreference('roster.layout', z.enum(['list', 'cards']), 'list'),
  order: usePreference('roster.order', orderSchema, { key: 'name', descending: false }),
  tab: usePreference('roster.tab', z.enum(['details', 'sheets', 'statblock']), 'statblock'),
  /** Whose generator is open. */
  generating: ref<BeingTable | null>(null),
  /** Just made, and waiting for its name to be typed. */
  unnamedId: ref<Id | null>(null),
}))
