import { once, pick } from 'es-toolkit'
import { NOUNS, parseRecord, type Id, type RecordOf } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { LIMITS } from '@shared/base/limits'
import { counted, fold } from '@shared/base/text'
import { quoted } from '../../clean-text'
import { attempt, CellError, type ImportedTable, type Incoming, type Problem } from '../batch'
import { fingerprint } from './fingerprint'
import { pairNamesakes } from './namesakes'

/** What the GM has said that rows are, by `rowKey`: a record of the campaign, or null for a new one. */
export type Identities = Record<string, Id | null>

export const rowKey = (table: ImportedTable, { row, values }: Incoming): string =>
  `${table}/${row}/${values.name}`

const MOST_OFFERED = 20

/** The place of a row that names one which the campaign lacks. No id is empty. */
export const ELSEWHERE = ''

export interface RowMatch {
  /** The record that the row updates, or null if it is new. */
  id: Id | null
  /** The records of its name that the GM may say it is. */
  namesakes: Id[]
}

export interface MatchOptions {
  identities?: Identities
  /** Where a row is: a location's id, another row, ELSEWHERE, or null if it does not say. */
  placeOf?(row: Incoming): Id | Incoming | null
  /** The fields that tie a row's record to its map. */
  linksOf?(row: Incoming): object
}

type Existing = RecordOf<ImportedTable>

const placeIdOf = (record: Existing): Id | null =>
  'parentId' in record ? record.parentId : 'locationId' in record ? record.locationId : null

/** Matches the rows that have no id, a name at a time. A parent is matched before what is inside it. */
class NameMatcher {
  readonly #rows: Map<string, Incoming[]>
  readonly #records: Map<string, Existing[]>
  /** Null for a row that cannot be told from others. */
  readonly #matches = new Map<Incoming, RowMatch | null>()
  #depth = 0

  constructor(
    private readonly table: ImportedTable,
    rows: Incoming[],
    existing: Existing[],
    private readonly clues: MatchOptions,
  ) {
    const claimed = new Set(rows.map(({ id }) => id))
    const withoutId = rows.filter(({ id }) => id === undefined)
    const unclaimed = existing.filter(({ id }) => !claimed.has(id))
    this.#rows = groupBy(withoutId, ({ values }) => fold(values.name))
    this.#records = groupBy(unclaimed, ({ name }) => fold(name))
  }

  countNamed(name: string): number {
    return this.#records.get(fold(name))?.length ?? 0
  }

  /** Undefined while the row's own name is being matched, as when a Cellar is inside a Cellar. */
  match(row: Incoming): RowMatch | null | undefined {
    const name = fold(row.values.name)
    const rows = this.#rows.get(name)
    if (rows && this.#depth <= LIMITS.nesting) {
      this.#rows.delete(name)
      this.#depth++
      this.#matchAll(rows, this.#records.get(name) ?? [])
      this.#depth--
    }
    return this.#matches.get(row)
  }

  #matchAll(rows: Incoming[], records: Existing[]): void {
    const free = new Map(records.map((record) => [record.id, record]))
    const ids = new Map<Incoming, Id | null>()
    for (const row of rows) {
      const said = this.clues.identities?.[rowKey(this.table, row)]
      if (said === null || (said !== undefined && free.delete(said))) ids.set(row, said)
    }
    const open = free.size > 0 ? rows.filter((row) => !ids.has(row)) : []
    // Fields that the file does not have cannot tell twins apart, however the GM has edited them.
    const keys = once(() => [...new Set(open.flatMap((row) => Object.keys(this.#valuesOf(row))))])
    const contentOf = (record: object): string => fingerprint(pick(record as Record<string, unknown>, keys()))
    const { pairs, unsure } = pairNamesakes(
      open.map((row) => ({
        row,
        name: row.values.name,
        place: this.#placeOf(row),
        content: once(() => contentOf(this.#asNew(row))),
      })),
      [...free.values()].map((record) => ({
        id: record.id,
        name: record.name,
        place: this.clues.placeOf ? placeIdOf(record) : null,
        content: once(() => contentOf(record)),
      })),
    )
    for (const [{ row }, { id }] of pairs) if (free.delete(id)) ids.set(row, id)
    const offered = [...free.keys()].slice(0, MOST_OFFERED)
    for (const row of rows) {
      const id = ids.get(row) ?? null
      this.#matches.set(row, { id, namesakes: id === null ? offered : [id, ...offered] })
    }
    for (const { row } of unsure) this.#matches.set(row, null)
  }

  #valuesOf(row: Incoming): object {
    return { ...row.values, ...this.clues.linksOf?.(row) }
  }

  /** With its defaults, as a stored record has them. A faulty row is reported when it is built. */
  #asNew(row: Incoming): object {
    const values = { ...row.initial, ...this.#valuesOf(row), id: 'new' }
    return attempt([], null, () => parseRecord(this.table, values)) ?? values
  }

  #placeOf(row: Incoming): Id | null {
    const place = this.clues.placeOf?.(row) ?? null
    if (place === null || typeof place === 'string') return place
    if (place.id !== undefined) return place.id
    const parent = this.match(place)
    return parent === undefined ? null : (parent?.id ?? ELSEWHERE)
  }
}

/**
 * Says which record each row updates. A row with an id is matched by that alone; any other by its name and
 * place. Rows that cannot be told apart are reported and left out.
 */
export function matchRows<R extends Incoming>(
  table: ImportedTable,
  rows: R[],
  existing: Existing[],
  clues: MatchOptions,
  problems: Problem[],
): Map<R, RowMatch> {
  const known = new Set(existing.map(({ id }) => id))
  const byName = new NameMatcher(table, rows, existing, clues)
  const firstWithId = new Map<Id, R>()

  function matchOf(row: R): RowMatch {
    const { id, values } = row
    if (id === undefined) {
      const match = byName.match(row)
      if (match) return match
      throw new CellError(
        'name',
        `The campaign has ${counted(byName.countNamed(values.name), NOUNS[table])} named ${quoted(values.name)}, and it is unclear which this is, if any. Give it an id, or import copies.`,
      )
    }
    const first = firstWithId.get(id)
    if (first)
      throw new CellError(
        'id',
        `${quoted(first.values.name)} has the same id. Clear it to add a new ${NOUNS[table]}.`,
      )
    firstWithId.set(id, row)
    return { id: known.has(id) ? id : null, namesakes: [] }
  }

  const matches = new Map<R, RowMatch>()
  for (const row of rows) attempt(problems, row.row, () => matches.set(row, matchOf(row)))
  return matches
}
