import { last } from 'es-toolkit'
import type { Minutes } from '@shared/campaign'
import { dateOf, type Calendar } from '@shared/world/calendar'
import { addressOf } from '@shared/world/prose'
import { isForeseen, type TimelineEntry } from './entries'

/** Fewer sightings together than this are shown one by one. */
const CROWD = 3

type Row =
  | { kind: 'entry'; entry: TimelineEntry }
  /** Sightings in one month with nothing else between them. */
  | { kind: 'crowd'; entries: TimelineEntry[]; open: boolean }
  | { kind: 'now' }
  /** Years in which nothing is entered. */
  | { kind: 'gap'; years: number }

export type TimelineRow = Row & { key: string; at: Minutes }

const entryRow = (entry: TimelineEntry): TimelineRow => ({
  kind: 'entry',
  entry,
  at: entry.at,
  key: addressOf({ table: entry.table, id: entry.record.id }),
})

function inOneMonth(calendar: Calendar, a: Minutes, b: Minutes): boolean {
  const [first, second] = [dateOf(calendar, a), dateOf(calendar, b)]
  return first.year === second.year && first.month === second.month
}

function folded(
  calendar: Calendar,
  entries: TimelineEntry[],
  isOpen: (key: string) => boolean,
): TimelineRow[] {
  const runs: [TimelineEntry, ...TimelineEntry[]][] = []
  for (const entry of entries) {
    const run = last(runs)
    const joins = run?.[0].kind === 'sighting' && entry.kind === 'sighting'
    if (joins && inOneMonth(calendar, run[0].at, entry.at)) run.push(entry)
    else runs.push([entry])
  }
  return runs.flatMap((run): TimelineRow[] => {
    if (run.length < CROWD) return run.map(entryRow)
    const key = `crowd/${run[0].record.id}`
    const open = isOpen(key)
    return [{ kind: 'crowd', key, at: run[0].at, entries: run, open }, ...(open ? run.map(entryRow) : [])]
  })
}

function withGaps(calendar: Calendar, rows: TimelineRow[]): TimelineRow[] {
  let yearBefore = Infinity
  return rows.flatMap((row): TimelineRow[] => {
    const { year } = dateOf(calendar, row.at)
    const years = year - yearBefore
    yearBefore = year
    return years > 1 ? [{ kind: 'gap', key: `gap/${row.key}`, at: row.at, years }, row] : [row]
  })
}

/** Entries as they are read: with a mark at now, crowds of sightings folded away, and long silences named. */
export function timelineRows(
  { calendar, clock }: { calendar: Calendar; clock: Minutes },
  entries: readonly TimelineEntry[],
  isOpen: (crowdKey: string) => boolean,
): TimelineRow[] {
  const isAhead = (entry: TimelineEntry): boolean => entry.at > clock || isForeseen(entry)
  const past = entries.filter((entry) => !isAhead(entry))
  return withGaps(calendar, [
    ...folded(calendar, past, isOpen),
    { kind: 'now', key: 'now', at: clock },
    ...entries.filter(isAhead).map(entryRow),
  ])
}
