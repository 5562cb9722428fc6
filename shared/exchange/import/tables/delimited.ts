import { CsvError, parse, type Options } from 'csv-parse/browser/esm/sync'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'
import { isBlank } from '../../clean-text'
import { HEADER_DEPTH, type GridRow, type LayoutGuesser } from './layout'

/** Where they serve equally, as in a plain list of names, the earlier one wins. */
const DELIMITERS = ['\t', ';', ',', '|']
const SAMPLE_LENGTH = 100_000

export const tooManyRows = (): InputError =>
  new InputError(
    `The file has more than ${formatNumber(LIMITS.importRows)} rows. Split it into smaller files.`,
  )

const unclosedQuote = (row: number): InputError =>
  new InputError(`A quotation mark in row ${row} is never closed, so the rows after it cannot be told apart.`)

// Given a string, the parser's browser build spreads it into an array, which a large file overflows.
const parseRows = (text: string, options: Options): string[][] =>
  parse(new TextEncoder().encode(text), {
    ...options,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
  })

const numbered = (rows: string[][]): GridRow[] =>
  rows.map((cells, index) => ({ number: index + 1, cells })).filter(({ cells }) => !cells.every(isBlank))

interface Delimiting {
  delimiter: string
  /** How many of the header's columns are recognised. */
  score: number
  /** Whether most rows have the same number of cells, and several. */
  isGrid: boolean
}

/** The delimiter under which the header makes most sense. */
export function chooseDelimiter(text: string, guesser: LayoutGuesser): Delimiting {
  const sample = text.slice(0, SAMPLE_LENGTH)
  const trials = DELIMITERS.map((delimiter) => {
    const options = { delimiter, relax_quotes: true, skip_records_with_error: true, to: HEADER_DEPTH * 2 }
    const rows = numbered(parseRows(sample, options))
    const { score, row = rows[0] } = guesser.findHeader(rows)
    const width = row?.cells.length ?? 0
    const isGrid =
      width > 1 && rows.filter(({ cells }) => cells.length === width).length >= rows.length * 0.75
    return { delimiter, score, width, isGrid }
  })
  return trials.reduce((best, next) =>
    (next.score - best.score || next.width - best.width) > 0 ? next : best,
  )
}

/** Quotation marks inside a bare cell, as in `6" tall` or `"Old" Tom`, are taken as they stand. */
function parseLoosely(text: string, delimiter: string): string[][] {
  try {
    const rows = parseRows(text, { delimiter, relax_quotes: true })
    const runaway = rows.findIndex((cells) =>
      cells.some((cell) => cell.startsWith('"') && /[\r\n]/.test(cell)),
    )
    if (runaway >= 0) throw unclosedQuote(runaway + 1)
    return rows.map((cells) => cells.map((cell) => cell.trim()))
  } catch (error) {
    throw error instanceof CsvError ? unclosedQuote(Number(error.records) + 1) : error
  }
}

export function readDelimited(text: string, delimiter: string): GridRow[] {
  // Cells may hold line breaks, so this is only a quick bound; the rows themselves are counted later.
  const lines = LIMITS.importRows * 5
  if (text.split(/\r\n?|\n/, lines).length === lines) throw tooManyRows()
  try {
    return numbered(parseRows(text, { delimiter, trim: true }))
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    return numbered(parseLoosely(text, delimiter))
  }
}
