import type { Statblock } from '@shared/rules'
import { beingsOf, statblocksOf, withCustomApart, type ExportRequest } from '../format'

/** Whether it has a sheet, a place or notes, by which an import knows the file for ours, as it does by any mortal. */
const isKnownForOurs = ({ system, rows, sections }: Statblock): boolean =>
  !!system || sections.length > 0 || rows.some(({ label }) => label === 'Found at')

const hasLongRow = ({ system, rows }: Statblock): boolean =>
  !system && rows.some(({ value }) => value.includes('\n'))

/**
 * Statblocks for text and Markdown, which can be imported again. Where custom fields as rows would pass for
 * another game's statblock, which players may see, they go under a heading that says they are secret.
 */
export function readableStatblocksOf(request: ExportRequest): Statblock[] {
  const statblocks = statblocksOf(request)
  const isKnown = !!request.mortals?.length || statblocks.some(isKnownForOurs)
  return beingsOf(request).map((being, index) => {
    const statblock = statblocks[index] as Statblock
    return isKnown && !hasLongRow(statblock) ? statblock : withCustomApart(request, being, statblock)
  })
}
