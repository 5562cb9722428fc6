import { isWithin, placesOutward, type Campaign, type Id, type Location } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { byIdentity, byValue } from '@shared/base/memo'
import { compareText, fold } from '@shared/base/text'
import { baseDc, changesAt, describeReading, readLocation, type Reading } from '@shared/world/veil'
import { rulesOf } from '@shared/rules'

export interface Filters {
  withinId: Id | null
  only: 'holy' | 'sacred' | 'dark' | 'changed' | null
  highestDc: number | null
}

export const NO_FILTERS: Filters = { withinId: null, only: null, highestDc: null }

export interface Sorting {
  by: 'name' | 'parent' | 'dc' | 'base' | 'shift'
  descending: boolean
}

type Reader = (id: Id) => Reading

export const parentName = (campaign: Campaign, { id }: Location): string =>
  placesOutward(campaign, id)[1]?.name ?? ''

/** What the search looks through: a location's names, tags and reasons, and the name of the place it is in. */
export const searchTextOf = byIdentity((campaign: Campaign) =>
  byValue(Infinity, (id: Id) => {
    const location = campaign.locations.get(id) as Location
    const { name, spiritName, tags } = location
    const reasons = describeReading(readLocation(campaign, id))
    return fold([name, spiritName, ...tags, parentName(campaign, location), reasons].join(' '))
  }),
)

export const filterLocations = (
  campaign: Campaign,
  locations: Location[],
  { withinId, only, highestDc }: Filters,
  read: Reader,
): Location[] =>
  locations.filter((location) => {
    const { id } = location
    if (withinId && campaign.locations.has(withinId) && !isWithin(campaign, id, withinId)) return false
    if (only && !(only === 'changed' ? changesAt(campaign, location).length : read(id)[only])) return false
    return highestDc === null || read(id).value <= highestDc
  })

/** `locations` are in name order, and ties stay so. One with no base of its own sorts below DC 0. */
export function sortLocations(
  campaign: Campaign,
  locations: Location[],
  { by, descending }: Sorting,
  read: Reader,
): Location[] {
  if (by === 'name') return descending ? locations.toReversed() : locations
  const valueOf: (location: Location) => string | number = {
    parent: (location: Location) => parentName(campaign, location),
    dc: ({ id }: Location) => read(id).value,
    base: ({ base }: Location) => (base === null ? -1 : baseDc(base, rulesOf(campaign))),
    shift: ({ shift }: Location) => shift,
  }[by]
  const compare = (a: string | number, b: string | number): number =>
    typeof a === 'number' ? a - Number(b) : compareText(a, String(b))
  return [...groupBy(locations, valueOf)]
    .sort(([a], [b]) => compare(a, b) * (descending ? -1 : 1))
    .flatMap(([, alike]) => alike)
}
