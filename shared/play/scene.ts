import type { Being, Campaign, Draft, Scene } from '@shared/campaign'
import { isSpirit, type Place } from '@shared/rules'
import { NOWHERE, readLocation, readPoint, readSite, type Reading } from '@shared/veil'

/** The Veil at the scene's location or, between locations, under the party's marker. */
export function sceneReading(campaign: Campaign): Reading {
  const { clock, scene } = campaign.settings
  if (scene.locationId) return readLocation(campaign, scene.locationId, clock)
  if (scene.party) return readPoint(campaign, scene.party.mapId, scene.party.at, clock)
  return readSite(campaign, NOWHERE, clock)
}

export function scenePlace(campaign: Campaign): Place {
  const { locationId, party } = campaign.settings.scene
  const { value, steps, holy, sacred, terrain, zones } = sceneReading(campaign)
  const name =
    campaign.locations.get(locationId ?? '')?.name ??
    (party ? (zones[0]?.name ?? 'On the road') : 'Nowhere in particular')
  return { name, locationId, dc: { value, steps }, holy, sacred, terrain, zones: [...zones] }
}

export function updateScene(draft: Draft, patch: Partial<Scene>): void {
  draft.updateSettings({ scene: { ...draft.campaign.settings.scene, ...patch } })
}

export function setPresent(draft: Draft, being: Being, present: boolean): void {
  const key = isSpirit(being) ? 'spiritIds' : 'mortalIds'
  const ids = draft.campaign.settings.scene[key]
  if (ids.includes(being.id) !== present)
    updateScene(draft, { [key]: present ? [...ids, being.id] : ids.filter((id) => id !== being.id) })
}
