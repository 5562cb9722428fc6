import type { Cell, CellValue, Worksheet } from 'exceljs'
import { InputError } from '@shared/errors'
import type { NamedFile } from '@shared/host'
import { isBlank } from '../../clean-text'
import { checkWidth, HEADER_DEPTH, type GridRow } from './layout'

export interface SheetGrid {
  name: string
  rows: GridRow[]
}

function textOf(value: CellValue, format: string): string {
  if (value == null) return ''
  // As the spreadsheet shows it, without the noise of binary fractions.
  if (typeof value === 'number')
    return format.includes('%')
      ? `${Number((value * 100).toPrecision(15))}%`
      : String(Number(value.toPrecision(15)))
  if (typeof value !== 'object') return String(value)
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '#VALUE!' : value.toISOString().slice(0, 10)
  if ('richText' in value) return value.richText.map(({ text }) => text).join('')
  if ('error' in value) return value.error
  if ('hyperlink' in value) return textOf(value.text, format)
  return textOf(value.result, format)
}

/** ExcelJS drops a result of 0 or false from `value`, and keeps it in `result`. */
const cellText = (cell: Cell): string =>
  textOf(cell.formula ? (cell.result ?? `=${cell.formula}`) : cell.value, cell.numFmt ?? '')

function gridOf(sheet: Worksheet): SheetGrid {
  const rows: GridRow[] = []
  let width = 0
  sheet.eachRow((row, number) => {
    const cells: string[] = []
    row.eachCell((cell, column) => {
      const text = cellText(cell)
      if (!isBlank(text)) cells[column - 1] = text.trim()
    })
    checkWidth(cells.length)
    width = Math.max(width, cells.length)
    if (cells.length > 0) rows.push({ number, cells })
  })
  const padded = rows.map(({ number, cells }, index) => ({
    number,
    // Only rows that may be the header need the full width.
    cells: Array.from({ length: index < HEADER_DEPTH ? width : cells.length }, (_, at) => cells[at] ?? ''),
  }))
  return { name: sheet.name, rows: padded }
}

/** The sheets of an XLSX workbook that hold anything, the visible ones first. */
export async function readWorkbook({ name, bytes }: NamedFile): Promise<SheetGrid[]> {
  const { default: excel } = await import('exceljs')
  const workbook = new excel.Workbook()
  try {
    await workbook.xlsx.load(new Uint8Array(bytes).buffer)
  } catch {
    throw new InputError(`${name} cannot be read as a workbook. Save it again as XLSX or CSV.`)
  }
  return workbook.worksheets
    .toSorted((a, b) => Number(a.state !== 'visible') - Number(b.state !== 'visible'))
    .map(gridOf)
    .filter(({ rows }) => rows.length > 0)
}
