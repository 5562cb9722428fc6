import { uniq } from 'es-toolkit'
import { byName } from '@shared/base/text'
import type { Campaign, Note } from '@shared/campaign'
import { namesOf } from '@shared/world/prose'
import {
  allPieces,
  blocksOfPieces,
  embedsFrom,
  isElement,
  levelOf,
  linkRuns,
  withEmbeds,
  wordsOfPiece,
  type Piece,
  type Run,
} from '@shared/world/prose/markdown'
import {
  attachmentsOf,
  diceLabel,
  forReading,
  inOneLine,
  namedTable,
  pageOf,
  rollTableOf,
  tablesBeyond,
  type NamedTable,
} from '@shared/world/roll-tables'
import { INK } from '../../format'
import { paragraphOf, printedBlocks } from '../../prose'
import type { Book } from '../book'
import type { Content } from '../layout/content'
import { continued, headingOf, pictureOf, setParagraphs, wordsOf } from '../text'
import { aliasesOf, customEntries, entryHeading, factsOf, proseOf } from './entry'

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

/** A table's rows, each beside its numbers. `title` heads each further column that they run into. */
export function rowsOf(book: Book, { table }: NamedTable, title: string): Content {
  const names = namesOf(book.request.campaign)
  const box = { ...book.column, width: book.column.width - LABEL_WIDTH - 2 * LABEL_GAP }
  const stack = table.rows.map(({ label, cells, headings }, index): Content => {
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
  return { stack, runningHead: continued(title), marginBottom: 2 }
}

/** What tells a table from the others in its note: the heading right above it, that of its only column, and its dice. */
function titleOf({ title, table, page }: NamedTable, isUnderHeading: boolean): string {
  const section = isUnderHeading && title !== page.name ? title.replace(`${page.name} › `, '') : ''
  const [column, ...others] = uniq(table.rows[0]?.headings.filter(Boolean) ?? [])
  const words = uniq([section, others.length > 0 ? '' : column])
    .filter(Boolean)
    .join(': ')
  const dice = `(${diceLabel(table)})`
  return !words || words.includes(dice) ? words : `${words} ${dice}`
}

/** Print sets a callout as plain paragraphs, so a table in one is like any other. */
const unboxed = (piece: Piece): Piece[] =>
  isElement(piece, 'aside', 'details', 'blockquote') ? piece.children.flatMap(unboxed) : [piece]

/** A whole note, with its tables set for rolling. */
export function tablesEntry(book: Book, { note, tables }: NoteTables): Content {
  const { id, name } = note
  const { campaign } = book.request
  const [{ table: first, page }] = tables as [NamedTable]
  const pieces = page.pieces.flatMap(unboxed)
  const shown = withEmbeds(pieces, embedsFrom(campaign))
  const prose = (from: number, to?: number): Content => ({
    stack: setParagraphs(
      book.column,
      printedBlocks(blocksOfPieces(shown.slice(from, to), namesOf(campaign))),
    ),
    runningHead: continued(name),
  })
  const byline = tables.length > 1 ? 'Tables' : `Roll ${diceLabel(first)}`
  const stack: Content[] = [entryHeading(book, { table: 'notes', id }, byline)]
  // A page often opens with its own name.
  let start = Number(isElement(pieces[0], 'h1') && wordsOfPiece(pieces[0]) === name)
  pieces.forEach((piece, at) => {
    const named = piece.type === 'element' && tables.find(({ table }) => table === rollTableOf(piece))
    if (!named) return
    const above = pieces[at - 1]
    const isUnderHeading = !!(above && levelOf(above))
    const dice = diceLabel(named.table)
    const title = titleOf(named, isUnderHeading) || (tables.length > 1 ? `Roll ${dice}` : '')
    stack.push(
      prose(start, at - Number(isUnderHeading)),
      title ? headingOf(book.column, title) : [],
      rowsOf(book, named, tables.length > 1 ? title : `${name} (${dice})`),
    )
    start = at + 1
  })
  stack.push(
    prose(start),
    factsOf(book, [aliasesOf(book, note)]),
    proseOf(book, customEntries(campaign, note.custom), 'Secrets', true),
  )
  return { stack, unbreakable: HOLE_FOR_TABLE, marginTop: 15 }
}
