import { stringify } from 'csv-stringify/browser/esm/sync'

export type Cell = string | number | null

/** Text that a spreadsheet would run as a formula, behind any apostrophes that already guard it. */
const FORMULA = /^'*[\s\u200b]*[=+\-@＝＋－＠]/

export const guard = (text: string): string => (FORMULA.test(text) ? `'${text}` : text)

/** Undoes the guard that `writeCsv` puts before a would-be formula. */
export const unguard = (text: string): string =>
  text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text

/** CSV that Excel opens with its accents intact, and in which text is never a formula. */
export const writeCsv = (rows: readonly (readonly Cell[])[]): string =>
  stringify(
    rows.map((row) => row.map((cell) => (typeof cell === 'string' ? guard(cell) : cell))),
    // Semicolons and tabs are quoted too, since some spreadsheets split on them as well.
    { bom: true, record_delimiter: 'windows', quoted_match: /^\s|\s$|[;\t\r\n]/ },
  )
