import { outerIdOf, placesOutward, type Campaign, type Id } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'

/** The living, other than the party, under their home and each place around it. In the order of their ids. */
const residentsOf = byIdentity((mortals: Campaign['mortals']) =>
  byIdentity((locations: Campaign['locations']) =>
    byIdentity((maps: Campaign['maps']) => {
      const homes = [...mortals.keys()].sort().flatMap((id) => {
        const mortal = mortals.get(id)
        if (mortal?.role !== 'npc' || mortal.ended) return []
        const places = placesOutward({ locations, maps }, mortal.locationId)
        return places.map((place, depth) => ({ id, placeId: place.id, depth }))
      })
      const atHome = homes.filter(({ depth }) => depth === 0)
      return {
        within: groupBy(homes, ({ placeId }) => placeId),
        at: groupBy(atHome, ({ placeId }): Id | null => placeId),
      }
    }),
  ),
)

/** Who lives at a haunt or inside it, or else at the place directly around it. */
export function witnessesAt(campaign: Campaign, hauntId: Id): readonly { id: Id }[] {
  const { within, at } = residentsOf(campaign.mortals)(campaign.locations)(campaign.maps)
  const haunt = campaign.locations.get(hauntId)
  return within.get(hauntId) ?? (haunt && at.get(outerIdOf(campaign, haunt))) ?? []
}
