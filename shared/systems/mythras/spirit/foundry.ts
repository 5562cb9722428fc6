import { mapValues } from 'es-toolkit'
import type { JsonFields, Sheet } from '@shared/campaign'
import { isDice } from '@shared/base/dice'
import { nameOf, type ActorIdentity, type Rules } from '@shared/rules'
import { pickLabel } from './particulars'
import { spiritProfile } from './profile'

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

export function foundryActor(who: ActorIdentity, sheet: Sheet, rules: Rules): JsonFields {
  const { fields, mind, kind, attributes, derived } = spiritProfile(sheet, rules)
  // Foundry fills a missing characteristic with 11, which would give a spirit a body.
  const { str, con, siz, dex, pow, cha } = fields
  const given = { str, con, siz, dex, int: mind[1], pow, cha }
  const score = (key: Characteristic): number => given[key] ?? 0
  const skills = [
    ...derived.filter(({ unit }) => unit === '%').map(({ label, value }) => ({ name: label, value })),
    ...fields.skills.map((skill) => ({ name: pickLabel(skill), value: skill.amount })),
  ]
  const items = skills.flatMap(({ name, value }) => {
    if (typeof value !== 'number') return []
    const [primaryChar, secondaryChar] = (Object.hasOwn(BASES, name) && BASES[name]) || ['int', 'int']
    const trainingVal = value - score(primaryChar) - score(secondaryChar)
    const type = STANDARD_SKILLS.includes(name) ? 'standardSkill' : 'professionalSkill'
    return [{ name, type, system: { primaryChar, secondaryChar, trainingVal, miscBonus: 0 } }]
  })
  // Foundry works these out from INT and DEX, so the spirit's own figure goes in as a difference.
  const difference = (own: number | null, divisor: number): { mod: number } => ({
    mod: own === null ? 0 : own - Math.ceil((score('int') + score('dex')) / divisor),
  })
  const { intensity, spiritDamage, magicPoints, actionPoints, initiative } = attributes
  const damage = spiritDamage && isDice(spiritDamage) ? spiritDamage : '—'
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
      species: kind?.name ?? nameOf(sheet.kind, rules),
      abilitiesDesc: `<p>Intensity ${intensity ?? '—'}, Spirit Damage ${damage}</p>`,
      journal: who.biography,
    },
    items,
  }
}
