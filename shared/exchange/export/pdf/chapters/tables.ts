import { uniq } from 'es-toolkit'
import { byName } from '@shared/base/text'
import type { Campaign, Note } from '@shared/campaign'
import { namesOf } from '@shared/world/prose'
import { allPieces, linkRuns, type Run } from '@shared/world/prose/markdown'
import {
  attachmentsOf,
  diceLabel,
  forReading,
  inOneLine,
  namedTable,
  pageOf,
  tablesBeyond,
  type NamedTable,
} from '@shared/world/roll-tables'
import { INK } from '../../format'
import { paragraphOf } from '../../prose'
import type { Book } from '../book'
import type { Content } from '../layout/content'
import { continued, headingOf, pictureOf, wordsOf } from '../text'
import { entryHeading } from './entry'

const [LABEL_WIDTH, LABEL_GAP] = [34, 4]
const HOLE_FOR_TABLE = 180

export interface NoteTables {
  note: Note
  tables: NamedTable[]
}

/** Notes' tables with a die, and their lists that a place rolls on. Other records' tables are in their own entries. */
export function tablesInNotes(campaign: Campaign): NoteTables[] {
  const sources = { campaign, names: namesOf(campaign) }
  const attached = [...campaign.locations.values(), ...campaign.zones.values()]
    .flatMap((holder) => attachmentsOf([holder], sources))
    .flatMap(({ found }) => found ?? [])
  const rolled = new Set(
    [...attached, ...tablesBeyond(attached, sources, Infinity)].map(({ table }) => table),
  )
  return [...campaign.notes.values()].sort(byName).flatMap((note) => {
    const page = pageOf(campaign, { table: 'notes', id: note.id, name: note.name })
    const tables = allPieces(page.pieces)
      .flatMap((piece) => (piece.type === 'element' && namedTable(piece, page)) || [])
      .filter(({ table }) => table.dice || rolled.has(table))
    return tables.length > 0 ? { note, tables } : []
  })
}

function rowsOf(book: Book, { table }: NamedTable): Content[] {
  const names = namesOf(book.request.campaign)
  const box = { ...book.column, width: book.column.width - LABEL_WIDTH - 2 * LABEL_GAP }
  return table.rows.map(({ label, cells, headings }, index) => {
    const pictures = cells.flatMap(({ words }) => words.flatMap(({ picture }) => picture ?? []))
    const worded = cells
      .map((cell) => ({ ...cell, words: cell.words.filter(({ picture }) => !picture) }))
      .filter(({ words }) => words.length > 0)
    const runs = forReading(inOneLine(worded, headings)).flatMap(({ type, text, secret }): Run[] =>
      type === 'link' ? linkRuns(text, names, { secret }) : [{ text, secret }],
    )
    return {
      columns: [
        { width: LABEL_WIDTH, text: label, bold: true, color: INK.rubric, alignment: 'center' },
        {
          stack: [
            { text: wordsOf(paragraphOf(runs).runs, box) },
            ...pictures.map((each) => pictureOf(box, each)),
          ],
        },
      ],
      columnGap: LABEL_GAP,
      fill: index % 2 ? undefined : INK.tint,
      padding: [0, 2, LABEL_GAP, 2],
      unbreakable: true,
    }
  })
}

/** What tells a table from the others in its note: the heading above it, that of its only column, and its dice. */
function titleOf({ title, table, page }: NamedTable): string {
  const section = title === page.name ? '' : title.replace(`${page.name} › `, '')
  const [column, ...others] = table.rows[0]?.headings.filter(Boolean) ?? []
  const words =
    uniq([section, others.length > 0 ? '' : column])
      .filter(Boolean)
      .join(': ') || page.name
  const dice = `(${diceLabel(table)})`
  return words.includes(dice) ? words : `${words} ${dice}`
}

export function tablesEntry(book: Book, { note: { id, name }, tables }: NoteTables): Content {
  const dice = tables.map(({ table }) => diceLabel(table))
  function tableOf(named: NamedTable): Content[] {
    const title = tables.length > 1 ? titleOf(named) : `${name} (${dice[0]})`
    return [
      tables.length > 1 ? headingOf(book.column, title) : [],
      { stack: rowsOf(book, named), runningHead: continued(title) },
    ]
  }
  return {
    stack: [
      entryHeading(book, { table: 'notes', id }, tables.length > 1 ? 'Tables' : `Roll ${dice[0]}`),
      ...tables.flatMap(tableOf),
    ],
    unbreakable: HOLE_FOR_TABLE,
    marginTop: 15,
  }
}
