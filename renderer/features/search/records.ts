import { CalendarDays, Handshake, NotebookPen, Route, Waves } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import type { Component } from 'vue'
import type { RouteLocationRaw } from 'vue-router'
import { routeTo } from '@renderer/core/navigation'
import { describeTarget, TARGET_ICONS } from '@renderer/features/notes'
import { formatDate } from '@shared/world/calendar'
import { NOUNS, type Being, type Campaign, type Id, type Note, type RecordOf } from '@shared/campaign'
import { LINKED_TABLES, type LinkedTable } from '@shared/world/prose'
import { nameOf, type Rules } from '@shared/rules'
import { sheetWords } from '@shared/systems'

export const SEARCHED_TABLES = [
  ...LINKED_TABLES,
  'bonds',
  'events',
  'veilChanges',
  'crossings',
  'log',
] as const
export type SearchedTable = (typeof SEARCHED_TABLES)[number]

/** How one table's records are found and shown. */
interface Searched<R> {
  icon: Component
  /** Its name, then everything else that is written on it. */
  words(record: R, rules: Rules): string[]
  detail(record: R, campaign: Campaign): string
  route(record: R): RouteLocationRaw
}

const written = ({ name, notes, secrets, tags }: Note): string[] => [name, notes, secrets, tags.join(', ')]

const ofBeing = (being: Being, rules: Rules): string[] => [
  ...written(being),
  ...Object.values(being.custom),
  ...sheetWords(being, rules),
]

const linked = <T extends LinkedTable>(
  table: T,
  words: (record: RecordOf<T>, rules: Rules) => string[],
): Searched<RecordOf<T>> => ({
  icon: TARGET_ICONS[table],
  words,
  detail: ({ id }, campaign) => describeTarget(campaign, { table, id }),
  route: ({ id }) => routeTo(table, id),
})

const about = (table: SearchedTable, ...parts: (string | undefined)[]): string =>
  [upperFirst(NOUNS[table]), ...parts].filter(Boolean).join(' · ')

const placeName = (campaign: Campaign, id: Id | null): string | undefined => campaign.locations.get(id)?.name

const SEARCHED: { [T in SearchedTable]: Searched<RecordOf<T>> } = {
  locations: linked('locations', (place) => [
    ...written(place),
    place.spiritName,
    ...Object.values(place.custom),
  ]),
  spirits: linked('spirits', (spirit, rules) => [
    ...ofBeing(spirit, rules),
    nameOf(spirit.kind, rules),
    ...(['trueName', 'spiritName', 'looks', 'wants', 'taboo'] as const).map((key) => spirit[key]),
  ]),
  mortals: linked('mortals', ofBeing),
  notes: linked('notes', written),
  zones: linked('zones', (zone) => [...written(zone), zone.spiritName]),
  maps: linked('maps', ({ name }) => [name]),
  bonds: {
    icon: Handshake,
    words: ({ kind, terms, spiritOwes, mortalOwes }) => [upperFirst(kind), terms, spiritOwes, mortalOwes],
    detail: ({ spiritId, mortalId }, { spirits, mortals }) =>
      about('bonds', `${spirits.get(spiritId)?.name} and ${mortals.get(mortalId)?.name}`),
    route: ({ id }) => routeTo('bonds', id),
  },
  events: {
    icon: CalendarDays,
    words: ({ name }) => [name],
    detail: ({ locationId }, campaign) => about('events', placeName(campaign, locationId)),
    route: () => ({ path: '/veil', query: { tab: 'calendar' } }),
  },
  veilChanges: {
    icon: Waves,
    words: ({ reason }) => [reason],
    detail: ({ locationId, zoneId }, campaign) =>
      about('veilChanges', placeName(campaign, locationId), campaign.zones.get(zoneId)?.name),
    route: ({ locationId, zoneId }) =>
      routeTo(locationId ? 'locations' : 'zones', locationId ?? zoneId ?? ''),
  },
  crossings: {
    icon: Route,
    words: ({ name }) => [name || 'Crossing'],
    detail: ({ fromId, toId }, campaign) =>
      about('crossings', `${placeName(campaign, fromId)} to ${placeName(campaign, toId)}`),
    route: ({ fromId }) => routeTo('locations', fromId),
  },
  log: {
    icon: NotebookPen,
    words: ({ title, annotation, lines }) => [title, annotation, ...lines],
    detail: ({ at }, { settings }) => about('log', formatDate(settings.calendar, at)),
    route: () => ({ path: '/table', query: { tab: 'log' } }),
  },
}

export const isSearched = (table: string): table is SearchedTable => Object.hasOwn(SEARCHED, table)

export const searched = (table: SearchedTable): Searched<RecordOf<SearchedTable>> => SEARCHED[table]
