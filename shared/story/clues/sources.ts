import { groupBy } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import { byName } from '@shared/base/text'
import type { Campaign, Clue, Subject } from '@shared/campaign'
import { addressOf } from '@shared/world/prose'

export type ClueSource = Clue['sources'][number]

const bySource = byIdentity((clues: Campaign['clues']) =>
  groupBy(
    [...clues.values()].flatMap((clue) => clue.sources.map((source) => ({ source, clue }))),
    ({ source }) => addressOf(source),
  ),
)

/** The clues that a place or being can give, found or not, by name. */
export const cluesFrom = ({ clues }: Pick<Campaign, 'clues'>, source: Subject): Clue[] =>
  [
    ...new Set(
      bySource(clues)
        .get(addressOf(source))
        ?.map(({ clue }) => clue),
    ),
  ].sort(byName)

/** The dead and the destroyed tell nothing. */
export function canGive(campaign: Campaign, { table, id }: ClueSource): boolean {
  const source = campaign[table].get(id)
  return source !== undefined && !('ended' in source && source.ended)
}
