import { omit, partition } from 'es-toolkit'
import { splitAtSecrets } from '@shared/base/secrets'
import { readLink, type Names } from '..'
import { withEmbeds, type Pages } from './embeds'
import { type PicturePiece, type Piece, type ProseElement } from './pieces'
import { rolledBy } from './roller'
import { tickOf } from './ticks'
import { parseNote } from './tree'

export interface Run {
  text: string
  bold?: boolean
  italics?: boolean
  highlighted?: boolean
  struck?: boolean
  /** The `~~` beside struck words, without which they would read as true wherever no line is drawn. */
  isStrikeMark?: boolean
  secret?: boolean
  /** A picture, which has no words. */
  picture?: PicturePiece
  /** Where on the web the words before it lead. It is worth printing, but not showing across a room. */
  address?: boolean
  /** The `[[link]]` that these words stand for. */
  link?: string
  isTag?: boolean
  /** Code that an Obsidian plug-in would replace with what it works out. */
  isPlugInCode?: boolean
}

/** A paragraph, a heading, an item of a list or a row of a table. */
export interface Block {
  /** The bullet or number that opens it, with a space after. */
  marker: string
  /** How many lists it is inside. */
  depth: number
  runs: Run[]
  /** A row's cells. Its `runs` are the same words in a line, for where there is no room for columns. */
  cells?: Run[][]
  /** If it is a table's header, how many of the next blocks are that table's rows. */
  rowsUnder?: number
  /** It is a heading, or the title of a callout. */
  isTitle?: boolean
}

type Style = Omit<Run, 'text'>

const STYLES: Record<string, Style> = {
  strong: { bold: true },
  th: { bold: true },
  em: { italics: true },
  s: { struck: true },
  mark: { highlighted: true },
}
const BLOCK_TAG =
  /^(?:p|h\d|hr|pre|[uo]l|li|blockquote|table|thead|tbody|tr|aside|details|header|summary|footer|figure|figcaption|section)$/
const TITLE_TAG = /^(?:h\d|header|summary|figcaption)$/

const PLUG_IN_FENCE = /^(?:dataview(?:js)?|leaflet|meta-bind.*|button|tasks|query|base)$/
const INLINE_QUERY = /^(?:\$=|=.*\bthis\.)/

const isBlock = (piece: Piece): piece is ProseElement => piece.type === 'element' && BLOCK_TAG.test(piece.tag)

const ownNumber = (item: Piece): string | undefined =>
  item.type === 'element' ? (item.attributes['data-footnote'] ?? item.attributes.value) : undefined

export const textOfRuns = (runs: readonly Run[]): string => runs.map(({ text }) => text).join('')

function wordsOf(piece: Exclude<Piece, ProseElement>, names: Names): string {
  switch (piece.type) {
    case 'embed':
      return readLink(piece.text, names).words
    case 'picture':
      return ''
    case 'tick':
      return piece.done ? '☑ ' : '☐ '
    case 'citation':
      return `[${piece.text}]`
    case 'tag':
      return `#${piece.text}`
    default:
      return piece.text
  }
}

/** A link's words, of which a name's secret parts are secret. Only the last run is the link, since its page follows it. */
export function linkRuns(link: string, names: Names, style: Style): Run[] {
  const parts = splitAtSecrets(readLink(link, names).words).filter(({ text }) => text)
  return parts.map(({ text, secret }, at) => ({
    text,
    ...style,
    ...(secret && { secret }),
    ...(at === parts.length - 1 && { link }),
  }))
}

const asRolled = (piece: Piece): Piece =>
  piece.type === 'code' ? { ...piece, ...rolledBy(piece.text) } : piece

const asPlugInCode = (run: Run): Run => ({ ...run, isPlugInCode: true })

function runsOf(pieces: Piece[], names: Names, style: Style = {}): Run[] {
  return pieces.flatMap((piece): Run[] => {
    if (piece.type !== 'element') {
      const own = { ...style, ...(piece.secret && { secret: true }) }
      if (piece.type === 'link') return linkRuns(piece.text, names, own)
      const run: Run = { text: wordsOf(piece, names), ...own }
      if (piece.type === 'picture') run.picture = piece
      if (piece.type === 'tag') run.isTag = true
      return [run]
    }
    const { tag, attributes, children } = piece
    const shown = tag === 'code' ? children.map(asRolled) : children
    const runs = runsOf(shown, names, { ...style, ...STYLES[tag] })
    const beside = (text: string, neighbour = runs.at(-1)): Run => ({
      ...style,
      ...omit(neighbour ?? { text }, ['picture', 'link', 'isTag', 'isStrikeMark']),
      text,
    })
    if (tag === 'code' && INLINE_QUERY.test(textOfRuns(runs))) return runs.map(asPlugInCode)
    if (tag === 'br') return [beside('\n')]
    const mark = (neighbour?: Run): Run => ({ ...beside('~~', neighbour), isStrikeMark: true })
    if (tag === 's') return [mark(runs[0]), ...runs, mark(runs.at(-1))]
    const { href } = attributes
    return href && href !== textOfRuns(runs) ? [...runs, { ...beside(` (${href})`), address: true }] : runs
  })
}

/** Pieces as a flat list of blocks, which is all that a column of print or the player display can set. */
export function blocksOfPieces(whole: Piece[], names: Names): Block[] {
  const blocks: Block[] = []
  const markers: string[] = []
  const add = (depth: number, runs: Run[], cells?: Run[][]): void => {
    if (runs.length > 0)
      blocks.push({ marker: markers.splice(0).join(''), depth, runs, ...(cells && { cells }) })
  }

  function readAll(pieces: Piece[], depth: number, style?: Style): void {
    const line: Piece[] = []
    for (const piece of [...pieces, null]) {
      if (piece && !isBlock(piece)) line.push(piece)
      else {
        add(depth, runsOf(line.splice(0), names, style))
        if (piece) read(piece, depth)
      }
    }
  }

  function readTitle(words: Piece[], depth: number): void {
    const start = blocks.length
    readAll(words, depth, STYLES.strong)
    for (const block of blocks.slice(start)) block.isTitle = true
  }

  function readTable(parts: Piece[], depth: number): void {
    const [head, body] = partition(parts, (part) => isBlock(part) && part.tag === 'thead')
    const start = blocks.length
    readAll(head, depth)
    const header = blocks[start]
    readAll(body, depth)
    if (header) header.rowsUnder = blocks.length - start - 1
  }

  function read({ tag, attributes, children }: ProseElement, depth: number): void {
    if (tag === 'table') readTable(children, depth)
    else if (tag === 'tr') {
      const cells = children.map((cell) => runsOf([cell], names))
      const filled = cells.filter((cell) => cell.length > 0)
      add(
        depth,
        filled.flatMap((cell, index) => (index > 0 ? [{ text: ' · ' }, ...cell] : cell)),
        cells,
      )
    } else if (attributes['data-language']) {
      const [language, code] = [attributes['data-language'], runsOf(children, names)]
      const runs = [{ ...code[0], text: `${language}\n`, italics: true }, ...code]
      add(depth, PLUG_IN_FENCE.test(language) ? runs.map(asPlugInCode) : runs)
    } else if (tag === 'ul' || tag === 'ol')
      children.forEach((item, index) => {
        const bullet = tickOf(item) ? '' : '• '
        markers.push(tag === 'ol' ? `${ownNumber(item) ?? Number(attributes.start ?? 1) + index}. ` : bullet)
        readAll([item], depth + 1)
        // A line that is only numbers, such as `1. 3. 6.`, is no empty list.
        if (attributes.start && children.length === 1 && markers.length > 0)
          add(depth, [{ text: markers.splice(0).join('').trim() }])
        markers.length = 0
      })
    else if (TITLE_TAG.test(tag)) readTitle(children, depth)
    else readAll(children, depth)
  }

  readAll(whole, 0)
  return blocks
}

export const blocksOf = (
  markdown: string,
  names: Names = () => [],
  pages: Pages = () => undefined,
): Block[] => blocksOfPieces(withEmbeds(parseNote(markdown), pages), names)
