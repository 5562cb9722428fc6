import { fold } from '@shared/base/text'
import { readLink } from '..'
import { allPieces, element, isElement, type Piece, type ProseElement } from './pieces'

/** Obsidian leaves out of a link the punctuation that links cannot hold, and other tools write a heading as a slug. */
const keyOf = (heading: string): string => fold(heading).replace(/[^\p{L}\p{N}]+/gu, '')

export const levelOf = (piece: Piece): number | undefined =>
  (piece.type === 'element' && Number(/^h(\d)$/.exec(piece.tag)?.[1])) || undefined

export function wordsOfPiece(piece: Piece): string {
  if (piece.type === 'element') return piece.children.map(wordsOfPiece).join('')
  if (piece.type === 'link') return readLink(piece.text, () => []).words
  return 'text' in piece && piece.type !== 'citation' ? piece.text : ''
}

function underHeading(pieces: Piece[], heading: string): Piece[] {
  const key = keyOf(heading)
  const start = pieces.findIndex((piece) => levelOf(piece) && keyOf(wordsOfPiece(piece)) === key)
  const level = pieces[start] && levelOf(pieces[start])
  if (!level) return []
  const end = pieces.findIndex(
    (piece, at) => at > start && (isElement(piece, 'footer') || (levelOf(piece) ?? Infinity) <= level),
  )
  return pieces.slice(start, end < 0 ? undefined : end)
}

function blockNamed(pieces: Piece[], id: string): Piece[] {
  const block = allPieces(pieces).find(
    (piece): piece is ProseElement =>
      piece.type === 'element' && piece.attributes['data-block'] === id.toLowerCase(),
  )
  if (!block) return []
  return [block.tag === 'li' ? element('ul', [block]) : block]
}

/** What the end of a link leads to: `#Heading`, `#Heading#Subheading` or `#^block`. It is empty if there is none such. */
export const sectionOf = (pieces: Piece[], fragment: string): Piece[] =>
  fragment
    .split('#')
    .map((step) => step.trim())
    .filter(Boolean)
    .reduce(
      (within, step) =>
        step.startsWith('^') ? blockNamed(within, step.slice(1)) : underHeading(within, step),
      pieces,
    )

/** The heading or block that a link leads to, as it stands among the pieces. */
export function startOfSection(pieces: Piece[], fragment: string): Piece | undefined {
  const [first] = sectionOf(pieces, fragment)
  return isElement(first, 'ul') && !first.attributes['data-block'] ? first.children[0] : first
}
