import MarkdownIt, { type StateInline } from 'markdown-it'
import footnotes from 'markdown-it-footnote'
import highlights from 'markdown-it-mark'
import { LINK, linkAt } from '..'
import { TAG } from '../tags'
import { blockMarks } from './block-marks'
import { TOGGLE } from './passages'

export type Parser = InstanceType<typeof MarkdownIt>

/** Adds a token that is a stretch of the source, which `find` looks for at a place. */
function addToken(
  parser: Parser,
  type: string,
  find: (text: string, at: number) => string | undefined,
): void {
  parser.inline.ruler.before('link', type, (state, silent) => {
    const source = find(state.src, state.pos)
    if (!source || source.includes(TOGGLE) || state.pos + source.length > state.posMax) return false
    if (!silent) state.push(type, '', 0).content = source
    state.pos += source.length
    return true
  })
}

function matching({ source }: RegExp): (text: string, at: number) => string | undefined {
  const pattern = new RegExp(source, 'uy')
  return (text, at) => {
    pattern.lastIndex = at
    return pattern.exec(text)?.[0]
  }
}

function embedAt(text: string, at: number): string | undefined {
  const link = text[at] === '!' ? linkAt(text, at + 1) : undefined
  return link && `!${link}`
}

/** Teaches a parser `[[links]]`. */
export const recordLinks = (parser: Parser): void => addToken(parser, 'record', linkAt)

/** `^[A footnote]` is read where it stands, so that the edges of secrets are met in order. */
function inlineFootnotes(parser: Parser): void {
  parser.inline.ruler.at('footnote_inline', (state, silent) => {
    const { pos, posMax } = state
    const isOpened = state.src.startsWith('^[', pos) && !linkAt(state.src, pos + 1)
    const end = isOpened ? parser.helpers.parseLinkLabel(state, pos + 1) : -1
    if (end < 0) return false
    if (!silent) {
      state.push('footnote_inline', '', 1)
      parser.inline.tokenize(Object.assign(state, { pos: pos + 2, posMax: end }))
      state.push('footnote_inline_close', '', -1)
    }
    Object.assign(state, { pos: end + 1, posMax })
    return true
  })
}

/** The bar in a `[[link|label]]` ends no cell, whether or not it is escaped. */
function barsInLinks({ core, block }: Parser): void {
  core.ruler.after('block', 'link_bars', (state) => {
    const rows = new Set(state.tokens.flatMap(({ type, map }) => (type === 'tr_open' && map ? map[0] : [])))
    if (rows.size === 0) return
    const escaped = (link: string): string => link.replace(/(?<!\\)\|/g, '\\|')
    const lines = state.src.split('\n').map((line, at) => (rows.has(at) ? line.replace(LINK, escaped) : line))
    const source = lines.join('\n')
    if (source === state.src) return
    state.tokens = []
    block.parse(source, state.md, state.env, state.tokens)
  })
}

/** To emphasis, the edge of a secret is punctuation, as the mark that it stands for was. */
function edgesAsPunctuation({ inline }: Parser): void {
  inline.State = class extends inline.State {
    readonly #marked = this.src.replaceAll(TOGGLE, '%')

    override scanDelims(start: number, canSplitWord: boolean): ReturnType<StateInline['scanDelims']> {
      return super.scanDelims.call({ src: this.#marked, posMax: this.posMax }, start, canSplitWord)
    }
  }
}

const timesAt = matching(/(?<=[A-Za-z\d)])\*(?=\d)|(?<=\d)\*(?=[A-Za-z(])/)

/** The star in `1d6*10` or `POW*5` multiplies. Two of them would be taken for emphasis, and leave `1d610`. */
function timesSigns({ inline }: Parser): void {
  inline.ruler.before('emphasis', 'times', (state, silent) => {
    if (!timesAt(state.src, state.pos)) return false
    if (!silent) state.pending += '*'
    state.pos += 1
    return true
  })
}

/** Markdown as Obsidian writes it. Footnotes are matched up later, since a secret may part one from its citation. */
export const parser = new MarkdownIt({ breaks: true })
  .use(highlights)
  .use(footnotes)
  .disable(['reference', 'footnote_ref', 'footnote_tail'])
  .use(inlineFootnotes)
  .use(recordLinks)
  .use(barsInLinks)
  .use(blockMarks)
  .use(timesSigns)
  .use(edgesAsPunctuation)
addToken(parser, 'embed', embedAt)
addToken(parser, 'citation', matching(/\[\^[^\s[\]]+\](?!\()/))
addToken(parser, 'tag', matching(TAG))
