import {
  nearestPin,
  UNPLAYED,
  type Being,
  type Bond,
  type Campaign,
  type Draft,
  type Id,
  type Scene,
  type Spirit,
} from '@shared/campaign'
import { fittedName } from '@shared/base/secrets/cuts'
import { endOf, isPartyTo, isSpirit, tableOf, type ScenePlace } from '@shared/rules'
import { readSite, sceneSite, type Reading } from '@shared/world/veil'
import { BOND_KINDS } from '@shared/systems'

export const sceneReading = (campaign: Campaign): Reading => readSite(campaign, sceneSite(campaign))

export function scenePlace(campaign: Campaign): ScenePlace {
  const { locationId, party } = campaign.settings.scene
  const { value, steps, holy, sacred, terrain, zones, realm, drawn } = sceneReading(campaign)
  const name =
    campaign.locations.get(locationId)?.name ??
    (party ? (zones[0]?.name ?? 'On the road') : 'Nowhere in particular')
  return { name, locationId, dc: { value, steps }, holy, sacred, terrain, zones: [...zones], realm, drawn }
}

export function updateScene(draft: Draft, patch: Partial<Scene>): void {
  draft.updateSettings({ scene: { ...draft.campaign.settings.scene, ...patch } })
}

export function setPresent(draft: Draft, being: Being, present: boolean): void {
  const key = isSpirit(being) ? 'spiritIds' : 'mortalIds'
  const ids: Id[] = draft.campaign.settings.scene[key]
  if (ids.includes(being.id) !== present)
    updateScene(draft, { [key]: present ? [...ids, being.id] : ids.filter((id) => id !== being.id) })
}

export const endsWith = (being: Being, bond: Bond): boolean =>
  isPartyTo(bond, being) && Boolean(BOND_KINDS[bond.kind]?.endsWhen?.includes(endOf(being)))

/** The dead and the destroyed leave the scene, and stay in the roster. */
export function removeFromPlay(draft: Draft, beings: Being[]): void {
  const bonds = [...draft.campaign.bonds.values()]
  const ending = bonds.filter((bond) => beings.some((being) => endsWith(being, bond))).map(({ id }) => id)
  draft.remove('bonds', ending)
  for (const being of beings) setPresent(draft, being, false)
  for (const being of beings) draft.update(tableOf(being), being.id, { ended: true })
}

/** Moves the scene, and the party's marker with it if the place is on a map. */
export function setScenePlace(draft: Draft, locationId: Id | null): void {
  const { campaign } = draft
  updateScene(draft, {
    locationId,
    trip: [],
    party: nearestPin(campaign, locationId) ?? campaign.settings.scene.party,
  })
}

/** Brings in more of a spirit, numbered and fresh: what play has done to the original is not copied. */
export function addCopies(draft: Draft, spirit: Spirit, count: number): void {
  const taken = new Set([...draft.campaign.spirits.values()].map(({ name }) => name))
  const stem = spirit.name.replace(/ \d+$/, '')
  for (let number = 2, made = 0; made < count; number++) {
    const name = fittedName(stem, ` ${number}`)
    if (taken.has(name)) continue
    const copy = { ...spirit, ...UNPLAYED, id: undefined, name, trueName: '' }
    setPresent(draft, draft.put('spirits', copy), true)
    made++
  }
}
