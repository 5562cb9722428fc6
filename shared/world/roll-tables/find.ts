import type { Campaign } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { readLink, type Names, type Target } from '../prose'
import {
  allPieces,
  isElement,
  levelOf,
  parseNote,
  sectionOf,
  type Piece,
  type ProseElement,
} from '../prose/markdown'
import { rollTableOf, type RollTable } from './read'
import { textOf, wordsOf } from './words'

/** Where links are looked up. */
export interface Sources {
  campaign: Campaign
  names: Names
}

/** A text that holds tables. Links such as `[[#Heading]]` are looked up in it. */
export interface Page {
  name: string
  pieces: Piece[]
}

export interface NamedTable {
  title: string
  table: RollTable
  page: Page
}

const asSecret = (piece: Piece): Piece =>
  piece.type === 'element' ? { ...piece, children: piece.children.map(asSecret) } : { ...piece, secret: true }

const readRecord = byIdentity((record: { name: string; notes?: string; secrets?: string }): Page => ({
  name: record.name,
  pieces: [...parseNote(record.notes ?? ''), ...parseNote(record.secrets ?? '').map(asSecret)],
}))

export function pageOf(campaign: Campaign, { table, id, name }: Target): Page {
  return readRecord(campaign[table].get(id) ?? { name })
}

const isRollable = (piece: Piece): piece is ProseElement =>
  piece.type === 'element' && rollTableOf(piece) !== null

/** The heading that each piece of a page stands under. */
const headingsIn = byIdentity((pieces: Piece[]) => {
  let heading = ''
  return new Map(
    allPieces(pieces).map((piece) => [piece, levelOf(piece) ? (heading = textOf(wordsOf(piece))) : heading]),
  )
})

/** An element as a table to roll on, called after its page and its heading. */
export function namedTable(element: ProseElement, page: Page): NamedTable | null {
  const table = rollTableOf(element)
  if (!table) return null
  const heading = headingsIn(page.pieces).get(element)
  const title = [...new Set([page.name, heading])].filter(Boolean).join(' › ')
  return { title: title || table.rows[0]?.cells[0]?.heading || (table.dice ? 'Table' : 'List'), table, page }
}

/** The first table with a die, or else the first list. Footnotes are no list to roll on. */
const firstRollable = byIdentity((pieces: Piece[]): ProseElement | null => {
  const all = allPieces(pieces.filter((piece) => !isElement(piece, 'footer'))).filter(isRollable)
  return all.find((element) => rollTableOf(element)?.dice) ?? all[0] ?? null
})

/** Whether a text is a list and little more: its headings, and one paragraph to introduce it. */
const isJustAList = (pieces: Piece[]): boolean =>
  pieces.filter((piece) => !levelOf(piece) && !isElement(piece, 'footer', 'hr')).length <= 2

export interface Lookup {
  found?: NamedTable
  problem?: string
}

/** The part of a page that a link leads to. `here` is the page that the link is written on. */
function follow(
  { campaign, names }: Sources,
  source: string,
  here?: Page,
): { target: Target | null; name: string; page?: Page; fragment: string; pieces: Piece[] } {
  const { target, name, heading: fragment } = readLink(source, names)
  const page = target ? pageOf(campaign, target) : name ? undefined : here
  const pieces = page && fragment ? sectionOf(page.pieces, fragment) : (page?.pieces ?? [])
  return { target, name, page, fragment, pieces }
}

const missingPart = (page: Page, fragment: string): string =>
  `“${page.name || 'This text'}” has nothing called “${fragment.slice(1)}”.`

/**
 * The table that a link in a row stands for. Most such links only mention something, so a spirit's or a place's
 * tables count only if the link names their heading, and a list only if there is little else.
 */
export function linkedTable(sources: Sources, source: string, here: Page): Lookup {
  const { target, name, page, fragment, pieces } = follow(sources, source, here)
  if (!page) return { problem: `Nothing is called “${name}”.` }
  if (fragment && pieces.length === 0) return { problem: missingPart(page, fragment) }
  const element = (fragment || target?.table === 'notes') && firstRollable(pieces)
  const found = element ? namedTable(element, page) : null
  return found && (found.table.dice || isJustAList(pieces)) ? { found } : {}
}

/** The table that a link was chosen for, or why there is none. */
export function chosenTable(sources: Sources, source: string): Lookup {
  const { name, page, fragment, pieces } = follow(sources, source)
  if (!page) return { problem: `The table is gone: nothing is called “${name}”.` }
  if (fragment && pieces.length === 0) return { problem: `The table is gone: ${missingPart(page, fragment)}` }
  const element = firstRollable(pieces)
  const found = element && namedTable(element, page)
  return found
    ? { found }
    : { problem: `There is no table or list to roll on in “${page.name}${fragment.replace('#', ' › ')}”.` }
}

const rollableAt = ({ pieces }: Page, fragment: string): ProseElement | null =>
  firstRollable(fragment ? sectionOf(pieces, fragment) : pieces)

/** The tables on a page that a link can lead to, each with the end of that link. */
export function tablesOn(page: Page): { fragment: string; title: string }[] {
  return allPieces(page.pieces)
    .filter(isRollable)
    .flatMap((element) => {
      const heading = headingsIn(page.pieces)
        .get(element)
        ?.replace(/[\s#|^[\]\\%]+/g, ' ')
        .trim()
      const block = element.attributes['data-block']
      const fragment = [block && `#^${block}`, heading && `#${heading}`, ''].find(
        (each) => each !== undefined && rollableAt(page, each) === element,
      )
      const title = [heading, block && `(${block})`].filter(Boolean).join(' ') || page.name
      return fragment === undefined ? [] : { fragment, title }
    })
}

/** The end of the link that attaches a page. Its only table is linked without a heading, so that this can change. */
export function fragmentToAttach(page: Page): string {
  const tables = tablesOn(page)
  const best = firstRollable(page.pieces)
  const isBest = ({ fragment }: { fragment: string }): boolean => rollableAt(page, fragment) === best
  return (tables.length > 1 && tables.find(isBest)?.fragment) || ''
}
