import { once } from 'es-toolkit'
import type { Token } from 'markdown-it'
import { isImageFile } from '@shared/base/images'
import { decodedPath, linkToPath } from '../page-links'
import { embeddedPicture } from '../syntax'
import { Footnotes } from './footnotes'
import { parser } from './parser'
import { bracketFinder, passagesOf, sourceOf, TOGGLE, type Part } from './passages'
import { allPieces, element, isElement, type Piece } from './pieces'

export const OUTSIDE_ADDRESS = /^(?:https?|mailto):/i

/** Only the web and mail are linked to, and an image there is a link to it: nothing loads by itself. */
function outsideLink(address: string, children: Piece[], secret: boolean): Piece[] {
  const words: Piece[] = children.length > 0 ? children : [{ type: 'code', text: address, secret }]
  return [element('a', words, { href: address, title: address, target: '_blank', rel: 'noreferrer' })]
}

/** A picture's label may end with its size: `A map|300` or `300x200`. */
function picture(name: string, label: string, secret: boolean): Piece {
  const size = /(?:^|\|) *(\d{1,5})(?:x\d+)? *$/.exec(label)
  return {
    type: 'picture',
    name,
    alt: label.slice(0, size?.index).trim(),
    width: Number(size?.[1]) || null,
    secret,
  }
}

function embedded(link: string, secret: boolean): Piece {
  const file = embeddedPicture(link)
  return file ? picture(file.name, file.label, secret) : { type: 'embed', text: link, secret }
}

const isBlank = (pieces: Piece[]): boolean => pieces.every((piece) => isElement(piece, 'br'))

/** `<br>` is the one tag that is obeyed: a table's cell has no other way to break a line. */
const withBreaks = (pieces: Piece[]): Piece[] =>
  pieces.flatMap((piece): Piece[] => {
    if (piece.type === 'element') return [{ ...piece, children: withBreaks(piece.children) }]
    if (piece.type !== 'text') return [piece]
    return piece.text
      .split(/<br ?\/?>/i)
      .flatMap((text, at) => [...(at > 0 ? [element('br', [])] : []), ...(text ? [{ ...piece, text }] : [])])
  })

const edgesIn = (tokens: readonly Token[]): number =>
  tokens.reduce((count, { type, content, children }) => {
    if (type === 'inline') return count + edgesIn(children ?? [])
    return count + content.split(TOGGLE).length - 1
  }, 0)

class Reader {
  #secret: boolean
  readonly #bracketOn: () => (line: number) => number

  constructor(
    passage: Part[],
    private readonly footnotes: Footnotes,
  ) {
    this.#secret = !!passage[0]?.secret
    this.#bracketOn = once(() => bracketFinder(passage))
  }

  /** Consumes tokens up to the one that closes the element they are in. */
  read(tokens: Iterator<Token>, prose: 'text' | 'code' = 'text'): Piece[] {
    const pieces: Piece[][] = []
    for (let next = tokens.next(); !next.done && next.value.nesting >= 0; next = tokens.next())
      pieces.push(
        next.value.nesting > 0 ? this.#container(next.value, tokens, prose) : this.#leaf(next.value, prose),
      )
    return pieces.flat()
  }

  #container(token: Token, tokens: Iterator<Token>, prose: 'text' | 'code'): Piece[] {
    // Dice roll in text, but a button cannot stand inside a link.
    const children = this.read(tokens, token.tag === 'a' ? 'code' : prose)
    if (token.tag === 'a') return this.#link(String(token.attrGet('href')), children)
    if (token.type === 'footnote_inline') return [this.footnotes.inline(children, this.#secret)]
    if (token.type === 'footnote_reference_open') {
      this.footnotes.define(String(token.meta?.label), children)
      return []
    }
    if (token.hidden) return children
    if (token.tag === 'p' && isBlank(children)) return []
    return [element(token.tag, children, Object.fromEntries(token.attrs ?? []))]
  }

  #link(address: string, children: Piece[]): Piece[] {
    const secret = this.#secret
    if (OUTSIDE_ADDRESS.test(address)) return outsideLink(address, children, secret)
    const words = allPieces(children).filter((piece) => piece.type !== 'element')
    const label = words.flatMap((piece) =>
      piece.type === 'code' && piece.secret === secret ? piece.text : [],
    )
    const text = label.length === words.length && linkToPath(address, label.join(''))
    return text ? [{ type: 'link', text, secret }] : children
  }

  #image(address: string, label: string): Piece[] {
    const words = this.#words(label, 'code')
    const secret = this.#secret
    if (OUTSIDE_ADDRESS.test(address)) return outsideLink(address, words, secret)
    const text = linkToPath(address, '')
    if (text) return [{ type: 'embed', text, secret }]
    const name = decodedPath(address)
    if (!isImageFile({ name })) return words
    return [picture(name, label.includes(TOGGLE) ? '' : label, secret)]
  }

  #leaf(token: Token, prose: 'text' | 'code'): Piece[] {
    const { type, content } = token
    const secret = this.#secret
    if (type === 'inline') return [...this.#tick(token), ...this.#line(token.children ?? [])]
    if (type === 'record') return [{ type: 'link', text: content, secret }]
    if (type === 'embed') return [embedded(content.slice(1), secret)]
    if (type === 'citation') return [this.footnotes.cite(content.slice(2, -1), secret)]
    if (type === 'tag' && prose === 'text') return [{ type: 'tag', text: content.slice(1), secret }]
    if (type === 'image') return this.#image(String(token.attrGet('src')), content)
    if (type === 'code_inline') return [element('code', this.#words(content, 'code'))]
    const attributes = Object.fromEntries(token.attrs ?? [])
    if (token.tag !== 'code')
      return token.tag ? [element(token.tag, [], attributes)] : this.#words(content, prose)
    const language = /\S+/.exec(token.info)?.[0]
    if (language) attributes['data-language'] = language
    return [element('pre', this.#words(content.trimEnd(), 'code'), attributes)]
  }

  #tick({ meta, map }: Token): Piece[] {
    if (!meta || !map) return []
    return [{ type: 'tick', done: !!meta.done, at: this.#bracketOn()(map[0]) + 1, secret: this.#secret }]
  }

  /** A mark on a line of its own leaves no empty line behind. */
  #line(tokens: Token[]): Piece[] {
    const pieces = withBreaks(this.read(tokens.values()))
    const isShown = (piece: Piece): boolean => !isBlank([piece])
    return pieces.slice(pieces.findIndex(isShown), pieces.findLastIndex(isShown) + 1)
  }

  #words(content: string, type: 'text' | 'code'): Piece[] {
    return content.split(TOGGLE).flatMap((text, index) => {
      if (index > 0) this.#secret = !this.#secret
      return text ? { type, text, secret: this.#secret } : []
    })
  }
}

/** Parts that are open and secret by turns, read as one text. */
function readTogether(passage: Part[], footnotes: Footnotes): Piece[] {
  const tokens = parser.parse(sourceOf(passage), {})
  if (passage.length === 1 || edgesIn(tokens) === passage.length - 1)
    return new Reader(passage, footnotes).read(tokens.values())
  // Markdown swallowed a mark, as in an address. Better ragged than wrong about a secret.
  return passage.flatMap((part) => readTogether([part], footnotes))
}

/** The one reading of the GM's Markdown, which the window, the player display and the exports all draw. */
export function parseNote(text: string): Piece[] {
  const footnotes = new Footnotes()
  const pieces: Piece[] = []
  let endsInQuote = false
  for (const passage of passagesOf(text)) {
    const source = sourceOf(passage)
    const read = readTogether(passage, footnotes)
    const [last, first] = [pieces.at(-1), read[0]]
    // A callout goes on through a secret that is inside it.
    const goesOn =
      endsInQuote &&
      source.startsWith('>') &&
      isElement(last, 'aside', 'details') &&
      isElement(first, 'blockquote')
    if (goesOn) last.children = last.children.concat(first.children)
    for (const piece of read.slice(Number(goesOn))) pieces.push(piece)
    endsInQuote = !/\n\s*\n$/.test(source.slice(-4))
  }
  return [...pieces, ...footnotes.finish()]
}
