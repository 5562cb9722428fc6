import { sumBy } from 'es-toolkit'
import {
  placesOutward,
  openerOf,
  type Campaign,
  type Draft,
  type Id,
  type Pin,
  type Scene,
} from '@shared/campaign'
import { distance } from '@shared/base/geometry'

type Leg = Scene['journey'][number]
type Stop = Pick<Scene, 'party' | 'locationId'>

/** Where a stop shows on its own map, then on each map around it. */
const pinsOf = (campaign: Campaign, { party, locationId }: Stop): Pin[] =>
  [party, ...placesOutward(campaign, locationId ?? openerOf(campaign, party)).map(({ pin }) => pin)].filter(
    (pin) => pin !== null,
  )

/** A straight line on the innermost map that shows both stops, if that has a scale. */
function legBetween(campaign: Campaign, from: Stop, to: Stop): Leg | null {
  const starts = from.party ? pinsOf(campaign, from) : []
  for (const { mapId, at } of pinsOf(campaign, to)) {
    const start = starts.find((pin) => pin.mapId === mapId)
    if (start) return campaign.maps.get(mapId)?.scale ? { mapId, length: distance(start.at, at) } : null
  }
  return null
}

function extended(journey: Leg[], leg: Leg | null): Leg[] {
  if (!leg?.length) return journey
  if (!journey.some(({ mapId }) => mapId === leg.mapId)) return [...journey, leg]
  return journey.map((each) =>
    each.mapId === leg.mapId ? { ...each, length: each.length + leg.length } : each,
  )
}

/** Adds the way to the party's journey. Away from any pin, the scene is the location that opens the map, if any. */
export function moveParty(draft: Draft, party: Pin, locationId?: Id): void {
  const { campaign } = draft
  const { scene } = campaign.settings
  const stop = { party, locationId: locationId ?? openerOf(campaign, party) }
  const journey = extended(scene.journey, legBetween(campaign, scene, stop))
  draft.updateSettings({ scene: { ...scene, ...stop, journey, trip: [] } })
}

/** How far the party has come, by the scales that its maps have now. */
export const journeyMetres = ({ settings, maps }: Campaign): number =>
  sumBy(settings.scene.journey, ({ mapId, length }) => length * (maps.get(mapId)?.scale?.metresPerUnit ?? 0))

export function endJourney(draft: Draft): void {
  draft.updateSettings({ scene: { ...draft.campaign.settings.scene, journey: [] } })
}
