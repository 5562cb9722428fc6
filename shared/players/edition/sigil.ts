import { mapValues } from 'es-toolkit'
import type { Campaign, Spirit } from '@shared/campaign'
import {
  chanceFrom,
  drawSigil,
  FAMILIES,
  type FamilyId,
  type Sigil,
  type SigilDesign,
} from '@shared/base/sigil'
import { byValue } from '@shared/base/memo'
import { fold } from '@shared/base/text'
import { DEFAULT_RULES } from '@shared/rules'
import { isAkin, motifOf, type MotifId } from '@shared/systems/generate'
import { openSheets } from './open-systems'
import { playerView } from './player-view'

const FAMILY_OF: Record<MotifId, FamilyId> = {
  ghost: 'dead',
  ancestor: 'elder',
  beast: 'beast',
  sickness: 'fiend',
  malice: 'fiend',
  fury: 'fiend',
  water: 'elemental',
  fire: 'elemental',
  air: 'elemental',
  earth: 'elemental',
  dark: 'elemental',
  green: 'wild',
  fae: 'wild',
  hearth: 'warden',
  ideal: 'warden',
}

/** The rules hold no homebrew, so an entry counts by its id, and renaming it changes no face. */
const motifIn = (spirit: Spirit): MotifId | undefined => motifOf(spirit, DEFAULT_RULES)

function familyOf(spirit: Spirit, seed: string): FamilyId {
  const motif = motifIn({ ...spirit, sheets: {} })
  if (motif) return FAMILY_OF[motif]
  if (isAkin(spirit.kind, 'elemental')) return 'elemental'
  return chanceFrom(fold(spirit.kind) || seed).oneOf(Object.keys(FAMILIES) as FamilyId[])
}

/** Only what players would be told counts, so both editions show one face, and it gives nothing away. */
export function sigilDesignOf(spirit: Spirit, campaign: Campaign): SigilDesign {
  const { tell } = playerView(campaign)
  const sheets = mapValues(openSheets(spirit, campaign), (sheet) => tell.value(sheet))
  const open = { ...spirit, sheets, kind: tell.line(spirit.kind) || (Object.values(sheets)[0]?.kind ?? '') }
  const seed = spirit.sigil ?? spirit.id
  return { seed, family: familyOf(open, seed), element: motifIn(open) ?? 'none' }
}

/** Every edit asks again for the sigils on screen, which must not cost drawing them again. */
const drawn = byValue(500, (design: string) => drawSigil(JSON.parse(design) as SigilDesign))

export const sigilOf = (spirit: Spirit, campaign: Campaign): Sigil =>
  drawn(JSON.stringify(sigilDesignOf(spirit, campaign)))
