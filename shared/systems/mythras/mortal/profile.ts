import { mapValues, upperFirst } from 'es-toolkit'
import { z } from 'zod'
import type { Sheet } from '@shared/campaign'
import { sumOf, type Explained, type Term } from '@shared/base/explained'
import { describeSheet, field, grouped, Working, type Derived } from '@shared/rules'
import { actionPoints, criticalRange, from, initiativeBonus, spiritDamage, termOf } from '../attributes'
import { traditions } from '../catalogues/traditions'
import { BODY_FIELDS, powField, score } from '../fields'
import { preparationTime, quartersOfCha, CULT_RANKS } from './ranks'

type Characteristic = 'con' | 'int' | 'pow' | 'cha'

/** The two characteristics that each skill starts from. */
export const SKILLS = {
  willpower: ['pow', 'pow'],
  endurance: ['con', 'con'],
  influence: ['cha', 'cha'],
  insight: ['int', 'pow'],
  perception: ['int', 'pow'],
  trance: ['con', 'pow'],
  binding: ['pow', 'cha'],
} as const satisfies Record<string, [Characteristic, Characteristic]>
export type Skill = keyof typeof SKILLS
export const SKILL_KEYS = Object.keys(SKILLS) as Skill[]

export const mortalSheet = describeSheet('On the Mythras sheet', {
  ...grouped('Characteristics', {
    ...BODY_FIELDS,
    int: field.number('INT', score),
    pow: powField,
    cha: field.number('CHA', score),
  }),
  ...grouped('Animism', {
    rank: field.choice('Cult rank', z.enum(CULT_RANKS).nullable().default(null)),
    tradition: field.entry('Tradition', traditions),
  }),
  ...mapValues(SKILLS, (base, key) =>
    field.number(upperFirst(key), score, {
      group: 'Skills',
      unit: '%',
      hint: `Starts at ${base.join(' + ').toUpperCase()}.`,
    }),
  ),
})
type MortalFields = ReturnType<typeof mortalSheet.read>

export interface MortalProfile {
  fields: MortalFields
  /** Trance and Binding are null for the uninitiated. */
  skills: Record<Skill, number | null>
  derived: Derived[]
}

export const baseOf = (fields: MortalFields, skill: Skill): Explained<number | null> =>
  sumOf(...SKILLS[skill].map((key) => termOf(fields, key)))

/** Each part of the body, with its Hit Points beyond the base. */
export const BODY_PARTS = { head: 0, chest: 2, abdomen: 1, arm: -1, leg: 0 } as const

function addCombat({ fields, skills }: Omit<MortalProfile, 'derived'>, working: Working): void {
  const term = (key: Characteristic | 'dex' | 'siz'): Term => termOf(fields, key)
  working.number('magicPoints', 'Magic Points', sumOf(term('pow')))
  working.number('actionPoints', 'Action Points as a soul', actionPoints(term('int'), term('pow')))
  working.bonus('initiative', 'Initiative as a soul', initiativeBonus(term('int'), term('cha')))
  if (fields.dex !== null) {
    working.number('bodyActionPoints', 'Action Points in the body', actionPoints(term('int'), term('dex')))
    working.bonus('bodyInitiative', 'Initiative in the body', initiativeBonus(term('int'), term('dex')))
  }
  const trained = skills.binding !== null
  const skill = sumOf(
    trained ? ['Binding', skills.binding] : ['Willpower', skills.willpower, 'willpowerBase'],
  )
  const fighting = sumOf([
    'Spirit combat',
    working.number('spiritCombat', 'Spirit combat', skill, '%'),
    'spiritCombat',
  ])
  const force = trained
    ? fighting
    : from(fighting, 'Halved, without Binding', (value) => Math.ceil(value / 2))
  working.dice('spiritDamage', 'Spirit Damage', spiritDamage(force))
  if (fields.con === null || fields.siz === null) return
  const base = from(sumOf(term('con'), term('siz')), 'One for each 5, rounded up', (sum) =>
    Math.ceil(sum / 5),
  )
  for (const [part, extra] of Object.entries(BODY_PARTS)) {
    const points = from(base, `For the ${part}`, (value) => Math.max(1, value + extra))
    working.number(`${part}HitPoints`, `${upperFirst(part)} Hit Points`, points)
  }
}

function addAnimism({ fields, skills }: Omit<MortalProfile, 'derived'>, working: Working): void {
  const { rank } = fields
  if (skills.binding !== null) {
    const binding = sumOf(['Binding', skills.binding])
    const critical = from(binding, 'Its critical range', criticalRange)
    working.number(
      'largestPow',
      'Largest POW controlled',
      from(critical, 'Tripled', (range) => 3 * range),
    )
    working.number('summoningRange', 'Summoning range', binding, ' km')
  }
  if (rank) {
    const quarters = quartersOfCha(rank)
    const held = from(sumOf(termOf(fields, 'cha')), `${quarters}/4 for a ${rank}, rounded up`, (cha) =>
      Math.ceil((cha * quarters) / 4),
    )
    working.number('spiritsHeld', 'Most spirits bound', held)
  }
  if (skills.trance === null) return
  const trance = sumOf(['Trance', skills.trance])
  working.number('tranceRange', 'Trance range', sumOf(termOf(fields, 'pow')), ' m')
  if (preparationTime(rank, 'Project self or draw a spirit'))
    working.number('tranceTravel', 'Trance travel', trance, ' km')
  const armour = from(trance, 'One for each 20%, rounded up', (skill) => Math.ceil(skill / 20))
  working.number('psychicArmour', 'Psychic armour', armour)
}

export function mortalProfile(sheet: Sheet): MortalProfile {
  const fields = mortalSheet.read(sheet.fields)
  const working = new Working(sheet.overrides)
  const skillOf = (skill: Skill): number | null => {
    const unlearnt = (skill === 'trance' || skill === 'binding') && !fields.rank
    if (fields[skill] !== null || unlearnt) return fields[skill]
    return working.number(`${skill}Base`, `${upperFirst(skill)} (base)`, baseOf(fields, skill), '%')
  }
  const skills = mapValues(SKILLS, (_, skill) => skillOf(skill))
  addCombat({ fields, skills }, working)
  addAnimism({ fields, skills }, working)
  return { fields, skills, derived: working.values }
}
