import { mapValues, sumBy, upperFirst } from 'es-toolkit'
import { type CampaignMap } from '@shared/campaign'
import { modifiersIn, totalModifier, type Rules, type VeilProfile } from '@shared/rules'
import { margins } from './house'

export const MANIFESTATION_LEVELS = ['presence', 'apparition', 'manifestation'] as const
export type ManifestationLevel = (typeof MANIFESTATION_LEVELS)[number]
export type VeilOutcome = 'fails' | ManifestationLevel

/** The chance, from 0 to 1, of exactly each outcome. They add up to 1. */
export type VeilOdds = Record<VeilOutcome, number>

/** What a check achieves when its total is `margin` above the DC. */
export function outcomeAt(margin: number, chimera: boolean, rules: Rules): VeilOutcome {
  if (margin < 0) return 'fails'
  if (chimera || margin >= margins.get(rules, 'manifestation')) return 'manifestation'
  return margin >= margins.get(rules, 'apparition') ? 'apparition' : 'presence'
}

/** What a spirit brings to a Veil Check where a realm's laws may hold. */
export const profileIn = (realm: CampaignMap | null, profile: VeilProfile): VeilProfile =>
  realm ? { ...profile, bonus: profile.bonus + totalModifier(modifiersIn(realm, 'spirits')) } : profile

export function veilOdds(profile: VeilProfile, dc: number, rules: Rules, resonant = false): VeilOdds {
  const bonus = profile.bonus + (resonant ? profile.resonanceBonus : 0)
  const faces = { fails: 0, presence: 0, apparition: 0, manifestation: 0 }
  for (let face = 1; face <= 20; face++) faces[outcomeAt(face + bonus - dc, profile.chimera, rules)]++
  return mapValues(faces, (count) => count / 20)
}

/** The chance of a level or a higher one. Exact in twentieths, so it can be compared with 0.5. */
export function chanceOfAtLeast(odds: VeilOdds, level: ManifestationLevel): number {
  const levels = MANIFESTATION_LEVELS.slice(MANIFESTATION_LEVELS.indexOf(level))
  return Math.round(sumBy(levels, (each) => odds[each]) * 20) / 20
}

/** "Apparition or more". */
export const describeAtLeast = (level: ManifestationLevel): string =>
  upperFirst(level) + (level === 'manifestation' ? '' : ' or more')
