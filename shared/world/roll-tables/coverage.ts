import { sortBy, sumBy } from 'es-toolkit'
import { sortedIndex, sortedLastIndex } from 'es-toolkit/compat'
import { byIdentity } from '@shared/base/memo'
import { figure, listed, shortened } from '@shared/base/text'
import { diceLabel, totalsOf, type RollTable, type Row } from './read'
import { textOf } from './words'

const MOST_NAMED = 6

/** Places in the list of totals, from `start` up to but not including `end`. */
interface Span {
  start: number
  end: number
}

/** For each row, the stretches of totals that it takes. Those of one row never overlap. */
const spansOf = byIdentity((table: RollTable): Span[][] => {
  const totals = totalsOf(table).map(({ total }) => total)
  return table.rows.map(({ ranges }) => {
    let reached = 0
    return sortBy(ranges, ['from']).flatMap(({ from, to }) => {
      const start = Math.max(reached, sortedIndex(totals, from))
      reached = Math.max(reached, sortedLastIndex(totals, to))
      return start < reached ? { start, end: reached } : []
    })
  })
})

/** The exact chance that the dice name each row. */
export function chancesOf(table: RollTable): number[] {
  let soFar = 0
  const below = [0, ...totalsOf(table).map(({ chance }) => (soFar += chance))]
  return spansOf(table).map((spans) =>
    sumBy(spans, ({ start, end }) => (below[end] ?? 0) - (below[start] ?? 0)),
  )
}

/** How many rows take each total. */
function rowCounts(table: RollTable): number[] {
  const steps = new Map<number, number>()
  for (const { start, end } of spansOf(table).flat())
    steps.set(start, (steps.get(start) ?? 0) + 1).set(end, (steps.get(end) ?? 0) - 1)
  let count = 0
  return totalsOf(table).map((_, at) => (count += steps.get(at) ?? 0))
}

/** The totals at the marked places, with neighbours joined: "3", "5–7". */
function totalsInWords(table: RollTable, marked: boolean[]): string[] {
  const totals = totalsOf(table).map(({ total }) => figure(total))
  const starts = totals.filter((_, at) => marked[at] && !marked[at - 1])
  const ends = totals.filter((_, at) => marked[at] && !marked[at + 1])
  return starts.map((start, at) => (start === ends[at] ? start : `${start}–${ends[at]}`))
}

const few = (items: string[]): string =>
  listed(
    items.length > MOST_NAMED ? [...items.slice(0, MOST_NAMED), `${items.length - MOST_NAMED} more`] : items,
  )

export const nameOfRow = ({ label, cells }: Row): string =>
  `“${shortened(label || textOf(cells[0]?.words ?? []), 30)}”`

/** Gaps, overlaps and rows that cannot come up, each kind in one sentence. */
export function faultsOf(table: RollTable): string[] {
  const counts = rowCounts(table)
  const gaps = totalsInWords(
    table,
    counts.map((count) => count === 0),
  )
  const overlaps = totalsInWords(
    table,
    counts.map((count) => count > 1),
  )
  const unreached = table.rows.filter((_, at) => spansOf(table)[at]?.length === 0).map(nameOfRow)
  return [
    gaps.length > 0 ? `There is no row for ${few(gaps)}.` : [],
    overlaps.length > 0 ? `There is more than one row for ${few(overlaps)}.` : [],
    unreached.length > 0 ? `No roll of ${diceLabel(table)} gives ${few(unreached)}.` : [],
  ].flat()
}
