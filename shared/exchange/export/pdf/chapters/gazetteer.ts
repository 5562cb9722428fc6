import { uniqBy, upperFirst } from 'es-toolkit'
import { groupBy, groupByEach } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import { byName } from '@shared/base/text'
import { outerIdOf, type Campaign, type Crossing, type Id, type Location, type Zone } from '@shared/campaign'
import { claimsOver } from '@shared/story/courts'
import { readLocation, thicknessOf } from '@shared/world/veil'
import type { Book } from '../book'
import type { Content, Words } from '../layout/content'
import { entryOf, typed, type Fact } from './entry'
import { relationsAbout } from './story'

/** What each place holds, by its id. */
const holdingsIn = byIdentity((campaign: Campaign) => {
  const byPlace = <T extends { name: string; locationId: Id | null }>(
    records: Iterable<T>,
  ): Map<Id | null, T[]> => groupBy([...records].sort(byName), ({ locationId }) => locationId)
  return {
    locations: groupBy([...campaign.locations.values()].sort(byName), (place) => outerIdOf(campaign, place)),
    spirits: byPlace(campaign.spirits.values()),
    mortals: byPlace(campaign.mortals.values()),
    maps: byPlace(campaign.maps.values()),
    crossings: groupByEach(campaign.crossings.values(), ({ fromId, toId, oneWay }) =>
      oneWay ? [fromId] : [fromId, toId],
    ),
  }
})

/** The places inside one, or else all of them, by name and each followed by those inside it. */
export const placesWithin = (campaign: Campaign, id: Id | null): Location[] =>
  (holdingsIn(campaign).locations.get(id) ?? []).flatMap((place) => [
    place,
    ...placesWithin(campaign, place.id),
  ])

function veilAt({ request: { campaign, edition } }: Book, id: Id): Words[] {
  if (edition === 'player') return []
  const { value, holy } = readLocation(campaign, id)
  return [thicknessOf(value), `DC ${value}`, ...(holy ? ['holy ground'] : [])]
}

const territoryOf = (book: Book, table: 'locations' | 'zones', id: Id): Fact => [
  'Territory of',
  claimsOver(book.request.campaign, { table, id }).flatMap(({ court }) => book.mention('courts', court.id)),
]

/** A place that is on no map has seldom been given an icon. */
const kindOf = ({ icon, base }: Location): string =>
  icon !== 'pin' ? icon : typeof base === 'string' ? base : 'place'

export function placeEntry(book: Book, place: Location): Content {
  const { campaign } = book.request
  const { id, pin } = place
  const holdings = holdingsIn(campaign)
  const held = (table: 'locations' | 'spirits' | 'mortals' | 'maps'): Words[] =>
    (holdings[table].get(id) ?? []).flatMap((each) => book.mention(table, each.id))
  const farEndOf = ({ fromId, toId }: Crossing): Id => (fromId === id ? toId : fromId)
  const crossings = uniqBy(holdings.crossings.get(id) ?? [], (each) => `${farEndOf(each)}/${each.name}`).map(
    (each): Words => [
      book.mention('locations', farEndOf(each)),
      each.name && ` by ${typed(book, each.name)}`,
    ],
  )
  const outerId = outerIdOf(campaign, place)
  const around = outerId ? book.mention('locations', outerId) : book.mention('maps', pin?.mapId)
  return entryOf(book, {
    table: 'locations',
    record: place,
    byline: [upperFirst(kindOf(place)), around.map((words) => [' · ', words])],
    isMinor: outerId !== null,
    facts: [
      ['Veil', veilAt(book, id)],
      ['Map', held('maps')],
      ['Places', held('locations')],
      ['Spirits', held('spirits')],
      ['Mortals', held('mortals')],
      ['Crossings to', crossings],
      territoryOf(book, 'locations', id),
      ...relationsAbout(book, { table: 'locations', id }),
    ],
  })
}

/** Most zones only shade a map. Those with something to read get an entry. */
export const describedZones = ({ zones }: Campaign): Zone[] =>
  [...zones.values()]
    .filter(
      ({ notes, secrets, encounterTable, rumourTable }) => notes || secrets || encounterTable || rumourTable,
    )
    .sort(byName)

export const zoneEntry = (book: Book, zone: Zone): Content =>
  entryOf(book, {
    table: 'zones',
    record: zone,
    byline: [upperFirst(zone.terrain ?? 'region'), ' · ', book.mention('maps', zone.mapId)],
    facts: [territoryOf(book, 'zones', zone.id)],
  })
