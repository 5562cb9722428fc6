import { sumBy } from 'es-toolkit'
import { diceRange } from '@shared/base/dice'
import { applicable, pickedEntry, type Maybe, type Rules } from '@shared/rules'
import { counted, fold } from '@shared/base/text'
import type { Term } from '@shared/base/explained'
import { shapeSizes } from '../attributes'
import { abilities } from '../catalogues/abilities'
import { passions } from '../catalogues/afflictions'
import { pickRange, type Kind } from '../catalogues/kinds'
import { findAnimal } from '../house'
import { diseaseOf, effectOf, pickLabel } from './particulars'
import { figureOf, type SpiritProfile } from './profile'
import { distinctPowers, hasAbility, isListed, LISTS, particulars, type Listed } from './sheet'

type Problems = Maybe<string>[]

const repeats = (names: string[]): string[] => [
  ...new Set(names.filter((name, index) => names.findIndex((other) => fold(other) === fold(name)) < index)),
]

function characteristicProblems({ mind, fields }: SpiritProfile, kind: Kind): Problems {
  if (kind.source === 'animal') {
    const differs = mind[1] !== null && fields.cha !== null && mind[1] !== fields.cha
    return [differs && `Its CHA should equal its ${mind[0]} of ${mind[1]}.`]
  }
  const outside = ([label, value]: Term, dice: string): Maybe<string> => {
    const { min, max } = diceRange(dice)
    return value !== null && (value < min || value > max) && `${label} ${value} cannot be rolled on ${dice}.`
  }
  if (kind.source !== 'own dice') return []
  return [outside(mind, kind.mindDice), outside(['CHA', fields.cha], kind.chaDice)]
}

function pickProblems(profile: SpiritProfile, kind: Kind, intensity: number, rules: Rules): Problems {
  const picked = distinctPowers(profile).filter(({ innate }) => !innate)
  const blessings = Math.max(1, particulars(profile, 'bless').length)
  const count = sumBy(picked, ({ ability }) => (ability?.baseId === 'bless' ? blessings : 1))
  const { min, max } = pickRange(kind, intensity)
  const chosen = `It has ${counted(count, 'chosen ability', 'chosen abilities')}; at Intensity ${intensity} its type`
  const known = picked.flatMap(({ ability }) => ability ?? [])
  const single = profile.powers.filter(
    ({ ability }) => !isListed(ability?.baseId) && !kind.repeatable.includes(ability?.id ?? ''),
  )
  return [
    kind.pickCount !== 'none' && count > max && `${chosen} allows ${max}.`,
    count < min && `${chosen} needs ${min}.`,
    ...known
      .filter(({ id, baseId }) => !kind.options.includes(id) && !kind.options.includes(baseId))
      .map(({ name }) => `${name} is not an ability of its type.`),
    ...repeats(single.map(({ ability, name }) => (ability ? abilities.labelOf(rules, ability) : name))).map(
      (name) => `${name} can be taken only once.`,
    ),
  ]
}

function listProblems(profile: SpiritProfile, intensity: number, rules: Rules): Problems {
  const needs = (name: string, least = 0): Maybe<string> =>
    intensity < least && `${name} needs Intensity ${least}.`
  const cost = sumBy(diseaseOf(profile, rules), (condition) => condition.intensity)
  const changes = [...particulars(profile, 'bless'), ...particulars(profile, 'curse')]
  return [
    ...profile.powers.map(({ name, ability }) => needs(name, ability?.minIntensity)),
    cost > intensity && `Its disease conditions cost ${cost} Intensity, and it has ${intensity}.`,
    ...changes.map((pick) => needs(`Changing ${pick.name}`, effectOf(pick, rules)?.per)),
    ...particulars(profile, 'passion').map((pick) =>
      needs(pick.name, pickedEntry(passions, pick, rules)?.intensity),
    ),
    ...particulars(profile, 'subjugate').map(({ name, amount }) =>
      needs(`Holding ${name} as a vassal`, (amount ?? 0) + 1),
    ),
    particulars(profile, 'curse').length > 1 && 'A curse lowers only one attribute or skill.',
    ...(Object.keys(LISTS) as Listed[])
      .filter((id) => id !== 'subjugate')
      .flatMap((id) => repeats(particulars(profile, id).map(pickLabel)))
      .map((name) => `${name} is listed twice.`),
  ]
}

function bodyProblems(profile: SpiritProfile, intensity: number, rules: Rules): Problems {
  const { siz, aspect } = profile.fields
  const largestCorpse = figureOf(profile, 'animate dead flesh', 'Largest SIZ') ?? Infinity
  const shape = profile.powers.find(({ ability }) => ability?.baseId === 'shapechange')
  const animal = hasAbility(profile, 'shapechange') ? findAnimal(shape?.detail || aspect, rules) : undefined
  const { max } = shapeSizes(intensity)
  return [
    (siz ?? 0) > largestCorpse && `It can raise a corpse of SIZ ${largestCorpse} at most, not ${siz}.`,
    animal &&
      animal.siz > max &&
      `${animal.name} has SIZ ${animal.siz}; Intensity ${intensity} lends shapes up to SIZ ${max}.`,
  ]
}

export function spiritProblems(profile: SpiritProfile, rules: Rules): string[] {
  const { kind } = profile
  const { intensity } = profile.attributes
  const problems = kind ? characteristicProblems(profile, kind) : []
  if (intensity === null) return applicable(...problems)
  if (kind)
    problems.push(
      intensity < kind.minIntensity && `Its type needs Intensity ${kind.minIntensity} or more.`,
      intensity > (kind.maxIntensity ?? Infinity) && `Its type goes up to Intensity ${kind.maxIntensity}.`,
      ...pickProblems(profile, kind, intensity, rules),
    )
  problems.push(
    ...repeats(
      distinctPowers(profile)
        .filter(({ detail }) => detail)
        .map(pickLabel),
    ).map((name) => `${name} is listed twice.`),
    ...listProblems(profile, intensity, rules),
    ...bodyProblems(profile, intensity, rules),
  )
  return [...new Set(applicable(...problems))]
}
