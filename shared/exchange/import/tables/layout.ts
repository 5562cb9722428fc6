import { memoize, upperFirst } from 'es-toolkit'
import type { BeingTable } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import type { Choice, Rules } from '@shared/rules'
import { formatNumber } from '@shared/base/text'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { cleanLine, isBlank, quoted, squash } from '../../clean-text'
import type { Column } from '../../columns/column'
import { BEING } from '../../columns/roster'
import { LOCATION_COLUMNS } from '../../columns/sites'
import { unguard } from '../../csv'
import { CUSTOM, SKIP } from '../cells'
import { headerMatcher, rosterVocabulary, systemsByStat } from '../headers'

export type TableKind = BeingTable | 'locations'

/** A row that is not blank, under the number that a spreadsheet gives it. */
export interface GridRow {
  number: number
  cells: string[]
  /** Whether it is one cell merged across the table. */
  isHeading?: boolean
}

/** The GM's corrections to how a table was understood. */
export interface TableCorrections {
  as?: TableKind
  /** Decides only when the columns would suit either. */
  prefer?: TableKind
  /** A workbook's sheet, by name. */
  sheet?: string
  /** 0 if the table has no header. */
  headerRow?: number
  /** A column's key, `custom` or `skip`, by header. */
  columns?: Record<string, string>
}

export interface TableLayout {
  kind: TableKind
  headerRow: number
  columns: { header: string; target: string; sample: string }[]
  /** What a column can be set to. A stat lists the ids of the systems that have it. */
  targets: (Choice & { systems?: string[] })[]
  /** A workbook's sheets, and the one that was read. */
  sheets: string[]
  sheet?: string
}

/** How far down a header is looked for, past titles and notes. */
export const HEADER_DEPTH = 50

export function checkWidth(columns: number): void {
  if (columns > LIMITS.importColumns)
    throw new InputError(`The table has more than ${formatNumber(LIMITS.importColumns)} columns.`)
}

const columnLetters = (index: number): string =>
  (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))

/** The words that books print in capitals, and our own `id`. */
const ABBREVIATIONS = new Set([
  'ID',
  ...BUILT_IN_SYSTEMS.flatMap(({ importing }) => importing.pasted?.labels.flat() ?? []),
])

/** `spiritDamage` and `true_name` as words. */
const labelOf = (key: string): string =>
  upperFirst(
    key
      .replace(/_|(?=[A-Z])/g, ' ')
      .toLowerCase()
      .replace(/\w+/g, (word) => (ABBREVIATIONS.has(word.toUpperCase()) ? word.toUpperCase() : word)),
  )

/** Every column gets a header of its own: a blank one by its letter, a repeated one with a number. */
function distinctHeaders(cells: string[]): string[] {
  const seen = new Set<string>()
  return cells.map((cell, index) => {
    const written = cleanLine(unguard(cell)) || `Column ${columnLetters(index)}`
    const header = seen.has(written) ? `${written} ${columnLetters(index)}` : written
    seen.add(header)
    return header
  })
}

interface HeaderGuess {
  row?: GridRow
  kind: TableKind
  /** How many columns were recognised. */
  known: number
  /** The same, but 0 without a `name`. */
  score: number
}

const filled = (row?: GridRow): number => row?.cells.filter((cell) => !isBlank(cell)).length ?? 0

/** Whether a row makes a better header than the best above it. */
function outranks(guess: HeaderGuess, best: HeaderGuess): boolean {
  if (guess.row === best.row) return (guess.known - best.known || guess.score - best.score) > 0
  const extraCells = filled(guess.row) - filled(best.row)
  // Data may happen to read "haunt" or "spirit". Only a fuller row, or one that says `name`, displaces a header.
  const saysName = guess.row?.cells.some((cell) => squash(cell) === 'name')
  if (best.score > 0 && extraCells <= 0 && !saysName) return false
  // One recognised word proves little, since a title may be just "Spirit" or "Notes".
  const extraKnown = Math.max(guess.known, best.known) > 1 ? guess.known - best.known : 0
  return (extraKnown || guess.score - best.score || extraCells) > 0
}

/** Whether the first row under the header says that it is a mortal. */
export function listsMortals(rows: GridRow[], header?: GridRow): boolean {
  const at = header?.cells.findIndex((cell) => squash(cell) === BEING.key) ?? -1
  const below = header && at >= 0 ? rows.filter(({ number }) => number > header.number) : []
  return below.map(({ cells }) => squash(cells[at] ?? '')).find(Boolean) === 'mortal'
}

/** Works out which row is the header, and what each column means. */
export class LayoutGuesser {
  readonly #columns = memoize((kind: TableKind): Column[] =>
    kind === 'locations' ? LOCATION_COLUMNS : rosterVocabulary(this.rules, kind),
  )
  readonly #matcher = memoize((kind: TableKind) => headerMatcher(this.#columns(kind)))

  constructor(
    private readonly rules: Rules,
    private readonly options: TableCorrections,
  ) {}

  findHeader(rows: GridRow[]): HeaderGuess {
    const { as, prefer, headerRow } = this.options
    const candidates =
      headerRow === undefined
        ? rows.slice(0, HEADER_DEPTH)
        : rows.filter(({ number }) => number === headerRow)
    const first = as ?? prefer ?? 'spirits'
    // A roster of mortals can look just like one of spirits, so it must be asked for, or say what it is.
    const kinds = new Set<TableKind>(as ? [as] : [first, 'spirits', 'locations'])
    let best: HeaderGuess = { kind: first, known: 0, score: 0 }
    for (const row of candidates) {
      for (const kind of kinds) {
        const targets = this.#matcher(kind)(row.cells.slice(0, LIMITS.importColumns).map(cleanLine))
        const known = targets.filter((target) => target !== CUSTOM).length
        const guess = { row, kind, known, score: targets.includes('name') ? known : 0 }
        if (outranks(guess, best)) best = guess
      }
    }
    return as !== 'locations' && listsMortals(rows, best.row) ? { ...best, kind: 'mortals' } : best
  }

  layOut(rows: GridRow[]): TableLayout {
    const { row, kind } = this.findHeader(rows)
    const headerRow = this.options.headerRow ?? row?.number ?? 0
    const body = rows.filter(({ number }) => number > headerRow).slice(0, HEADER_DEPTH)
    const width = row?.cells.length ?? Math.max(0, ...body.map(({ cells }) => cells.length))
    checkWidth(width)
    const headers = distinctHeaders(row?.cells ?? Array<string>(width).fill(''))
    const targets = this.#corrected(kind, headers)
    const sampleOf = (column: number): string =>
      cleanLine(body.map(({ cells }) => cells[column] ?? '').find((cell) => !isBlank(cell)) ?? '').slice(
        0,
        80,
      )
    const stats = kind === 'locations' ? undefined : systemsByStat(this.rules, kind)
    return {
      kind,
      headerRow,
      columns: headers.map((header, index) => ({
        header,
        target: targets[index] ?? CUSTOM,
        sample: sampleOf(index),
      })),
      targets: this.#columns(kind).map(({ key }) => ({
        value: key,
        label: labelOf(key),
        systems: stats?.get(key)?.map(({ system }) => system.id),
      })),
      sheets: [],
    }
  }

  #corrected(kind: TableKind, headers: string[]): string[] {
    let targets = this.#matcher(kind)(headers)
    // Our own Veil table: its `dc` is a reading, not a base.
    if (kind === 'locations' && headers.map(squash).includes('reasons'))
      targets = targets.map((target, at) => (/^(?:dc|reasons)$/i.test(headers[at] ?? '') ? SKIP : target))
    const known = [CUSTOM, SKIP, ...this.#columns(kind).map(({ key }) => key)]
    for (const [header, wanted] of Object.entries(this.options.columns ?? {})) {
      const at = headers.includes(header)
        ? headers.indexOf(header)
        : headers.map(squash).indexOf(squash(header))
      const target = known.find((key) => squash(key) === squash(wanted))
      if (at < 0) throw new InputError(`The table has no column ${quoted(header)}.`)
      if (!target) throw new InputError(`${quoted(wanted)} is not a column that ${kind} have.`)
      targets = targets.map((old, index) =>
        index === at ? target : old === target && old !== SKIP ? CUSTOM : old,
      )
    }
    return targets
  }
}
