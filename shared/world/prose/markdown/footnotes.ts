import { element, type Piece } from './pieces'

/** The footnotes of one text, which are numbered in the order that they are cited. */
export class Footnotes {
  readonly #citations: { label: string; piece: Piece }[] = []
  readonly #texts = new Map<string, Piece[]>()

  /** Until `finish` finds its footnote, a citation is the words that were typed. */
  cite(label: string, secret: boolean): Piece {
    const piece: Piece = { type: 'code', text: `[^${label}]`, secret }
    this.#citations.push({ label: label.toLowerCase(), piece })
    return piece
  }

  define(label: string, pieces: Piece[]): void {
    const key = label.toLowerCase()
    this.#texts.set(key, [...(this.#texts.get(key) ?? []), ...pieces])
  }

  /** A footnote written where it is cited. No typed label has a space. */
  inline(pieces: Piece[], secret: boolean): Piece {
    const label = ` ${this.#texts.size}`
    this.define(label, [element('p', pieces)])
    return this.cite(label, secret)
  }

  /** Numbers the citations, and gives the list that ends the text. Footnotes that nothing cites come last. */
  finish(): Piece[] {
    const cited = this.#citations.filter(({ label }) => this.#texts.has(label))
    const labels = [...new Set([...cited.map(({ label }) => label), ...this.#texts.keys()])]
    const numbers = new Map(labels.map((label, at) => [label, String(at + 1)]))
    for (const { label, piece } of cited) Object.assign(piece, { type: 'citation', text: numbers.get(label) })
    const items = labels.map((label) =>
      element('li', this.#texts.get(label), { 'data-footnote': numbers.get(label) }),
    )
    return items.length > 0 ? [element('footer', [element('ol', items)])] : []
  }
}
