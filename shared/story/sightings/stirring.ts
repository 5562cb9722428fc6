import { memoize, once } from 'es-toolkit'
import type { Campaign, Id, Sighting, Spirit } from '@shared/campaign'
import { fixedFractions } from '@shared/base/dice'
import { byIdentity, byInputs, byValue } from '@shared/base/memo'
import { heldSpirits, rulesOf, type Rules, type VeilProfile } from '@shared/rules'
import { BOND_KINDS, veilProfileOf } from '@shared/systems'
import { dayOf, type Span } from '@shared/world/calendar'
import {
  chanceToStir,
  dailyLows,
  mayActOnHolyGround,
  outcomeAt,
  profileIn,
  siteOfLocation,
} from '@shared/world/veil'
import { witnessesAt } from './witnesses'

/** What each of a spirit's daily draws decides. */
const [STIRS, ROLL, WITNESS, DRAWS] = [0, 1, 2, 3]

interface Haunter {
  spirit: Spirit
  hauntId: Id
  chance: number
  draw(index: number): number
  profile(): VeilProfile | null
}

/** Converting a sheet is slow, and a spirit keeps its sheets when it moves or changes attitude. */
const knownProfile = byInputs(
  ({ spirit, rules }: { spirit: Spirit; rules: Rules }) => [spirit.sheets, rules],
  ({ spirit, rules }) => veilProfileOf(spirit, rules),
)

/** Null for a spirit that can never stir. */
function haunterOf(spirit: Spirit, seed: string, rules: Rules): Haunter | null {
  const chance = chanceToStir(spirit, rules)
  if (!spirit.locationId || spirit.ended || chance === 0) return null
  const profile = once(() => knownProfile({ spirit, rules }))
  return { spirit, hauntId: spirit.locationId, chance, draw: fixedFractions(`${seed}/${spirit.id}`), profile }
}

/** The clock asks again after every timer and step, few of which change a spirit. */
const knownHaunters = byIdentity((rules: Rules) =>
  byValue(1, (seed: string) => byIdentity((spirit: Spirit) => haunterOf(spirit, seed, rules))),
)

function freeHaunters(campaign: Campaign, spiritIds: Iterable<Id>): Haunter[] {
  const known = knownHaunters(rulesOf(campaign))(campaign.settings.seed)
  const held = heldSpirits(campaign, BOND_KINDS)
  return Array.from(spiritIds, (id) => campaign.spirits.get(id))
    .map((spirit) => (spirit && !held.has(spirit.id) ? known(spirit) : null))
    .filter((haunter) => haunter !== null)
}

/** One to a spirit and day, and short enough for an id however long the spirit's is. */
const sightingId = (spiritId: Id, day: number): Id => `${spiritId.slice(-80)}@${day}`

export const earliestFirst = (a: Sighting, b: Sighting): number =>
  a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id)

export interface Days {
  first: number
  last: number
  sightingsOn(day: number): Sighting[]
}

/** The days of a span, each with its sightings after the span's start and up to its end, as the clock meets them. */
export function daysOf(campaign: Campaign, { start, end }: Span, spiritIds: Iterable<Id>): Days {
  const rules = rulesOf(campaign)
  const haunters = freeHaunters(campaign, spiritIds)
  const lowOn = dailyLows(campaign)
  const realmAt = memoize((id: Id) => siteOfLocation(campaign, id).realm)

  function check({ spirit, hauntId, draw, profile }: Haunter, day: number): Sighting | null {
    const low = lowOn(hauntId, day)
    if (!low || low.start <= start || low.start > end) return null
    const own = profile()
    if (!own) return null
    const strength = profileIn(realmAt(hauntId), own)
    if (low.holy && !mayActOnHolyGround(spirit, rules)) return null
    const roll = 1 + Math.floor(draw(day * DRAWS + ROLL) * 20)
    const level = outcomeAt(roll + strength.bonus - low.dc, strength.chimera, rules)
    if (level === 'fails') return null
    const id = sightingId(spirit.id, day)
    const stored = campaign.sightings.get(id)
    if (stored && (stored.kept || stored.at <= start)) return null
    const near = witnessesAt(campaign, hauntId)
    return {
      id,
      spiritId: spirit.id,
      locationId: hauntId,
      at: low.start,
      level,
      witnessId: near[Math.floor(draw(day * DRAWS + WITNESS) * near.length)]?.id ?? null,
      roll,
      bonus: strength.bonus,
      dc: low.dc,
      kept: false,
    }
  }

  const first = dayOf(campaign.settings.calendar, start)
  return {
    first,
    last: haunters.length > 0 ? dayOf(campaign.settings.calendar, end) : first,
    sightingsOn: (day) =>
      haunters
        .filter(({ draw, chance }) => draw(day * DRAWS + STIRS) < chance)
        .map((haunter) => check(haunter, day))
        .filter((sighting) => sighting !== null)
        .sort(earliestFirst),
  }
}

/** What would be seen, in order, after a span's start and up to its end, if the campaign stayed as it is. */
export function sightingsBetween(
  campaign: Campaign,
  span: Span,
  spiritIds: Iterable<Id> = campaign.spirits.keys(),
): Sighting[] {
  const { first, last, sightingsOn } = daysOf(campaign, span, spiritIds)
  const sightings: Sighting[] = []
  for (let day = first; day <= last; day++) for (const sighting of sightingsOn(day)) sightings.push(sighting)
  return sightings
}

/** The first of those sightings in which one of these spirits crosses fully. */
export function nextManifestation(campaign: Campaign, spiritIds: Iterable<Id>, span: Span): Sighting | null {
  const { first, last, sightingsOn } = daysOf(campaign, span, spiritIds)
  for (let day = first; day <= last; day++) {
    const found = sightingsOn(day).find(({ level }) => level === 'manifestation')
    if (found) return found
  }
  return null
}
