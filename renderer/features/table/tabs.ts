import type { RouteLocationRaw } from 'vue-router'

export const TABS = [
  { value: 'scene', label: 'Scene', command: 'Run the scene' },
  { value: 'tonight', label: 'Tonight', command: 'Tonight’s places, spirits and notes' },
  { value: 'bonds', label: 'Bonds', command: 'Ledger of bonds' },
  { value: 'fight', label: 'Fair fight?', command: 'Is this fight fair?' },
  { value: 'log', label: 'Log', command: 'Log of play' },
] as const

export type Tab = (typeof TABS)[number]['value']

export const routeToTab = (tab: Tab): RouteLocationRaw => ({ path: '/table', query: { tab } })
