import { sumBy } from 'es-toolkit'
import { whoIsHere } from '@shared/atlas'
import {
  parseRecord,
  type Campaign,
  type Draft,
  type EncounterRoll,
  type Id,
  type Spirit,
} from '@shared/campaign'
import { fraction, seeded, type Random } from '@shared/base/dice'
import { generateSpirit, loreOf } from '@shared/systems/generate'
import { heldSpirits, rulesOf, type RuleSystem } from '@shared/rules'
import { signsToRead } from '@shared/story/sightings'
import { BOND_KINDS, findSystem, veilProfileOf } from '@shared/systems'
import { chanceOfAtLeast, mayActOnHolyGround, profileIn, veilOdds } from '@shared/world/veil'
import { writeLog } from '../log'
import { addCopies, scenePlace, sceneReading, setPresent } from './scene'

/** A newcomer is as likely as a local spirit with this chance of getting through the Veil. */
const NEWCOMER_WEIGHT = 0.5

/** A suggestion. Nothing in the roster or the scene changes until it is brought in. */
export interface Encounter {
  spirit: Spirit
  why: string
  /** To read aloud. */
  signs: string
}

/** Free spirits that are not present, and whose haunt or reach covers the scene. The closest come first. */
export function spiritsNear(campaign: Campaign): Spirit[] {
  const { locationId, party, spiritIds } = campaign.settings.scene
  const where = locationId ? { locationId } : party
  if (!where) return []
  const taken = new Set([...spiritIds, ...heldSpirits(campaign, BOND_KINDS).keys()])
  return whoIsHere(campaign, where, rulesOf(campaign), sceneReading(campaign).face)
    .map(({ spirit }) => spirit)
    .filter((spirit) => !taken.has(spirit.id))
}

/** Of getting through the Veil here and now, with one check. Null for a spirit that has no strength yet. */
export function chanceToManifest(campaign: Campaign, spirit: Spirit): number | null {
  const { dc, holy, realm } = scenePlace(campaign)
  const rules = rulesOf(campaign)
  if (holy && !mayActOnHolyGround(spirit, rules)) return 0
  const profile = veilProfileOf(spirit, rules)
  return profile && chanceOfAtLeast(veilOdds(profileIn(realm, profile), dc.value, rules), 'presence')
}

function drawLocal(campaign: Campaign, random: Random): Spirit | undefined {
  const locals = spiritsNear(campaign).map((spirit) => ({
    spirit,
    weight: chanceToManifest(campaign, spirit) ?? NEWCOMER_WEIGHT,
  }))
  let mark = fraction(random) * (sumBy(locals, ({ weight }) => weight) + NEWCOMER_WEIGHT)
  return locals.find(({ weight }) => (mark -= weight) < 0)?.spirit
}

/** Draws a local spirit, each by its chance of getting through, or leaves room for a newcomer. */
export const rollEncounter = (campaign: Campaign, system: RuleSystem, seed: string): EncounterRoll => ({
  systemId: system.id,
  seed,
  locationId: campaign.settings.scene.locationId,
  spiritId: drawLocal(campaign, seeded(seed))?.id ?? null,
})

function newcomerFor(campaign: Campaign, { systemId, seed }: EncounterRoll): Omit<Encounter, 'signs'> | null {
  const system = findSystem(campaign, systemId)
  if (!system) return null
  const { terrain, locationId } = scenePlace(campaign)
  const generated = generateSpirit({ seed, system, terrain, lore: loreOf(campaign) }, rulesOf(campaign))
  return {
    spirit: parseRecord('spirits', { ...generated, id: `met-${seed}`, locationId }),
    why: `A newcomer${terrain ? `, at home in this terrain: ${terrain}` : ''}`,
  }
}

function localFor(campaign: Campaign, spiritId: Id): Omit<Encounter, 'signs'> | null {
  const spirit = spiritsNear(campaign).find(({ id }) => id === spiritId)
  const haunt = spirit?.locationId && campaign.locations.get(spirit.locationId)
  return haunt ? { spirit, why: `Found at ${haunt.name}` } : null
}

/** What a roll offers now: nothing once the scene has moved, or its spirit is no longer free to come. */
export function encounterOf(campaign: Campaign, roll: EncounterRoll): Encounter | null {
  if (roll.locationId !== campaign.settings.scene.locationId) return null
  const met = roll.spiritId ? localFor(campaign, roll.spiritId) : newcomerFor(campaign, roll)
  const random = seeded(`${roll.seed}/signs`)
  return met && { ...met, signs: signsToRead(campaign, met.spirit, random) }
}

/** Brings the spirit into the scene, with copies to make up the number. */
export function beginEncounter(draft: Draft, { spirit, signs }: Encounter, count: number): void {
  const met = draft.get('spirits', spirit.id) ?? draft.put('spirits', spirit)
  setPresent(draft, met, true)
  addCopies(draft, met, count - 1)
  writeLog(draft, `Encounter: ${met.name}${count > 1 ? ` × ${count}` : ''}`, [signs])
}
