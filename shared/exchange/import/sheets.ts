import { sortBy } from 'es-toolkit'
import { z } from 'zod'
import { parseOrExplain, sheetSchema, type Json, type JsonFields, type Sheet } from '@shared/campaign'
import { parseDice } from '@shared/base/dice'
import { newSheet, type Derived, type Rules, type SheetRules } from '@shared/rules'
import { squash } from '../clean-text'
import type { Column } from '../columns/column'
import {
  asTargets,
  derivedColumn,
  figureColumns,
  indexColumns,
  inputColumns,
  STANDARD_STATS,
  targetOf,
} from '../columns/sheet'
import { notice } from './batch'
import { checkCell, CUSTOM, readCell, tolerate, type FilledCell, type SourceRow } from './cells'

interface SheetRequest {
  kind?: string
  /** Given when the file lists its overrides itself. Its other figures were then worked out by us. */
  overrides?: Sheet['overrides']
}

const bareFigure = (value: Json): string =>
  String(value)
    .toLowerCase()
    .replace(/^\s*\+|\s/g, '')
const sameFigure = (a: Json, b: Json): boolean => bareFigure(a) === bareFigure(b)

/** Makes one system's sheets from cells, by its form and its derived values, so it knows no system itself. */
export class SheetReader {
  readonly #inputs: Map<string, Column>
  /** Its inputs and figures, by any of their names. */
  readonly #targets: Map<string, Column>
  /** The figures that may be dice, though some work out as a number, as a small damage bonus does. */
  readonly #diceFigures: Set<string>
  readonly #shape: Record<string, z.ZodType>

  constructor(
    private readonly sheetRules: SheetRules,
    private readonly rules: Rules,
  ) {
    this.#shape = sheetRules.schema instanceof z.ZodObject ? sheetRules.schema.shape : {}
    const inputs = inputColumns(sheetRules, rules)
    const blank = sheetRules.derive(newSheet('', {}), rules)
    this.#diceFigures = new Set(blank.flatMap(({ key, type }) => (type === 'dice' ? key : [])))
    this.#inputs = new Map(inputs.map((column) => [squash(targetOf(column.key)), column]))
    this.#targets = indexColumns(asTargets([...inputs, ...figureColumns(sheetRules, blank)]))
  }

  /** Whether this system has a field or a figure for a cell. */
  takes(cell: FilledCell): boolean {
    return this.columnOf(cell) !== undefined
  }

  /** Systems may have one label for different keys, so a cell that was given another's is looked up by its header. */
  columnOf({ target, header }: FilledCell): string | undefined {
    if (target === CUSTOM) return undefined
    return (this.#targets.get(squash(target)) ?? this.#targets.get(squash(header)))?.key
  }

  /** The sheet, and the cells that this system has no use for. */
  read(source: SourceRow, { kind = '', overrides }: SheetRequest): { sheet: Sheet; rest: FilledCell[] } {
    const typed: JsonFields = {}
    const given = new Set(source.cells.map(({ target }) => target))
    const keyOf = (cell: FilledCell): string => {
      const own = this.columnOf(cell)
      return squash(own && !given.has(own) ? own : cell.target)
    }
    const others = source.cells.filter((cell) => !this.#readInput(source, cell, keyOf(cell), typed))
    const fields = this.sheetRules.withTypedHomebrew?.(typed, this.rules) ?? typed
    const sheet = parseOrExplain(sheetSchema, { kind, fields }, () => 'In the sheet')
    if (overrides) sheet.overrides = this.#spelled(sheet, overrides)
    return { sheet, rest: this.#compare({ ...source, cells: others }, sheet, keyOf, !overrides) }
  }

  #readInput(source: SourceRow, cell: FilledCell, key: string, fields: JsonFields): boolean {
    const column = this.#inputs.get(key)
    if (!column || Object.hasOwn(fields, column.key)) return false
    const read = (): void => {
      const value = readCell(cell, column)
      if (value === undefined) return
      checkCell(cell, this.#shape[column.key], value)
      fields[column.key] = value
    }
    if (!STANDARD_STATS.has(column.key)) return tolerate(source, cell, read)
    read()
    return true
  }

  /** Overrides under their proper keys, however the GM typed them. */
  #spelled(sheet: Sheet, overrides: Sheet['overrides']): Sheet['overrides'] {
    if (Object.keys(overrides).length === 0) return overrides
    const columns = indexColumns(this.sheetRules.derive(sheet, this.rules).map(derivedColumn))
    return Object.fromEntries(
      Object.entries(overrides).map(([key, value]) => [columns.get(squash(key))?.key ?? key, value]),
    )
  }

  /** Checks figures that the rules also work out. Where they differ, the file's become overrides. */
  #compare(
    source: SourceRow,
    sheet: Sheet,
    keyOf: (cell: FilledCell) => string,
    mayOverride: boolean,
  ): FilledCell[] {
    const stats = source.cells.filter(({ target }) => target !== CUSTOM)
    if (stats.length === 0) return source.cells
    const cells = new Map(stats.map((cell) => [keyOf(cell), cell]))
    const used = new Set<FilledCell>()
    let derived = this.sheetRules.derive(sheet, this.rules)
    // In the rules' order, since an override changes what is worked out after it.
    for (const { key } of sortBy(derived, [({ turn }) => turn ?? 0])) {
      const cell = cells.get(squash(targetOf(key)))
      const figure = derived.find((each) => each.key === key)
      if (!cell || !figure) continue
      const read = (): void => {
        const value = this.#diceFigures.has(key) ? readDice(cell, figure) : readFigure(cell, figure)
        if (value === undefined || sameFigure(value, figure.value)) return
        source.problems.push(notice(describeDifference(figure, value, mayOverride), source.row, cell.header))
        if (!mayOverride) return
        sheet.overrides = { ...sheet.overrides, [key]: value }
        derived = this.sheetRules.derive({ ...sheet }, this.rules)
      }
      if (tolerate(source, cell, read)) used.add(cell)
    }
    return source.cells.filter((cell) => !used.has(cell))
  }
}

function readFigure(cell: FilledCell, figure: Derived): number | string | undefined {
  if (sameFigure(cell.text, figure.value)) return undefined
  const value = readCell(cell, derivedColumn(figure)) as number | string | undefined
  if (value !== undefined && figure.type === 'dice') parseDice(String(value))
  return value
}

function readDice(cell: FilledCell, figure: Derived): number | string | undefined {
  const text = squash(cell.text) === 'none' ? '0' : cell.text
  return readFigure({ ...cell, text }, /d/i.test(text) ? { ...figure, type: 'dice' } : figure)
}

function describeDifference(figure: Derived, given: number | string, overridden: boolean): string {
  const byRules = figure.value === null ? 'cannot be worked out' : `works out as ${figure.value}`
  return overridden
    ? `${figure.label} ${byRules}, so ${given} is kept as an override.`
    : `${figure.label} ${byRules}, so ${given} is not used. To keep it, put ${figure.key}=${given} under overrides.`
}
