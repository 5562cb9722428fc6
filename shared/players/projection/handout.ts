import { clamp, pick, sum, sumBy } from 'es-toolkit'
import { findPicture, type Campaign, type ImageRef } from '@shared/campaign'
import { openPicturesOf, playerView, toldPictures } from '@shared/players/edition'
import type { Names } from '@shared/world/prose'
import {
  blocksOf,
  textOfRuns,
  withShares,
  type Block,
  type Pages,
  type Run,
} from '@shared/world/prose/markdown'
import { breadthOf, type ShownBlock } from './messages'
import type { Steering } from './steering'

/** What the display can hold in type large enough to be read across a room. */
const [LINES, LETTERS] = [12, 62]

/** A sentence or a line, with the space after it. One that is too long is cut, if it can be at a space. */
const PIECE = /.{0,300}?(?:[.!?]\s+|[。！？]|\n+|$)|.{1,300}\s|.{1,300}/gsu

/** The letters that each level of a list takes from a line, and the most levels that are set in. */
const [INDENT, DEEPEST] = [4, 4]

const widthAt = (depth: number): number => LETTERS - INDENT * depth

const linesIn = (text: string, width: number): number =>
  sumBy(text.trim().split('\n'), (line) => Math.max(1, Math.ceil(breadthOf(line) / width)))

/** The letters between two columns of a table. */
const GUTTER = 2

/** A paragraph has space around it, and an item of a list or a row of a table has none. */
function heightOf({ runs, depth, cells, shares = [] }: ShownBlock): number {
  if (!cells) return linesIn(textOfRuns(runs), widthAt(depth)) + (depth > 0 ? 0 : 1)
  const letters = (widthAt(depth) - GUTTER * cells.length) / sum(shares)
  const widthOf = (column: number): number => Math.max(1, letters * (shares[column] ?? 0))
  return cells.reduce((most, cell, column) => Math.max(most, linesIn(textOfRuns(cell), widthOf(column))), 1)
}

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

function pagesOf(blocks: ShownBlock[]): ShownBlock[][] {
  let page: ShownBlock[] = []
  const pages = [page]
  for (const block of blocks) {
    // A row is never cut. One that no page could hold is set as a paragraph.
    if (block.cells && heightOf(block) <= LINES) {
      if (sumBy(page, heightOf) + heightOf(block) > LINES) pages.push((page = []))
      page.push(block)
      continue
    }
    const words = textOfRuns(block.runs)
    let from = 0
    for (const { 0: piece, index } of words.matchAll(PIECE)) {
      const lines = linesIn(words.slice(from, index + piece.length), widthAt(block.depth))
      if (sumBy(page, heightOf) + lines <= LINES) continue
      if (index > from) page.push(partOf(block, from, index))
      pages.push((page = []))
      from = index
    }
    page.push(partOf(block, from, words.length))
  }
  return pages
}

const shownRuns = (runs: Run[]): Run[] =>
  runs
    .filter(({ secret, address, picture }) => !secret && !address && !picture)
    .map((run) => pick(run, ['text', 'bold', 'italics', 'highlighted']))

const isWorded = ({ runs }: ShownBlock): boolean => textOfRuns(runs).trim() !== ''

const asShown = (blocks: Block[]): ShownBlock[] =>
  withShares(
    blocks
      .map(({ marker, depth, runs, cells }) => ({
        marker,
        depth: Math.min(depth, DEEPEST),
        runs: shownRuns(runs),
        ...(cells && { cells: cells.map(shownRuns) }),
      }))
      .filter(isWorded),
    breadthOf,
  )

/** Prose that is already fit for players, as the display sets it. */
export const shownBlocks = (markdown: string, names: Names, pages?: Pages): ShownBlock[] =>
  asShown(blocksOf(markdown, names, pages))

export interface HandoutPage {
  name: string
  blocks: ShownBlock[]
  picture: ImageRef | null
}

/** A picture in a table that is no wider than this, in pixels, is an icon. */
const WIDEST_ICON = 150

/** The pictures in a block that are worth a page. */
function picturesIn(campaign: Campaign, { runs, cells }: Block): ImageRef[] {
  return runs.flatMap(({ picture, secret }) => {
    const found = picture && !secret && findPicture(toldPictures(campaign), picture.name)
    return !found || (cells && (picture.width ?? found.image.width) <= WIDEST_ICON) ? [] : found.image
  })
}

/** The lead picture stands beside the words. A picture in the text has a page of its own, after its paragraph or table. */
function illustratedPages(
  campaign: Campaign,
  blocks: Block[],
  lead: ImageRef | null,
): Omit<HandoutPage, 'name'>[] {
  const pages: Omit<HandoutPage, 'name'>[] = []
  const waiting: Block[] = []
  const setWaiting = (): void => {
    const shown = asShown(waiting.splice(0))
    if (shown.length > 0 || (lead && pages.length === 0))
      for (const page of pagesOf(shown)) pages.push({ blocks: page, picture: lead })
  }
  const pictures: ImageRef[] = []
  blocks.forEach((block, at) => {
    waiting.push(block)
    pictures.push(...picturesIn(campaign, block))
    if (pictures.length === 0 || (block.cells && blocks[at + 1]?.cells)) return
    setWaiting()
    for (const picture of pictures.splice(0)) pages.push({ blocks: [], picture })
  })
  setWaiting()
  return pages
}

/** The page of the chosen record that players are to see; null unless that record is revealed. */
export function handoutOf(
  campaign: Campaign,
  { handout, page: wanted }: Steering,
): (HandoutPage & { page: number; pages: number }) | null {
  const players = playerView(campaign)
  const record = handout && players.get(handout.table, handout.id)
  if (!record) return null
  const { name, notes } = record
  if (handout.picture) {
    const open = openPicturesOf(toldPictures(campaign), handout.table, record)
    const picture = open.find(({ hash }) => hash === handout.picture)
    return picture ? { name, blocks: [], picture, page: 0, pages: 1 } : null
  }
  const lead = 'portrait' in record ? record.portrait : null
  const pages = illustratedPages(campaign, blocksOf(notes, players.tell.names, players.pages), lead)
  const page = clamp(wanted, 0, Math.max(0, pages.length - 1))
  return { name, blocks: [], picture: null, ...pages[page], page, pages: pages.length }
}
