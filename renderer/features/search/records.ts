import { upperFirst } from 'es-toolkit'
import type { RouteLocationRaw } from 'vue-router'
import { routeTo } from '@renderer/core/navigation'
import { describeTarget } from '@renderer/features/notes'
import { formatDate } from '@shared/world/calendar'
import {
  nameOrPhrase,
  NOUNS,
  searchedWords,
  TABLES,
  tablesWith,
  targetOf,
  type Campaign,
  type RecordOf,
  type TableWith,
} from '@shared/campaign'
import { isLinked, type Target } from '@shared/world/prose'
import { nameOf, type Rules } from '@shared/rules'
import { sheetWords } from '@shared/systems'

export const SEARCHED_TABLES = tablesWith('icon')
export type SearchedTable = TableWith<'icon'>

type Searched = RecordOf<SearchedTable>

interface Extras<R> {
  /** Amends the words of its fields. */
  words?(words: string[], record: R, rules: Rules): string[]
  /** In place of the names of what it refers to. */
  detail?(record: R, campaign: Campaign): string
}

/** What a table's descriptor cannot say. */
const EXTRAS: { [T in SearchedTable]?: Extras<RecordOf<T>> } = {
  spirits: {
    words: (words, spirit, rules) => [...words, nameOf(spirit.kind, rules), ...sheetWords(spirit, rules)],
  },
  mortals: { words: (words, mortal, rules) => [...words, ...sheetWords(mortal, rules)] },
  bonds: {
    words: (words, { kind }) => [upperFirst(kind), ...words],
    detail: (bond, campaign) => namesOfTargets('bonds', bond, campaign).join(' and '),
  },
  crossings: { detail: (crossing, campaign) => namesOfTargets('crossings', crossing, campaign).join(' to ') },
  log: { detail: ({ at }, { settings }) => formatDate(settings.calendar, at) },
}

const extrasOf = (table: SearchedTable): Extras<Searched> => EXTRAS[table] ?? {}

const targetsOf = (table: SearchedTable, record: Searched): Omit<Target, 'name'>[] =>
  TABLES[table].fields.flatMap((field) => {
    const target = targetOf(field, record)
    return target && isLinked(target.table) ? { table: target.table, id: target.id } : []
  })

const namesOfTargets = (from: SearchedTable, record: Searched, campaign: Campaign): string[] =>
  targetsOf(from, record).flatMap(({ table, id }) => campaign[table].get(id)?.name ?? [])

export const isSearched = (table: string): table is SearchedTable =>
  SEARCHED_TABLES.some((each) => each === table)

/** A record's name, then everything else that is written on it. */
export function searchedTexts(table: SearchedTable, record: Searched, rules: Rules): string[] {
  const words = searchedWords(table, record)
  const [name, ...texts] = extrasOf(table).words?.(words, record, rules) ?? words
  return [name || upperFirst(NOUNS[table]), ...texts]
}

export function detailOf(table: SearchedTable, record: Searched, campaign: Campaign): string {
  if (isLinked(table)) return describeTarget(campaign, { table, id: record.id })
  if ('phrase' in TABLES[table]) return nameOrPhrase(campaign, table, record)
  const about = extrasOf(table).detail?.(record, campaign) ?? namesOfTargets(table, record, campaign)
  return [upperFirst(NOUNS[table]), about].flat().join(' · ')
}

/** A record with no view of its own is shown with the first thing that it refers to. */
export function routeOf(table: SearchedTable, record: Searched): RouteLocationRaw {
  if ('route' in TABLES[table]) return routeTo(table as TableWith<'route'>, record.id)
  const [target] = targetsOf(table, record)
  return target ? routeTo(target.table, target.id) : {}
}
