import { sortBy } from 'es-toolkit'
import { outerIdOf, placesOutward, type Campaign, type Id, type Mortal } from '@shared/campaign'
import { groupBy, groupByEach } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'

/** The living, other than the party, under their home and each place around it. In the order of their ids. */
const residentsOf = byIdentity((mortals: Campaign['mortals']) =>
  byIdentity((locations: Campaign['locations']) =>
    byIdentity((maps: Campaign['maps']) => {
      const living = sortBy([...mortals.values()], ['id']).filter(
        ({ role, ended, locationId }) => role === 'npc' && !ended && locationId,
      )
      return {
        within: groupByEach(living, ({ locationId }) =>
          placesOutward({ locations, maps }, locationId).map(({ id }) => id),
        ),
        at: groupBy(living, ({ locationId }) => locationId),
      }
    }),
  ),
)

/** Who lives at a haunt or inside it, or else at the place directly around it. */
export function witnessesAt(campaign: Campaign, hauntId: Id): readonly Mortal[] {
  const { within, at } = residentsOf(campaign.mortals)(campaign.locations)(campaign.maps)
  const haunt = campaign.locations.get(hauntId)
  return within.get(hauntId) ?? (haunt && at.get(outerIdOf(campaign, haunt))) ?? []
}
