import { groupByEach } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import { byName } from '@shared/base/text'
import type { Campaign, Clue, Subject } from '@shared/campaign'
import { addressOf } from '@shared/world/prose'

export type ClueSource = Clue['sources'][number]

const bySource = byIdentity((clues: Campaign['clues']) =>
  groupByEach([...clues.values()].sort(byName), ({ sources }) => sources.map(addressOf)),
)

/** The clues that a place or being can give, found or not, by name. */
export const cluesFrom = ({ clues }: Pick<Campaign, 'clues'>, source: Subject): readonly Clue[] =>
  bySource(clues).get(addressOf(source)) ?? []

/** The dead and the destroyed tell nothing. */
export function canGive(campaign: Campaign, { table, id }: ClueSource): boolean {
  const source = campaign[table].get(id)
  return source !== undefined && !('ended' in source && source.ended)
}
