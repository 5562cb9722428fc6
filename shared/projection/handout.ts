import { sumBy } from 'es-toolkit'
import type { Campaign } from '@shared/campaign'
import { playerView } from '@shared/edition'
import { blocksOf, wordsOf, type Block, type Run } from '@shared/exchange/export/prose'
import { plainText } from '@shared/notes'
import type { Steering } from './steering'

/** What the display can hold in type large enough to be read across a room. */
const [LINES, LETTERS] = [12, 62]

/** A sentence or a line, with the space after it. One that is too long is cut, if it can be at a space. */
const PIECE = /.{0,300}?(?:[.!?]\s+|\n+|$)|.{1,300}\s|.{1,300}/gsu

/** The letters that each level of a list takes from a line, and the most levels that are set in. */
const [INDENT, DEEPEST] = [4, 4]

function linesIn(text: string, depth: number): number {
  const width = LETTERS - INDENT * depth
  return sumBy(text.trim().split('\n'), ({ length }) => Math.max(1, Math.ceil(length / width)))
}

/** A paragraph has space around it, and an item of a list has none. */
const heightOf = ({ runs, depth }: Block): number => linesIn(wordsOf(runs), depth) + (depth > 0 ? 0 : 1)

/** A stretch of a block's words, with their emphasis. */
function partOf({ marker, depth, runs }: Block, from: number, to: number): Block {
  let end = 0
  const within = runs.flatMap((run): Run | [] => {
    const start = end
    end += run.text.length
    const text = run.text.slice(Math.max(0, from - start), Math.max(0, to - start))
    return text ? { ...run, text } : []
  })
  return { marker: from === 0 ? marker : '', depth, runs: within }
}

function pagesOf(blocks: Block[]): Block[][] {
  let page: Block[] = []
  const pages = [page]
  for (const block of blocks) {
    const words = wordsOf(block.runs)
    let from = 0
    for (const { 0: piece, index } of words.matchAll(PIECE)) {
      const lines = linesIn(words.slice(from, index + piece.length), block.depth)
      if (sumBy(page, heightOf) + lines <= LINES) continue
      if (index > from) page.push(partOf(block, from, index))
      pages.push((page = []))
      from = index
    }
    page.push(partOf(block, from, words.length))
  }
  return pages
}

/** The page of the chosen note that players are to read; null unless that note is revealed. */
export function handoutOf(
  campaign: Campaign,
  steering: Steering,
): { name: string; blocks: Block[]; page: number; pages: number } | null {
  const players = playerView(campaign)
  const note = players.get('notes', steering.noteId)
  if (!note) return null
  const markdown = plainText(note.notes, players.tell.names)
  const pages = pagesOf(
    blocksOf(markdown).map((block) => ({ ...block, depth: Math.min(block.depth, DEEPEST) })),
  )
  const page = Math.min(steering.page, pages.length - 1)
  return { name: note.name, blocks: pages[page] ?? [], page, pages: pages.length }
}
