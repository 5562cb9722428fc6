import { sameValue } from './diff'
import { nearestPin, openerOf, type Places } from './places'
import type { Scene } from './records/play'

/** The scene after an edit to places: a party that is at a place goes wherever its pin has gone. */
export function withPartyAtItsPlace(scene: Scene, before: Places, after: Places): Scene {
  const { party, locationId } = scene
  // On a place's own map, the party stands at a spot of its own.
  if (!party || openerOf(after, party) === locationId) return scene
  const pin = nearestPin(after, locationId)
  return pin && !sameValue(pin, nearestPin(before, locationId)) ? { ...scene, party: pin } : scene
}
