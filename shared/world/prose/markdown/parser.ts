import MarkdownIt, { type StateInline, type Token } from 'markdown-it'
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

/** The bar in a `[[link|label]]` ends no cell, and nor does one past the last column, where Markdown drops the words. */
function withBarsEscaped(row: string, columns: number): string {
  const line = row.replace(LINK, (link) => link.replace(/(?<!\\)\|/g, '\\|'))
  const [first, last] = [line.search(/[^\s>]/), line.search(/[^\s|][\s|]*$/)]
  let cells = 1
  return line.replace(/(?<!\\)\|/g, (bar, at: number) =>
    at > first && at < last && ++cells > columns ? '\\|' : bar,
  )
}

/** `>10` and `>= 5` compare, and quote nothing. */
const COMPARISON = /^((?:\s*[-*+] )?\s*)>(?==|\d+(?!\d|[.)] ))/

/** Reads the blocks again, with those marks escaped that the first reading took wrongly. */
function literalMarks({ core, block }: Parser): void {
  core.ruler.after('block', 'literal_marks', (state) => {
    const lines = state.src.split('\n')
    let columns = 0
    for (const { type, map } of state.tokens) {
      if (type === 'table_open') columns = 0
      if (type === 'th_open') columns++
      if (!map) continue
      const [at, line = ''] = [map[0], lines[map[0]]]
      if (type === 'tr_open') lines[at] = withBarsEscaped(line, columns || Infinity)
      if (type === 'blockquote_open') lines[at] = line.replace(COMPARISON, '$1\\>')
    }
    const source = lines.join('\n')
    if (source === state.src) return
    state.tokens = []
    block.parse(source, state.md, state.env, state.tokens)
  })
}

/** Items keep the numbers that they were typed with, which may be years or faces of a die. `1. 1. 1.` still counts up. */
function typedNumbers({ core }: Parser): void {
  core.ruler.push('typed_numbers', ({ tokens }) => {
    const lists: Token[][] = []
    for (const token of tokens) {
      if (token.type === 'ordered_list_open') lists.push([])
      if (token.type === 'list_item_open' && token.info) lists.at(-1)?.push(token)
      const items = token.type === 'ordered_list_close' ? (lists.pop() ?? []) : []
      const first = Number(items[0]?.info)
      const countsUp = [0, 1].some((step) =>
        items.every(({ info }, at) => Number(info) === first + step * at),
      )
      if (!countsUp) for (const item of items) item.attrSet('value', item.info)
    }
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
  .use(literalMarks)
  .use(typedNumbers)
  .use(blockMarks)
  .use(timesSigns)
  .use(edgesAsPunctuation)
addToken(parser, 'embed', embedAt)
addToken(parser, 'citation', matching(/\[\^[^\s[\]]+\](?!\()/))
addToken(parser, 'tag', matching(TAG))
