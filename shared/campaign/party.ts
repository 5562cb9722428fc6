import { sameValue } from '@shared/base/values'
import { nearestPin, openerOf, type Places } from './places'
import type { Scene } from './records/play'

/** The scene after an edit to places: a party that is at a place goes wherever its pin has gone. */
export function withPartyAtItsPlace(scene: Scene, before: Places, after: Places): Scene {
  const { party, locationId } = scene
  const openerId = openerOf(after, party)
  // On a place's own map, the party stands at a spot of its own, and is in whichever place that map shows.
  if (!party || openerId === locationId) return scene
  if (openerOf(before, party) === locationId && after.maps.get(party.mapId) !== before.maps.get(party.mapId))
    return { ...scene, locationId: openerId }
  const pin = nearestPin(after, locationId)
  return pin && !sameValue(pin, nearestPin(before, locationId)) ? { ...scene, party: pin } : scene
}
