import { clamp } from 'es-toolkit'
import { textOfRuns, type Block } from './blocks'

/** The least and the most letters that a column asks for. */
const [NARROWEST, WIDEST] = [8, 30]

/** Gives the rows of each table one list of shares, in which a column of longer words is wider. */
export function withShares<B extends Pick<Block, 'cells'>>(
  blocks: B[],
  breadthOf = (text: string): number => text.length,
): (B & { shares?: number[] })[] {
  let shares: number[] = []
  return blocks.map((block) => {
    if (block.cells?.length !== shares.length) shares = []
    block.cells?.forEach((cell, column) => {
      shares[column] = clamp(breadthOf(textOfRuns(cell)), shares[column] ?? NARROWEST, WIDEST)
    })
    return block.cells ? { ...block, shares } : block
  })
}
