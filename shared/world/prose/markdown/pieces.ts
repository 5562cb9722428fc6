/**
 * An element of HTML, by its tag. A callout is an `aside`, or `details` if it folds, whose first child is its
 * title. The footnotes are a list in a `footer`. A block that links can lead to has a `data-block`.
 */
export interface ProseElement {
  type: 'element'
  tag: string
  attributes: Record<string, string>
  children: Piece[]
}

/** Dice roll in `text` and not in `code`. A `link` is written as `[[…]]`, and a `tag` without its `#`. */
interface Words {
  type: 'text' | 'code' | 'link' | 'tag'
  text: string
  secret: boolean
}

export interface PicturePiece {
  type: 'picture'
  /** The file's name or path, as it is written. */
  name: string
  alt: string
  /** In pixels, if the text asks for one. */
  width: number | null
  secret: boolean
}

export interface Tick {
  type: 'tick'
  done: boolean
  /** Where the character between its brackets is, in the text that was read. */
  at: number
  /** The link to the record whose notes that text is, if it is embedded. */
  page?: string
  secret: boolean
}

/** The number of a footnote, where it is cited. */
interface Citation {
  type: 'citation'
  text: string
  secret: boolean
}

/** Another record, or part of one, shown in place. `text` is the link to it. */
export interface Embed {
  type: 'embed'
  text: string
  secret: boolean
}

/** A note as it is shown. No HTML is ever made or parsed, so whatever the GM wrote stays text. */
export type Piece = ProseElement | Words | PicturePiece | Tick | Citation | Embed

export const element = (tag: string, children: Piece[] = [], attributes = {}): ProseElement => ({
  type: 'element',
  tag,
  attributes,
  children,
})

export const isElement = <Tag extends string>(
  piece: Piece | undefined,
  ...tags: Tag[]
): piece is ProseElement & { tag: Tag } => piece?.type === 'element' && tags.some((tag) => tag === piece.tag)

/** Every piece at any depth, in the order of reading. */
export const allPieces = (pieces: readonly Piece[]): Piece[] =>
  pieces.flatMap((piece) => (piece.type === 'element' ? [piece, ...allPieces(piece.children)] : piece))
