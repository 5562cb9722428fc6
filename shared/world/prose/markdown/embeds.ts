import { memoize } from 'es-toolkit'
import type { Campaign } from '@shared/campaign'
import type { EmbeddedPage } from '@shared/rules'
import { linkTo, namesOf, readLink, type Names, type Target } from '..'
import { allPieces, element, isElement, type Embed, type Piece } from './pieces'
import { sectionOf } from './sections'
import { parseNote } from './tree'

export type Pages = (link: string) => EmbeddedPage | undefined

/** What an embed shows of the record that `find` gives: its notes, and never its secrets. */
export function pageOf(
  link: string,
  names: Names,
  find: (target: Target) => { name: string; notes?: string } | undefined,
): EmbeddedPage | undefined {
  const { target, heading } = readLink(link, names)
  const record = target && find(target)
  if (!record) return
  const { table, id } = target
  const page = { link: linkTo({ table, id, name: record.name }, names), heading, text: record.notes ?? '' }
  return table === 'spirits' && !heading ? { ...page, statblock: [] } : page
}

export const embedsFrom =
  (campaign: Campaign, names: Names = namesOf(campaign)): Pages =>
  (link) =>
    pageOf(link, names, ({ table, id }) => campaign[table].get(id))

/** The most that the embeds of one text may add to it. */
const MOST = { depth: 5, embeds: 200, pieces: 50_000, characters: 1_000_000 }

const LOOP = 'This embeds itself, so it stops here.'
const TOO_DEEP = `Embeds go only ${MOST.depth} deep.`
const TOO_MUCH = 'This text embeds too much to show it all.'
const NO_SECTION = 'It has no such heading or block.'

interface Place {
  /** The page being read, which is blank for the text itself. */
  link: string
  whole: Piece[]
  /** The sections that are being shown, outermost first. */
  trail: string[]
  secret: boolean
}

/** A section, with the footnotes that it cites. */
function excerpt(whole: Piece[], heading: string): Piece[] {
  const section = sectionOf(whole, heading)
  const footer = whole.at(-1)
  if (section === whole || !isElement(footer, 'footer')) return section
  const cited = new Set(allPieces(section).map((piece) => piece.type === 'citation' && piece.text))
  const items = allPieces([footer]).filter(
    (piece) => isElement(piece, 'li') && cited.has(piece.attributes['data-footnote'] ?? ''),
  )
  return items.length > 0 ? [...section, element('footer', [element('ol', items)])] : section
}

class Filling {
  readonly #left = { ...MOST }
  readonly #read = memoize((text: string): Piece[] | undefined =>
    (this.#left.characters -= text.length) < 0 ? undefined : this.parse(text),
  )

  constructor(
    private readonly pages: Pages,
    private readonly parse: (text: string) => Piece[],
  ) {}

  fill(pieces: Piece[], place: Place): Piece[] {
    return pieces.map((piece): Piece => {
      if (piece.type === 'element') return { ...piece, children: this.fill(piece.children, place) }
      const placed = { ...piece, secret: piece.secret || place.secret }
      if (placed.type === 'embed') return this.#figure(placed, place)
      if (placed.type === 'tick' && place.link) return { ...placed, page: place.link }
      const isLocal = placed.type === 'link' && place.link && placed.text.startsWith('[[#')
      return isLocal ? { ...placed, text: place.link.slice(0, -2) + placed.text.slice(2) } : placed
    })
  }

  #figure({ text, secret }: Embed, place: Place): Piece {
    const page = this.pages(text)
    const link: Piece = { type: 'link', text: page?.caption ?? text, secret }
    const heading = page?.heading ?? (text.startsWith('[[#') ? readLink(text, () => []).heading : undefined)
    if (heading === undefined) return link
    const figure = (children: Piece[], attributes = {}): Piece =>
      element('figure', [element('figcaption', [link]), ...children], attributes)
    const stop = (message: string): Piece =>
      figure([element('p', [element('em', [{ type: 'code', text: message, secret }])], { role: 'note' })])

    const source = page?.link ?? place.link
    if (--this.#left.embeds < 0 || this.#left.pieces < 0) return stop(TOO_MUCH)
    if (place.trail.includes(source + heading)) return stop(LOOP)
    if (place.trail.length > MOST.depth) return stop(TOO_DEEP)
    const whole = page ? this.#read(page.text) : place.whole
    if (!whole) return stop(TOO_MUCH)
    const section = excerpt(whole, heading)
    if (heading && section.length === 0) return stop(NO_SECTION)
    if ((this.#left.pieces -= allPieces(section).length) < 0) return stop(TOO_MUCH)
    const shown = this.fill(section, {
      link: source,
      whole,
      trail: [...place.trail, source + heading],
      secret,
    })
    const lines = page?.statblock?.map((line) => element('p', [{ type: 'text', text: line, secret }]))
    return figure(lines ? [element('section', lines, { 'data-statblock': source }), ...shown] : shown, {
      'data-page': source,
    })
  }
}

/**
 * Each embed as a `figure`: a link to its record, then what it shows or why it stops. `own` is the link to the
 * record whose notes these are, and `parse` lets a caller remember the pages that it has read.
 */
export function withEmbeds(pieces: Piece[], pages: Pages, { own = '', parse = parseNote } = {}): Piece[] {
  if (!allPieces(pieces).some(({ type }) => type === 'embed')) return pieces
  return new Filling(pages, parse).fill(pieces, { link: '', whole: pieces, trail: [own], secret: false })
}
