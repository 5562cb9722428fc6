import { upperFirst } from 'es-toolkit'
import type { StateCore, Token } from 'markdown-it'
import type { Parser } from './parser'

const CALLOUT = /^\[!([^\]|\n\uFDD0]+)(?:\|[^\]\n\uFDD0]*)?\]([+-]?)[ \t]*(.*)\n?/
const TICK = /^\[([^\]\n\uFDD0])\](?:[ \t]+|$)/
const BLOCK_ID = /(?:^|\s|(?<=\]\]))\^([a-z\d-]+)$/i

/** Each closing token's opening one. */
function openingsOf(tokens: readonly Token[]): Map<Token | undefined, Token | undefined> {
  const open: Token[] = []
  const openings = new Map<Token | undefined, Token | undefined>()
  for (const token of tokens) {
    if (token.nesting > 0) open.push(token)
    if (token.nesting < 0) openings.set(token, open.pop())
  }
  return openings
}

/** `^id` names its paragraph or item, or on a line of its own the block before. */
function readBlockIds({ tokens }: StateCore): void {
  const openings = openingsOf(tokens)
  tokens.forEach((line, at) => {
    const found = line.type === 'inline' && BLOCK_ID.exec(line.content)
    const [before, holder] = [tokens[at - 2], tokens[at - 1]]
    if (!found || holder?.type !== 'paragraph_open') return
    line.content = line.content.slice(0, found.index).trimEnd()
    const ownBlock = before?.type === 'list_item_open' ? before : holder
    const block = line.content ? ownBlock : (openings.get(before) ?? before)
    block?.attrSet('data-block', String(found[1]).toLowerCase())
  })
}

/** Makes a quotation a callout, and gives the tokens of its title. */
function calloutTitle(state: StateCore, quote: Token, line: Token): Token[] {
  const [mark, type = '', fold, title] = CALLOUT.exec(line.content) ?? []
  if (!mark) return []
  line.content = line.content.slice(mark.length)
  quote.tag = fold ? 'details' : 'aside'
  quote.attrSet('data-callout', type.trim().toLowerCase())
  if (fold === '+') quote.attrSet('open', '')
  const tag = fold ? 'summary' : 'header'
  const words = Object.assign(new state.Token('inline', '', 0), {
    content: title || upperFirst(type),
    children: [],
  })
  return [new state.Token('title_open', tag, 1), words, new state.Token('title_close', tag, -1)]
}

/** Notes on an item's first line that it opens with a tick box. */
function readTick(line: Token): void {
  const [mark, sign] = TICK.exec(line.content) ?? []
  if (!mark) return
  line.content = line.content.slice(mark.length)
  line.meta = { done: sign !== ' ' }
}

function readOpenings(state: StateCore): void {
  state.tokens = state.tokens.flatMap((token, at, tokens) => {
    const [holder, line] = [tokens[at + 1], tokens[at + 2]]
    if (line?.type !== 'inline' || holder?.markup.startsWith('#')) return token
    if (token.type === 'list_item_open') readTick(line)
    return token.type === 'blockquote_open' ? [token, ...calloutTitle(state, token, line)] : token
  })
}

/** Callouts, tick boxes and the ids of blocks. The plug-ins for these write HTML, which the tree has no use for. */
export function blockMarks({ core }: Parser): void {
  core.ruler.before('inline', 'block_ids', readBlockIds)
  core.ruler.before('inline', 'openings', readOpenings)
}
