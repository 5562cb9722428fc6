import MarkdownIt, { type Token } from 'markdown-it'
import { linkAt, splitAtSecrets, type TextPart } from '..'

export interface ProseElement {
  type: 'element'
  tag: string
  attributes: Record<string, string>
  children: Piece[]
}

/** A note as it is shown. No HTML is ever made or parsed, so whatever the GM wrote stays text. */
export type Piece = ProseElement | { type: 'text' | 'code' | 'link'; text: string; secret: boolean }

/**
 * Stands in for each edge of a secret, so that what looks secret is just what the player edition leaves out,
 * whatever Markdown makes of the text around it. Unicode reserves it for a program's own use.
 */
const TOGGLE = '\uFDD0'

export const OUTSIDE_ADDRESS = /^(?:https?|mailto):/i

/** Teaches a parser `[[links]]`. */
export function recordLinks(parser: InstanceType<typeof MarkdownIt>): void {
  parser.inline.ruler.before('link', 'record', (state, silent) => {
    const source = linkAt(state.src, state.pos)
    if (!source || source.includes(TOGGLE) || state.pos + source.length > state.posMax) return false
    if (!silent) state.push('record', '', 0).content = source
    state.pos += source.length
    return true
  })
}

const markdown = new MarkdownIt({ breaks: true }).disable('reference').use(recordLinks)

const element = (tag: string, children: Piece[] = [], attributes = {}): Piece => ({
  type: 'element',
  tag,
  attributes,
  children,
})

/** Only the web and mail are linked to, and an image is a link to it: nothing loads by itself. */
function outsideLink(address: string, children: Piece[], secret: boolean): Piece[] {
  if (!OUTSIDE_ADDRESS.test(address)) return children
  const words: Piece[] = children.length > 0 ? children : [{ type: 'code', text: address, secret }]
  return [element('a', words, { href: address, title: address, target: '_blank', rel: 'noreferrer' })]
}

const isBlank = (pieces: Piece[]): boolean =>
  pieces.every((piece) => piece.type === 'element' && piece.tag === 'br')

class Reader {
  constructor(public marksSeen: number) {}

  get #secret(): boolean {
    return this.marksSeen % 2 === 1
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
    if (token.tag === 'a') return outsideLink(String(token.attrGet('href')), children, this.#secret)
    if (token.hidden) return children
    if (token.tag === 'p' && isBlank(children)) return []
    return [element(token.tag, children, Object.fromEntries(token.attrs ?? []))]
  }

  #leaf(token: Token, prose: 'text' | 'code'): Piece[] {
    const { type, content } = token
    if (type === 'inline') return this.#line(token.children ?? [])
    if (type === 'record') return [{ type: 'link', text: content, secret: this.#secret }]
    if (type === 'image')
      return outsideLink(String(token.attrGet('src')), this.#words(content, 'code'), this.#secret)
    if (type === 'code_inline') return [element('code', this.#words(content, 'code'))]
    if (token.tag === 'code') return [element('pre', this.#words(content.trimEnd(), 'code'))]
    return token.tag ? [element(token.tag)] : this.#words(content, prose)
  }

  /** A mark on a line of its own leaves no empty line behind. */
  #line(tokens: Token[]): Piece[] {
    const pieces = this.read(tokens.values())
    const isShown = (piece: Piece): boolean => !isBlank([piece])
    return pieces.slice(pieces.findIndex(isShown), pieces.findLastIndex(isShown) + 1)
  }

  #words(content: string, type: 'text' | 'code'): Piece[] {
    return content.split(TOGGLE).flatMap((text, index) => {
      if (index > 0) this.marksSeen++
      return text ? { type, text, secret: this.#secret } : []
    })
  }
}

const tokensOf = (source: string): Iterator<Token> => markdown.parse(source, {}).values()

/** Parts that are open and secret by turns, read as one text. */
function readTogether(parts: TextPart[]): Piece[] {
  const start = Number(parts[0]?.secret)
  const reader = new Reader(start)
  const pieces = reader.read(
    tokensOf(parts.map(({ text }) => text.replaceAll(TOGGLE, '\uFFFD')).join(TOGGLE)),
  )
  if (parts.length === 1 || reader.marksSeen === start + parts.length - 1) return pieces
  // Markdown swallowed a mark, in an address or a spare table cell. Better ragged than wrong about a secret.
  return parts.flatMap((part) => readTogether([part]))
}

/** The one reading of the GM's Markdown, which the window, the player display and the exports all draw. */
export function parseNote(text: string): Piece[] {
  const parts = splitAtSecrets(text)
  const passages: TextPart[][] = [[]]
  parts.forEach((part, at) => {
    // A secret of whole lines has headings and lists of its own, which a stand-in before them would spoil.
    const ownsItsLines =
      part.secret &&
      part.text.includes('\n') &&
      /^\n?$/.test(parts[at - 1]?.text.slice(-1) ?? '') &&
      (part.text.endsWith('\n') || /^(?:\r?\n|$)/.test(parts[at + 1]?.text ?? ''))
    if (ownsItsLines) passages.push([part], [])
    else passages.at(-1)?.push(part)
  })
  return passages.flatMap((passage) => (passage.length > 0 ? readTogether(passage) : []))
}
