import { placesOutward, type Campaign, type Sighting } from '@shared/campaign'
import { oneOf, seeded } from '@shared/base/dice'
import { DEFAULT_RULES } from '@shared/rules'
import { accountOf } from '@shared/story/sightings'
import { playerView } from './edition'

const FROM_A_WITNESS = [
  (who: string, where: string) => `${who} was ${where}, and tells it like this.`,
  (who: string, where: string) => `${who} has not slept well since being ${where}.`,
  (who: string, where: string) => `Ask ${who} what happens ${where}.`,
]

const FROM_HEARSAY = [
  (where: string) => `They say that something is abroad ${where}.`,
  (where: string) => `There is a story going round about what happens ${where}.`,
  (where: string) => `Nobody cares to linger ${where} any more.`,
  (where: string) => `A traveller who stopped ${where} left in a hurry.`,
]

/** Talk to read aloud. It never names the spirit, and uses only places, people and looks that players know. */
export function rumourOf(campaign: Campaign, sighting: Sighting): string {
  const players = playerView(campaign)
  const known = placesOutward(campaign, sighting.locationId).find(({ id }) => players.knows('locations', id))
  const place = known && players.get('locations', known.id)
  const where = place
    ? `${place.id === sighting.locationId ? 'at' : 'somewhere in'} ${place.name}`
    : 'in a lonely place'
  const witness = players.get('mortals', sighting.witnessId)
  const random = seeded(`${sighting.id}/rumour`)
  const opening = witness
    ? oneOf(random, FROM_A_WITNESS)(witness.name, where)
    : oneOf(random, FROM_HEARSAY)(where)
  const spirit = players.get('spirits', sighting.spiritId) ?? { kind: '', looks: '', sign: '' }
  // The GM's own kinds are left out, since their signs may hold secrets.
  return `${opening} ${accountOf(sighting, spirit, players.tell.names, DEFAULT_RULES)}`
}
