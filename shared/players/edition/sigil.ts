import { isString, mapValues, uniq } from 'es-toolkit'
import type { Campaign, Spirit } from '@shared/campaign'
import { chanceFrom, drawSigil, type FamilyId, type Sigil, type SigilDesign } from '@shared/base/sigil'
import { byValue } from '@shared/base/memo'
import { LINK } from '@shared/base/secrets'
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

/** The animals that a mask with ears and a muzzle would not suit. */
const ANIMALS: [FamilyId, string][] = [
  [
    'bird',
    '\\w*bird|raven|rook|crow|owl|eagle|\\w*hawk|falcon|vulture|crane|heron|bittern|stork|wren|lark|dove|parrot|cock|hen|duck|swan|goose|gull|pigeon|magpie',
  ],
  ['fish', '\\w*fish|salmon|trout|pike|carp|eel|shark|orca|whale|dolphin'],
  ['serpent', '\\w*snake|serpent|adder|viper|python|cobra|lizard|caiman|crocodile|turtle|frog|toad'],
  ['crawler', 'spider|scorpion|crab|beetle|ant|bee|wasp|moth|mantis'],
]

/** What an unknown kind may look like. */
const ANY_KIND = uniq(Object.values(FAMILY_OF))

/** The animal that a beast's kind or sheet names, or else the first words of its looks. A link's name may change. */
function beastOf({ kind, sheets }: Spirit, looks: string): FamilyId {
  const written = Object.values(sheets).flatMap(({ fields }) => Object.values(fields).filter(isString))
  const opening = looks.replace(LINK, '').trim().split(/\s+/, 5)
  const words = fold([kind, ...written, ...opening].join(' '))
  return ANIMALS.find(([, names]) => new RegExp(`\\b(?:${names})s?\\b`).test(words))?.[0] ?? 'beast'
}

/** The rules hold no homebrew, so an entry counts by its id, and renaming it changes no face. */
const motifIn = (spirit: Spirit): MotifId | undefined => motifOf(spirit, DEFAULT_RULES)

function familyOf(spirit: Spirit, seed: string): FamilyId {
  const motif = motifIn({ ...spirit, sheets: {} })
  if (motif) return FAMILY_OF[motif]
  if (isAkin(spirit.kind, 'elemental')) return 'elemental'
  return chanceFrom(fold(spirit.kind) || seed).oneOf(ANY_KIND)
}

/** Only what players would be told counts, so both editions show one face, and it gives nothing away. */
export function sigilDesignOf(spirit: Spirit, campaign: Campaign): SigilDesign {
  const { tell } = playerView(campaign)
  const sheets = mapValues(openSheets(spirit, campaign), (sheet) => tell.value(sheet))
  const kind = tell.line(spirit.kind) || (Object.values(sheets)[0]?.kind ?? '')
  const open = { ...spirit, sheets, kind }
  const seed = spirit.sigil ?? spirit.id
  const family = familyOf(open, seed)
  return {
    seed,
    family: family === 'beast' ? beastOf(open, tell.prose(spirit.looks)) : family,
    element: motifIn(open) ?? 'none',
  }
}

/** Every edit asks again for the sigils on screen, which must not cost drawing them again. */
const drawn = byValue(500, (design: string) => drawSigil(JSON.parse(design) as SigilDesign))

export const sigilOf = (spirit: Spirit, campaign: Campaign): Sigil =>
  drawn(JSON.stringify(sigilDesignOf(spirit, campaign)))
