import { mapValues } from 'es-toolkit'
import type { JsonFields } from '@shared/campaign'
import type { ActorIdentity } from '@shared/rules'

type Characteristic = 'str' | 'con' | 'siz' | 'dex' | 'int' | 'pow' | 'cha'

const STANDARD_SKILLS = [
  'Athletics',
  'Brawn',
  'Endurance',
  'Evade',
  'Perception',
  'Stealth',
  'Unarmed',
  'Willpower',
]

/** Foundry adds a skill up from two characteristics and its training. Any skill not here uses INT twice. */
const BASES: Partial<Record<string, [Characteristic, Characteristic]>> = {
  'Spectral Combat': ['pow', 'cha'],
  Casting: ['pow', 'cha'],
  Willpower: ['pow', 'pow'],
  Stealth: ['int', 'cha'],
  Discorporate: ['pow', 'int'],
  'Perceive Unseen': ['pow', 'int'],
  Perception: ['int', 'pow'],
  Athletics: ['str', 'dex'],
  Brawn: ['str', 'siz'],
  Endurance: ['con', 'con'],
  Evade: ['dex', 'dex'],
  Unarmed: ['str', 'dex'],
  'Combat Style': ['str', 'dex'],
}

interface Character {
  characteristics: Record<Characteristic, number | null>
  skills: {
    name: string
    value: number | string | null
    base?: readonly [Characteristic, Characteristic]
    standard?: boolean
  }[]
  magicPoints: number | null
  actionPoints: number | null
  initiative: number | null
  species: string
  /** A line above its abilities. */
  summary: string
}

/** A character of Foundry's `mythras` system. */
export function foundryCharacter(who: ActorIdentity, character: Character): JsonFields {
  const {
    characteristics: given,
    skills,
    magicPoints,
    actionPoints,
    initiative,
    species,
    summary,
  } = character
  // Foundry fills a missing characteristic with 11, which would give a spirit a body.
  const score = (key: Characteristic): number => given[key] ?? 0
  const items = skills.flatMap(({ name, value, base, standard = STANDARD_SKILLS.includes(name) }) => {
    if (typeof value !== 'number') return []
    const [primaryChar, secondaryChar] =
      base ?? ((Object.hasOwn(BASES, name) && BASES[name]) || ['int', 'int'])
    const trainingVal = value - score(primaryChar) - score(secondaryChar)
    const type = standard ? 'standardSkill' : 'professionalSkill'
    return [{ name, type, system: { primaryChar, secondaryChar, trainingVal, miscBonus: 0 } }]
  })
  // Foundry works these out from INT and DEX, so our own figure goes in as a difference.
  const difference = (own: number | null, divisor: number): { mod: number } => ({
    mod: own === null ? 0 : own - Math.ceil((score('int') + score('dex')) / divisor),
  })
  return {
    name: who.name,
    type: 'character',
    _stats: { coreVersion: '12.331', systemId: 'mythras' },
    system: {
      characteristics: mapValues(given, (value) => ({ value: value ?? 0, mod: 0 })),
      attributes: { actionPoints: difference(actionPoints, 12), initiativeBonus: difference(initiative, 2) },
      trackedStats: { magicPoints: { value: magicPoints ?? 0 }, actionPoints: { value: actionPoints ?? 0 } },
      currentMagicPoints: magicPoints ?? 0,
      currentActionPoints: actionPoints ?? 0,
      species,
      abilitiesDesc: `<p>${summary}</p>`,
      journal: who.biography,
    },
    items,
  }
}
