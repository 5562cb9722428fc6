import type { Cell, CellValue, Sheet } from 'hucre/xlsx'
import { InputError } from '@shared/base/errors'
import type { NamedFile } from '@shared/host'
import { isBlank } from '../../clean-text'
import { checkWidth, type GridRow } from './layout'

export interface SheetGrid {
  hidden?: boolean
  name: string
  rows: GridRow[]
}

/** What a number format prints as it stands: quoted text, and a character behind a backslash. */
const LITERALS = /"[^"]*"|\\./g

/** Without the noise of binary fractions. Only a bare per cent sign in the format multiplies by 100. */
function numberText(value: number, format: string): string {
  const scale = format.replace(LITERALS, '').includes('%') ? 100 : 1
  return `${Number((value * scale).toPrecision(15))}${format.includes('%') ? '%' : ''}`
}

function shownText(value: CellValue, cell?: Cell): string {
  if (value === null) return cell?.formula ? `=${cell.formula}` : ''
  if (typeof value === 'number') return numberText(value, cell?.style?.numFmt ?? '')
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '#VALUE!' : value.toISOString().slice(0, 10)
  return String(value).trim()
}

const widthOf = ({ cells }: GridRow): number => cells.findLastIndex((text) => !isBlank(text)) + 1

function gridOf({ name, rows, cells, merges = [] }: Sheet): SheetGrid {
  const grid = rows.map((values, row): GridRow => ({
    number: row + 1,
    cells: values.map((value, column) => shownText(value, cells?.get(`${row},${column}`))),
  }))
  for (const { startRow, endRow, startCol, endCol } of merges) {
    const [top, ...below] = grid.slice(startRow, endRow + 1)
    const text = top?.cells[startCol]
    if (!top || !text) continue
    // A value merged down a column belongs to each of its rows. Merged across an empty row, it is a heading.
    if (endCol > startCol && top.cells.filter(Boolean).length === 1) top.isHeading = true
    else for (const row of below) if (widthOf(row) > 0) row.cells[startCol] = text
  }
  const filled = grid.filter((row) => widthOf(row) > 0)
  const width = filled.reduce((widest, row) => Math.max(widest, widthOf(row)), 0)
  checkWidth(width)
  return { name, rows: filled.map((row) => ({ ...row, cells: row.cells.slice(0, width) })) }
}

const isHidden = ({ hidden, veryHidden }: Sheet): boolean => Boolean(hidden || veryHidden)

/** The sheets of an XLSX workbook that hold anything, the visible ones first. */
export async function readWorkbook({ name, bytes }: NamedFile): Promise<SheetGrid[]> {
  // Unlike read-excel-file, hucre gives number formats, without which 60% reads as 0.6.
  const { readXlsx } = await import('hucre/xlsx')
  const { sheets } = await readXlsx(bytes, { readStyles: true }).catch(() => {
    throw new InputError(`${name} cannot be read as a workbook. Save it again as XLSX or CSV.`)
  })
  return sheets
    .toSorted((a, b) => Number(isHidden(a)) - Number(isHidden(b)))
    .map((sheet) => ({ ...gridOf(sheet), hidden: isHidden(sheet) }))
    .filter(({ rows }) => rows.length > 0)
}
