import { byName, counted } from '@shared/base/text'
import { wordFilter } from '@shared/base/word-filter'
import { searchedWords, type Campaign, type Clue, type Truth } from '@shared/campaign'
import { cluesOf, ENOUGH_WAYS } from '@shared/story/clues'
import { addressOf } from '@shared/world/prose'

type Listed = { table: 'truths'; record: Truth } | { table: 'clues'; record: Clue }

/** Its `id` is the record's address, since a truth and a clue may have the same id. */
export type OutlineRow = Listed & { id: string; name: string }

const rowOf = (listed: Listed): OutlineRow => ({
  ...listed,
  id: addressOf({ table: listed.table, id: listed.record.id }),
  name: listed.record.name,
})

/** Each truth followed by its clues, and then the clues that have none. */
export function outlineOf(campaign: Campaign): OutlineRow[] {
  const clueRows = (truth: Truth | null): OutlineRow[] =>
    cluesOf(campaign, truth && truth.id).map((record) => rowOf({ table: 'clues', record }))
  return [...campaign.truths.values()]
    .sort(byName)
    .flatMap((record) => [rowOf({ table: 'truths', record }), ...clueRows(record)])
    .concat(clueRows(null))
}

/** The rows that hold these words. A clue keeps its truth above it. */
export function rowsMatching(rows: OutlineRow[], words: string): OutlineRow[] {
  const found = new Set(
    wordFilter(rows, ({ table, record }) => searchedWords(table, record).join(' '))(words),
  )
  const truthIds = new Set([...found].map((row) => row.table === 'clues' && row.record.truthId))
  return rows.filter((row) => found.has(row) || (row.table === 'truths' && truthIds.has(row.record.id)))
}

export const describeWays = (ways: number): string =>
  ways === 0 ? 'No way in' : `${ways < ENOUGH_WAYS ? 'Only ' : ''}${counted(ways, 'way')} in`
