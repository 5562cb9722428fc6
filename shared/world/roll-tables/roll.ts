import { memoize, sumBy } from 'es-toolkit'
import { rollDice, splitAtDice, type Random, type Roll } from '@shared/base/dice'
import { LIMITS } from '@shared/base/limits'
import { figure, listed } from '@shared/base/text'
import { plainPart, type Names } from '../prose'
import { nameOfRow } from './coverage'
import { linkedTable, type NamedTable, type Page, type Sources } from './find'
import { isInRanges } from './ranges'
import { diceLabel, type Cell, type RollTable, type Row } from './read'
import { textOf, type Words } from './words'

/** Tables within tables, and rolls of every kind in one result. */
const MOST_DEPTH = 20
const MOST_ROLLS = 500
/** Letters in one result. A row may be as long as a note, and come up many times. */
const MOST_LETTERS = LIMITS.textLength

export interface TableRoll {
  title: string
  total: number
  /** The rows that the total names: none in a gap, and several in an overlap. */
  rows: Row[]
  /** The row with its dice and tables rolled. It is empty unless just one row came up. */
  cells: Cell[]
  /** Every roll that was made, in order. */
  working: string[]
  /** Why the result, or a part of it, is missing. */
  problems: string[]
}

function diceWorking(dice: string, { faces, dropped, total }: Roll): string {
  const shown = faces.map((face, at) => figure(face) + (dropped.includes(at) ? ' dropped' : ''))
  return `${dice}${faces.length === 1 && faces[0] === total ? '' : ` (${shown.join(', ')})`}: ${figure(total)}`
}

const BETWEEN_CELLS = ' · '

/** Several columns read as one line, each under its heading. A cell alone needs one only if it is not the first of `headings`. */
export const inOneLine = (cells: readonly Cell[], headings: readonly string[] = []): Words[] =>
  cells.flatMap(({ heading, words }, at): Words[] => {
    const isHeaded = cells.length > 1 || headings.filter(Boolean).indexOf(heading) > 0
    const text = (at > 0 ? BETWEEN_CELLS : '') + (isHeaded && heading ? `${heading}: ` : '')
    return text ? [{ type: 'text', text, secret: words.every(({ secret }) => secret) }, ...words] : words
  })

/** A line for the GM to read: the dot before a secret cell is no part of the secret, and its heading is. */
export function forReading(line: readonly Words[]): Words[] {
  const read: Words[] = []
  for (const words of line) {
    const last = read.at(-1)
    if (last && !last.secret && words.secret && words.text.startsWith(BETWEEN_CELLS))
      read.push(
        { type: 'text', text: BETWEEN_CELLS, secret: false },
        { ...words, text: words.text.slice(BETWEEN_CELLS.length) },
      )
    else if (last?.type === 'text' && words.type === 'text' && last.secret === words.secret)
      last.text += words.text
    else read.push({ ...words })
  }
  return read
}

export function plainWords(line: readonly Words[], names: Names): string {
  const linksAsWords = line.map((each): Words => ({ ...each, type: 'text', text: textOf([each], names) }))
  return forReading(linksAsWords).map(plainPart).join('')
}

/** A row on the way to the present roll. */
interface Visit {
  title: string
  row: Row
}

class Roller {
  readonly working: string[] = []
  readonly problems = new Set<string>()
  #letters = 0
  readonly #lookUp = memoize((page: Page) => memoize((link: string) => linkedTable(this.sources, link, page)))

  constructor(
    private readonly sources: Sources,
    private readonly random: Random,
    private readonly cellsOf: (row: Row) => Cell[],
  ) {}

  roll(named: NamedTable, path: Visit[]): Pick<TableRoll, 'total' | 'rows' | 'cells'> {
    const { title, table } = named
    const total = this.#total(title, table)
    const rows = table.rows.filter(({ ranges }) => isInRanges(ranges, total))
    const stop = (problem: string): ReturnType<Roller['roll']> => {
      this.problems.add(problem)
      return { total, rows, cells: [] }
    }
    const [row, rival] = rows
    if (!row) return stop(`${title} has no row for ${figure(total)}.`)
    if (rival)
      return stop(
        `${title} has more than one row for ${figure(total)}: ${listed(rows.slice(0, 6).map(nameOfRow))}.`,
      )

    // A row may well say to roll again on its own table. It is a loop only if that row comes up again.
    const loop = path.findIndex((visit) => visit.row === row)
    if (loop >= 0) {
      const titles = [...path.slice(loop).map((visit) => visit.title), title]
      return stop(`The tables go round in a loop, so the rolling stopped: ${titles.join(', then ')}.`)
    }
    this.#letters += sumBy(inOneLine(row.cells), ({ text }) => text.length)
    const cells = this.cellsOf(row).map(({ heading, words }) => ({
      heading,
      words: words.flatMap((each) =>
        each.type === 'link' ? this.#follow(each, named, [...path, { title, row }]) : this.#rollDiceIn(each),
      ),
    }))
    return { total, rows, cells }
  }

  #total(title: string, table: RollTable): number {
    const { dice, rows } = table
    const roll = dice ? rollDice(dice, this.random) : null
    const total = roll?.total ?? this.random.int(1, rows.length)
    this.working.push(
      `${title}, ${diceWorking(diceLabel(table), roll ?? { faces: [total], dropped: [], total })}`,
    )
    return total
  }

  #mayRoll(): boolean {
    const may = this.working.length < MOST_ROLLS && this.#letters < MOST_LETTERS
    if (!may) this.problems.add('The result grew too long, so the rest was not rolled.')
    return may
  }

  #rollDiceIn(words: Words): Words {
    const parts = splitAtDice(words.text).map(({ text, dice }) => {
      if (!dice || !this.#mayRoll()) return text
      const roll = rollDice(text, this.random)
      this.working.push(diceWorking(text, roll))
      return figure(roll.total)
    })
    return { ...words, text: parts.join('') }
  }

  /** What a link's table gives, or else the link as it is. */
  #follow(link: Words, { page }: NamedTable, path: Visit[]): Words[] {
    if (!this.#mayRoll()) return [link]
    const { found, problem } = this.#lookUp(page)(link.text)
    if (problem) this.problems.add(problem)
    if (!found) return [link]
    if (path.length >= MOST_DEPTH) {
      this.problems.add(`The tables lead on more than ${MOST_DEPTH} deep, so the rolling stopped.`)
      return [link]
    }
    const words = inOneLine(this.roll(found, path).cells)
    return words.length > 0 ? words.map((each) => ({ ...each, secret: each.secret || link.secret })) : [link]
  }
}

/**
 * Rolls on a table, then rolls the dice in the row that came up and the tables that it links to.
 * `cellsOf` chooses among the cells of every one of those tables.
 */
export function rollOn(
  named: NamedTable,
  sources: Sources,
  random: Random,
  cellsOf: (row: Row) => Cell[] = ({ cells }) => cells,
): TableRoll {
  const roller = new Roller(sources, random, cellsOf)
  return {
    title: named.title,
    ...roller.roll(named, []),
    working: roller.working,
    problems: [...roller.problems],
  }
}

/** A roll as the log keeps it: the working, and an arrow to the result. */
export function logLinesOf({ rows, cells, working, problems }: TableRoll, names: Names): string[] {
  const result = plainWords(inOneLine(cells, rows[0]?.headings), names).replace(/\s+/g, ' ').trim()
  return [working.join(' · ') + (result && ` → ${result}`), ...problems]
}
