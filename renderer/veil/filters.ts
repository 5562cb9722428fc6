import { isWithin, type Campaign, type Id, type Location } from '@shared/campaign'
import { byName, compareText, fold } from '@shared/text'
import { baseDc, changesAt, describeReading, type Reading } from '@shared/veil'
import { rulesOf } from '@shared/rules'

export interface Filters {
  search: string
  withinId: Id | null
  only: 'holy' | 'sacred' | 'dark' | 'changed' | null
  highestDc: number | null
}

export const NO_FILTERS: Filters = { search: '', withinId: null, only: null, highestDc: null }

export interface Sorting {
  by: 'name' | 'parent' | 'dc' | 'base' | 'shift'
  descending: boolean
}

type Reader = (id: Id) => Reading

export const parentName = ({ locations }: Campaign, { parentId }: Location): string =>
  locations.get(parentId ?? '')?.name ?? ''

/** The search looks in a location's names, tags and reasons, and the name of the place it is in. */
export function filtered(
  campaign: Campaign,
  { search, withinId, only, highestDc }: Filters,
  read: Reader,
): Location[] {
  const words = fold(search).split(' ').filter(Boolean)
  return [...campaign.locations.values()].filter((location) => {
    const { id, name, spiritName, tags } = location
    if (withinId && campaign.locations.has(withinId) && !isWithin(campaign, id, withinId)) return false
    if (only && !(only === 'changed' ? changesAt(campaign, location).length : read(id)[only])) return false
    if (highestDc !== null && read(id).value > highestDc) return false
    if (words.length === 0) return true
    const text = fold(
      [name, spiritName, ...tags, parentName(campaign, location), describeReading(read(id))].join(' '),
    )
    return words.every((word) => text.includes(word))
  })
}

/** Ties go by name. A location with no base of its own sorts below DC 0. */
export function sorted(
  campaign: Campaign,
  locations: Location[],
  { by, descending }: Sorting,
  read: Reader,
): Location[] {
  const ownBase = ({ base }: Location): number => (base === null ? -1 : baseDc(base, rulesOf(campaign)))
  const comparisons: Record<Sorting['by'], (a: Location, b: Location) => number> = {
    name: byName,
    parent: (a, b) => compareText(parentName(campaign, a), parentName(campaign, b)),
    dc: (a, b) => read(a.id).value - read(b.id).value,
    base: (a, b) => ownBase(a) - ownBase(b),
    shift: (a, b) => a.shift - b.shift,
  }
  return locations.toSorted((a, b) => comparisons[by](a, b) * (descending ? -1 : 1) || byName(a, b))
}
