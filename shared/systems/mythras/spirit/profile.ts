import type { Sheet } from '@shared/campaign'
import { sumOf, type Term } from '@shared/base/explained'
import { Working, type Derived, type Rules } from '@shared/rules'
import { fold } from '@shared/base/text'
import {
  actionPoints,
  from,
  initiativeBonus,
  intensityOf,
  spiritDamage,
  valueOf,
  termOf,
} from '../attributes'
import type { Ability } from '../catalogues/abilities'
import { BODY } from '../fields'
import { evaluate, parseFigures, type Variables } from '../figures'
import { numbers } from '../house'
import { buildOf, hasAbility, particulars, type Build } from './sheet'

interface Attributes {
  intensity: number | null
  actionPoints: number | null
  initiative: number | null
  magicPoints: number | null
  spectralCombat: number | null
  willpower: number | null
  spiritDamage: string | null
}

/** A figure that a kind or an ability gives, worked out. */
export interface WorkedFigure {
  /** The ability's id, or null for one of the kind's. */
  abilityId: string | null
  label: string
  derived: Derived
}

/** Everything that follows from a spirit's sheet. */
export interface SpiritProfile extends Build {
  attributes: Attributes
  figures: WorkedFigure[]
  derived: Derived[]
}

const STANDARD_BASE = 50
const UNDEAD_BONUS_PER_INTENSITY = 3

const times = (factor: number, value: number | null): number | null =>
  value === null ? null : factor * value

function attributesOf(build: Build, working: Working, rules: Rules): Attributes {
  const { fields, kind, mind } = build
  const pow = termOf(fields, 'pow')
  const cha = termOf(fields, 'cha')
  const vassals = particulars(build, 'subjugate').flatMap(({ name, amount }): Term[] =>
    amount ? [[`Vassal: ${name}`, -amount]] : [],
  )
  const combatBase: Term =
    kind?.baseId === 'haunt' ? ['Base (house)', numbers.get(rules, 'hauntCombat')] : ['Base', STANDARD_BASE]
  const willpower = sumOf(
    ['Base', kind?.willpowerBase ?? STANDARD_BASE],
    ['2 × POW', times(2, fields.pow), 'pow'],
  )
  const attributes = {
    intensity: working.number(
      'intensity',
      'Intensity',
      from(sumOf(pow), 'One for each 6 past the first 6', intensityOf),
    ),
    actionPoints: working.number('actionPoints', 'Action Points', actionPoints(mind, pow)),
    initiative: working.bonus('initiative', 'Initiative Bonus', initiativeBonus(mind, cha)),
    magicPoints: working.number('magicPoints', 'Magic Points', sumOf(pow, ...vassals)),
    spectralCombat: working.number('spectralCombat', 'Spectral Combat', sumOf(combatBase, pow, cha), '%'),
    willpower: working.number('willpower', 'Willpower', willpower, '%'),
  }
  const damage = spiritDamage(sumOf(['Spectral Combat', attributes.spectralCombat, 'spectralCombat']))
  return { ...attributes, spiritDamage: working.dice('spiritDamage', 'Spirit Damage', damage) }
}

function variablesOf(build: Build, intensity: number | null, working: Working): Variables {
  const { fields, mind } = build
  const raised = hasAbility(build, 'animate dead flesh') && BODY.some((key) => fields[key] !== null)
  const strengthened = (key: 'str' | 'con'): Term => {
    const [label, value] = termOf(fields, key)
    if (!raised) return [label, value, key]
    const bonus: Term = ['3 × Intensity', times(UNDEAD_BONUS_PER_INTENSITY, intensity), 'intensity']
    const total = sumOf([`Corpse’s ${label}`, value, key], bonus)
    return [label, working.number(`undead${label}`, `Undead ${label}`, total), `undead${label}`]
  }
  return {
    POW: termOf(fields, 'pow'),
    INT: mind,
    INS: mind,
    CHA: termOf(fields, 'cha'),
    STR: strengthened('str'),
    CON: strengthened('con'),
    SIZ: termOf(fields, 'siz'),
    DEX: termOf(fields, 'dex'),
    Intensity: ['Intensity', intensity, 'intensity'],
  }
}

const camelCase = (label: string): string =>
  fold(label).replace(/ (.)/g, (_, first: string) => first.toUpperCase())

/** Overrides are stored under this key, so it holds an ability's id and never its name. */
function keyOf(ability: Ability | null, label: string): string {
  if (!ability) return camelCase(label)
  return ability.homebrew ? `${ability.id}/${camelCase(label)}` : camelCase(`${ability.id} ${label}`)
}

/** A figure of an ability that the spirit has, or of its variant. */
export function figureOf(
  { powers, derived }: SpiritProfile,
  abilityId: string,
  label: string,
): number | null {
  const ability = powers.find((power) => power.ability?.baseId === abilityId)?.ability
  return ability ? valueOf({ derived }, keyOf(ability, label)) : null
}

function workedFigures({ kind, powers }: Build, variables: Variables, working: Working): WorkedFigure[] {
  const owners = [null, ...new Set(powers.flatMap(({ ability }) => ability ?? []))]
  return owners.flatMap((ability) =>
    parseFigures((ability ?? kind)?.figures ?? '').flatMap((figure) => {
      // A skill is one value however many abilities grant it; any other figure belongs to its ability.
      const owner = figure.unit === '%' ? null : ability
      const name = owner ? `${owner.name}: ${figure.label}` : figure.label
      const key = keyOf(owner, figure.label)
      const find = (): Derived | undefined => working.values.find((derived) => derived.key === key)
      if (!find()) working.number(key, name, evaluate(figure, variables), figure.unit)
      const derived = find()
      return derived ? [{ abilityId: ability?.id ?? null, label: figure.label, derived }] : []
    }),
  )
}

export function spiritProfile(sheet: Sheet, rules: Rules): SpiritProfile {
  const build = buildOf(sheet, rules)
  const working = new Working(sheet.overrides)
  const attributes = attributesOf(build, working, rules)
  const figures = workedFigures(build, variablesOf(build, attributes.intensity, working), working)
  return { ...build, attributes, figures, derived: working.values }
}
