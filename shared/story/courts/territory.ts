import { uniq, uniqBy } from 'es-toolkit'
import { groupBy } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import { byName } from '@shared/base/text'
import type { Campaign, CampaignMap, Court, Id, Subject, Zone } from '@shared/campaign'
import { markerOf, showsOn } from '@shared/world/maps'
import { addressOf } from '@shared/world/prose'
import { areaOf, siteOfLocation, siteOfZone, type Side, type Site } from '@shared/world/veil'

/** A place or a zone. */
export type Ground = Court['territory'][number]

/** A court, and ground that it lists as its own. */
export interface Claim {
  court: Court
  ground: Ground
}

const claimsIn = byIdentity((courts: Campaign['courts']): Claim[] =>
  [...courts.values()].sort(byName).flatMap((court) => court.territory.map((ground) => ({ court, ground }))),
)
const byGround = byIdentity((claims: Claim[]) => groupBy(claims, ({ ground }) => addressOf(ground)))

/** The claims on this very place or zone. */
const claimsOn = ({ courts }: Campaign, ground: Subject): readonly Claim[] =>
  byGround(claimsIn(courts)).get(addressOf(ground)) ?? []

const SIDES: Side[] = ['material', 'spirit']

const groundsOf = ({ locations, zones }: Pick<Site, 'locations' | 'zones'>): Ground[] => [
  ...locations.map(({ id }): Ground => ({ table: 'locations', id })),
  ...zones.map(({ id }): Ground => ({ table: 'zones', id })),
]

/** What ground lies within, on either face. A zone lies within the larger zones that cover its middle. */
function groundsAround(campaign: Campaign, { table, id }: Ground): Ground[] {
  const zone = table === 'zones' && campaign.zones.get(id)
  if (!zone)
    return campaign[table].has(id)
      ? SIDES.flatMap((side) => groundsOf(siteOfLocation(campaign, id, side)))
      : []
  const isAround = (other: Zone): boolean => other.mapId !== zone.mapId || areaOf(other) > areaOf(zone)
  return SIDES.map((side) => siteOfZone(campaign, zone, side)).flatMap(({ locations, zones }) =>
    groundsOf({ locations, zones: zones.filter(isAround) }),
  )
}

/** Whose territory a place or zone is: each court once, by its own claim or else one on what lies around. */
export function claimsOver(campaign: Campaign, ground: Ground): Claim[] {
  const claims = [ground, ...groundsAround(campaign, ground)].flatMap((each) => claimsOn(campaign, each))
  return uniqBy(claims, ({ court }) => court)
}

/** The territory that shows on one face of a map. */
interface Holdings {
  courts: Court[]
  zones: Map<Zone, Court[]>
  /** By the id of the location whose pin stands for the claimed place. */
  pins: Map<Id, Court[]>
}

export function holdingsOn(campaign: Campaign, map: CampaignMap, side: Side): Holdings {
  const holdings: Holdings = { courts: [], zones: new Map(), pins: new Map() }
  function add<Key>(holders: Map<Key, Court[]>, key: Key, court: Court): void {
    holders.set(key, uniq([...(holders.get(key) ?? []), court]))
    if (holdings.courts.at(-1) !== court) holdings.courts.push(court)
  }
  for (const { court, ground } of claimsIn(campaign.courts)) {
    const zone = ground.table === 'zones' ? campaign.zones.get(ground.id) : undefined
    const marker = ground.table === 'locations' && markerOf(campaign, ground.id, map, side)
    if (zone?.mapId === map.id && showsOn(zone, map, side)) add(holdings.zones, zone, court)
    if (marker) add(holdings.pins, marker.location.id, court)
  }
  return holdings
}
