import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { counted } from '@shared/base/text'
import { cleanLine, isBlank, quoted, squash } from '../../clean-text'
import { unguard } from '../../csv'
import {
  attempt,
  eachWithProgress,
  emptyBatch,
  hideExported,
  notice,
  type Batch,
  type ReadOptions,
} from '../batch'
import { isGmLabel } from '../gm-marks'
import { CUSTOM, SKIP, type FilledCell, type SourceRow } from '../cells'
import { customName } from '../headers'
import { readLocationRow } from '../locations'
import { BeingReader } from '../beings'
import { tooManyRows } from './delimited'
import { LayoutGuesser, listsMortals, type GridRow, type TableLayout } from './layout'
import type { SheetGrid } from './workbook'

/** Headers that every roster, and every Veil table, has had since 0.2.0. Nobody types them all. */
const EXPORTED_HEADERS = [
  ['system', 'type', 'POW', 'INS', 'HD', 'rank', 'attitude', 'secrets', 'overrides', 'id', 'location_id'],
  ['dc', 'reasons', 'activity', 'veil', 'shift', 'secrets', 'id', 'parent_id'],
]

const isExportOfHidden = ({ columns }: TableLayout): boolean =>
  columns.every(({ target }) => target !== 'revealed') &&
  EXPORTED_HEADERS.some((all) => all.every((name) => columns.some(({ header }) => header === name)))

/** What a row is, if it is not a record: “a heading”. */
function nonRecordKind({ cells, isHeading }: GridRow, header: string[], isLast: boolean): string | undefined {
  if (isHeading) return 'a heading'
  const filled = cells.map(cleanLine).filter(Boolean)
  const [first = '', ...others] = filled
  if (header.length > 1 && header.every((name, at) => squash(cells[at] ?? '') === name))
    return 'a repeat of the header'
  if (header.length > 1 && cells.length === 1 && /^(?:#|\/\/)/.test(first)) return 'a comment'
  const isSum =
    /^(?:grand |sub)?totals?:?$/i.test(first) && others.every((cell) => /^[\d\s.,+−-]+$/.test(cell))
  return isLast && isSum && others.length > 0 ? 'a total' : undefined
}

/** The line under a Markdown table's header. */
const isRule = ({ cells }: GridRow): boolean => cells.every((cell) => /^(?::?-{3,}:?|:-+:?)?$/.test(cell))

function cellsOf({ cells }: GridRow, { columns }: TableLayout): FilledCell[] {
  if (!cells.slice(columns.length).every(isBlank))
    throw new InputError(
      `It has ${cells.length} cells, and the header has ${columns.length}. Put quotation marks around a cell that holds the separator.`,
    )
  return columns.flatMap(({ header, target }, at) => {
    const text = cells[at] ?? ''
    return target === SKIP || isBlank(text)
      ? []
      : [{ header: customName(header), target, text: unguard(text) }]
  })
}

function rowReader(batch: Batch, layout: TableLayout, options: ReadOptions): (source: SourceRow) => void {
  if (layout.kind === 'locations')
    return (source) => batch.locations.push(readLocationRow(source, options.calendar))
  const reader = new BeingReader(
    { ...options, table: layout.kind },
    new Set(layout.columns.map(({ target }) => target)),
  )
  return (source) => {
    const { being, rest } = reader.read(source)
    reader.addTo(batch, being, rest)
    batch.guessedSystem = reader.guessedSystem
  }
}

/** A roster or a location list, from rows of any source. */
export function readTable(format: string, rows: GridRow[], options: ReadOptions): Batch {
  const layout = new LayoutGuesser(options.rules, options).layOut(rows)
  const batch: Batch = { ...emptyBatch(format, 'row'), layout }
  const headerRow = rows.find(({ number }) => number === layout.headerRow)
  if (listsMortals(rows, headerRow)) batch.readAs = ['mortals', 'locations']
  const body = rows.filter((row) => row.number > layout.headerRow && !isRule(row))
  if (body.length > LIMITS.importRows) throw tooManyRows()
  if (!layout.columns.some(({ target }) => target === 'name')) {
    const headers = layout.columns.slice(0, 12).map(({ header }) => quoted(header))
    const message = `No column is headed “name”. The columns are ${headers.join(', ')}.`
    batch.problems.push({ row: layout.headerRow || null, column: null, message, severity: 'error' })
    return batch
  }

  const read = rowReader(batch, layout, options)
  const header = headerRow?.cells.map(squash) ?? []
  eachWithProgress(body, options.onProgress, (row, index) => {
    const other = nonRecordKind(row, header, index === body.length - 1)
    if (other) batch.problems.push(notice(`Passed over as ${other}.`, row.number))
    else
      attempt(batch.problems, row.number, () =>
        read({ row: row.number, cells: cellsOf(row, layout), problems: batch.problems }),
      )
  })

  if (isExportOfHidden(layout)) hideExported(batch)

  // A column that some system knows is a custom field too, in a row whose system lacks it.
  const records = [...batch.spirits, ...batch.mortals, ...batch.locations]
  const labels = new Set(records.flatMap(({ values }) => Object.keys(values.custom ?? {})))
  const custom = layout.columns.filter(
    ({ header, target, sample }) => (target === CUSTOM && sample !== '') || labels.has(customName(header)),
  )
  const kept = custom.map(({ header }) => quoted(customName(header))).join(', ')
  if (kept) batch.problems.push(notice(`Kept as ${counted(custom.length, 'custom field')}: ${kept}.`))
  if (rows[0] && rows[0].number < layout.headerRow)
    batch.problems.push(notice('Taken as the header. The rows above it were passed over.', layout.headerRow))
  if (body.length === 0) batch.problems.push(notice('The table has a header and no rows.'))
  return batch
}

/** The sheet that the GM chose, else the one whose header makes most sense. */
export function readSheets(sheets: SheetGrid[], options: ReadOptions): Batch {
  const guesser = new LayoutGuesser(options.rules, options)
  const names = sheets.map(({ name }) => name)
  const [chosen] =
    options.sheet === undefined
      ? sheets.toSorted((a, b) => guesser.findHeader(b.rows).score - guesser.findHeader(a.rows).score)
      : sheets.filter(({ name }) => squash(name) === squash(options.sheet ?? ''))
  if (sheets.length === 0) throw new InputError('The workbook is empty.')
  if (!chosen) throw new InputError(`The workbook has no such sheet. It has ${names.map(quoted).join(', ')}.`)
  const batch = readTable('Workbook', chosen.rows, options)
  if (chosen.hidden || isGmLabel(chosen.name))
    for (const row of [...batch.spirits, ...batch.mortals, ...batch.locations])
      row.initial = { ...row.initial, revealed: false }
  const others = names.filter((name) => name !== chosen.name).map(quoted)
  if (others.length > 0 && options.sheet === undefined)
    batch.problems.push(notice(`Only the sheet ${quoted(chosen.name)} was read, not ${others.join(', ')}.`))
  return { ...batch, layout: batch.layout && { ...batch.layout, sheets: names, sheet: chosen.name } }
}
