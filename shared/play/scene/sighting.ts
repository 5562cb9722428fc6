import { upperFirst } from 'es-toolkit'
import type { Campaign, Draft, Sighting } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { heldSpirits, rulesOf } from '@shared/rules'
import { whatWasSeen } from '@shared/story/sightings'
import { BOND_KINDS, veilProfileOf, veilSystemOf } from '@shared/systems'
import { writeLog } from '../log'
import { SystemPlay } from '../play'
import { setPresent, setScenePlace } from './scene'

/** Why a sighting can no longer be played out, if it cannot. */
export function whyNotToTable(campaign: Campaign, { spiritId, locationId }: Sighting): string | undefined {
  const spirit = campaign.spirits.get(spiritId)
  if (spirit?.ended) return `${spirit.name} has been destroyed.`
  if (!locationId) return 'Its place has been deleted.'
  if (spirit && !veilProfileOf(spirit, rulesOf(campaign))) return `${spirit.name} no longer has stats.`
  return heldSpirits(campaign, BOND_KINDS).get(spiritId)
}

/** Sets the scene at a sighting's place, now, with its spirit as far across as it came. */
export function bringToTable(draft: Draft, sighting: Sighting): void {
  const spirit = draft.get('spirits', sighting.spiritId)
  const obstacle = whyNotToTable(draft.campaign, sighting)
  if (!spirit || obstacle) throw new InputError(obstacle ?? 'That spirit no longer exists.')
  draft.update('sightings', sighting.id, { kept: true })
  setScenePlace(draft, sighting.locationId)
  setPresent(draft, spirit, true)
  const system = veilSystemOf(spirit, draft.campaign)
  const play = system && new SystemPlay(system, draft, sighting.id)
  if (play) system.veilCheck?.cross(play, spirit, sighting.level)
  const lines = [whatWasSeen(draft.campaign, sighting), ...(play?.lines ?? [])]
  writeLog(draft, `${upperFirst(sighting.level)}: ${spirit.name}`, lines)
}
