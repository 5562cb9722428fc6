import { range } from 'es-toolkit'
import type { Sheet } from '@shared/campaign'
import { diceRange, oneOf, rollTotal, someOf, type Random } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import {
  freePick,
  newSheet,
  pickOf,
  typedItems,
  type CataloguePick,
  type GenerateRequest,
  type Habitat,
  type Rules,
} from '@shared/rules'
import { intensityOf, powDice, shapeSizes } from '../attributes'
import { abilities, type Ability } from '../catalogues/abilities'
import { conditions, effects, passions } from '../catalogues/afflictions'
import { findKind, pickRange, type Kind } from '../catalogues/kinds'
import { animalTable, diceTable, elementTable, findAnimal, type Animal } from '../house'
import { buildOf, hasAbility, particulars, readFields, type Listed, type SpiritFields } from './sheet'

/** The book sets no ceiling. This is as far as the generator's list goes when a kind sets none either. */
const STRONGEST_OFFERED = 8
const SKILLS = ['Athletics', 'Brawn', 'Endurance', 'Evade', 'Influence', 'Perception', 'Stealth', 'Swim']
const REGIONS = ['Oak wood', 'Reed bed', 'Heath', 'Pine forest', 'Water meadow', 'Salt marsh', 'High pasture']

export function intensitiesOf(kind: Kind | undefined): number[] {
  const min = kind?.minIntensity ?? 0
  const max = Math.max(min, kind?.maxIntensity ?? STRONGEST_OFFERED)
  return range(min, max + 1)
}

interface Making {
  kind: Kind
  intensity: number
  locked: Partial<SpiritFields>
  habitat?: Habitat
  random: Random
  rules: Rules
}

/** Narrows a list by each wish in turn, passing over any wish that nothing meets. */
const preferring = <T>(items: T[], ...wishes: ((item: T) => boolean)[]): T[] =>
  wishes.reduce((rest, wish) => (rest.some(wish) ? rest.filter(wish) : rest), items)

/** A species that the GM added is at home anywhere. Its traits tell it from a namesake of ours. */
const livesIn = (habitat: Habitat | undefined, { name, traits }: Animal): boolean =>
  !habitat ||
  habitat.species.includes(name) ||
  !animalTable.defaults.some((each) => each.name === name && each.traits === traits)

function rollAnimal({ kind, intensity, locked, habitat, random, rules }: Making): Animal {
  const { min, max } = shapeSizes(intensity)
  const ins = locked.ins ?? locked.int ?? locked.cha
  const lendsShape = [...kind.innate, ...kind.options].includes('shapechange')
  const fitting = preferring(
    animalTable.rows(rules),
    ({ siz }) => !lendsShape || siz <= max,
    (animal) => livesIn(habitat, animal),
    (animal) => animal.ins === ins,
    ({ siz }) => !kind.innate.includes('shapechange') || siz >= min,
  )
  return oneOf(random, fitting)
}

function rollAspect(making: Making): string {
  const { kind, habitat, random, rules } = making
  if (kind.source === 'element') return oneOf(random, elementTable.rows(rules)).name
  if (kind.baseId === 'regional nature') return oneOf(random, habitat?.regions ?? REGIONS)
  const totemic = [...kind.innate, ...kind.options].some((id) => abilities.find(rules, id)?.totemic)
  return kind.source === 'animal' || totemic ? rollAnimal(making).name : ''
}

function rollCharacteristics(making: Making, aspect: string): Partial<SpiritFields> {
  const { kind, locked, random, rules } = making
  const dice = diceTable.rows(rules).find(({ source }) => source === kind.source)
  const lockedMind = locked.ins ?? locked.int
  const animal = kind.source === 'animal' ? (findAnimal(aspect, rules) ?? rollAnimal(making)) : undefined
  const mind =
    lockedMind ?? (animal ? (locked.cha ?? animal.ins) : rollTotal(dice?.mind ?? kind.mindDice, random))
  return {
    [kind.mind.toLowerCase()]: lockedMind == null ? mind : null,
    cha: animal ? mind : rollTotal(dice?.cha ?? kind.chaDice, random),
  }
}

function rollPowers({ kind, intensity, locked, random, rules }: Making, aspect: string): CataloguePick[] {
  const { min, max } = pickRange(kind, intensity)
  const count = random.int(min, max)
  const traits = typedItems(findAnimal(aspect, rules)?.traits)
  const subjects = (ability: Ability): string[] =>
    ability.baseId === 'endowment' && traits.length > 0 ? traits : typedItems(ability.examples)
  const options = kind.options
    .filter((id) => !kind.innate.includes(id))
    .flatMap((id) => abilities.find(rules, id) ?? [])
    .filter(({ minIntensity }) => minIntensity <= intensity)
  // Locked blessings use up their picks first, and no more are rolled.
  const powers = options
    .filter(({ id }) => id === 'bless')
    .flatMap((bless) => (locked.blessings ?? []).map(() => pickOf(bless)))
  const unused = (ability: Ability): string[] => {
    const used = powers.flatMap(({ detail }) => typedItems(detail))
    return subjects(ability).filter((subject) => !used.includes(subject))
  }
  const isOpen = (ability: Ability): boolean => {
    if (ability.id === 'bless' && locked.blessings) return false
    if (!powers.some(({ entryId }) => entryId === ability.id)) return true
    return (
      kind.repeatable.includes(ability.id) && (subjects(ability).length === 0 || unused(ability).length > 0)
    )
  }
  while (powers.length < count && options.some(isOpen)) {
    const ability = oneOf(random, options.filter(isOpen))
    const spells = kind.baseId === 'haunt' ? '1d3+1' : '1d3'
    const details = ability.baseId === 'spellcasting' ? rollTotal(spells, random) : 1
    powers.push(pickOf(ability, someOf(random, unused(ability), details).join(', ')))
  }
  return powers
}

function rollChanges({ kind, intensity, random, rules }: Making, count: number): CataloguePick[] {
  const felt = effects.entries(rules).filter(({ per }) => per <= intensity)
  // A predator's blessings go to its host's attributes, never to skills.
  const open = felt.filter(({ baseId }) => kind.baseId !== 'predator' || baseId !== 'skill')
  return someOf(random, open, count).map((effect) =>
    pickOf(effect, effect.baseId === 'skill' ? oneOf(random, SKILLS) : ''),
  )
}

function rollConditions({ intensity, random, rules }: Making): CataloguePick[] {
  const all = conditions.entries(rules)
  let left = intensity
  return someOf(random, all, all.length).flatMap((condition) => {
    if (condition.intensity > left) return []
    left -= condition.intensity
    return [pickOf(condition)]
  })
}

/** Fills the lists of the abilities that it has, unless their particulars are typed beside them. */
function rollLists(making: Making, fields: SpiritFields): Partial<SpiritFields> {
  const { kind, intensity, random, rules } = making
  const build = buildOf({ kind: kind.id, fields }, rules)
  const list = (id: Listed, roll: () => CataloguePick[]): CataloguePick[] =>
    hasAbility(build, id) && particulars(build, id).length === 0 ? roll() : []
  const blessings = build.powers.filter(({ ability }) => ability?.id === 'bless').length
  // One Bless stands for all its blessings, so a locked one may have to make up the kind's least number.
  const shortfall = pickRange(kind, intensity).min - build.powers.filter(({ innate }) => !innate).length
  const felt = passions.entries(rules).filter((passion) => passion.intensity <= intensity)
  return {
    blessings: list('bless', () => rollChanges(making, blessings + Math.max(0, shortfall))),
    curses: list('curse', () => rollChanges(making, 1)),
    conditions: list('disease', () => rollConditions(making)),
    passions: list('passion', () => someOf(random, felt, 1).map((passion) => pickOf(passion))),
    vassals: list('subjugate', () => [{ ...freePick('Spirit ally'), amount: Math.max(0, intensity - 1) }]),
  }
}

/** At least `wanted`, where the Intensity has room for it. */
function rollPow(intensity: number, wanted: number, random: Random): number {
  const { min, max } = diceRange(powDice(intensity))
  return random.int(Math.min(max, Math.max(min, wanted)), max)
}

const rollCorpse = (pow: number, random: Random): Partial<SpiritFields> => ({
  str: rollTotal('3d6', random),
  con: rollTotal('3d6', random),
  siz: Math.min(pow, rollTotal('2d6+6', random)),
  dex: rollTotal('3d6', random),
})

export function generate(request: GenerateRequest, random: Random, rules: Rules): Sheet {
  const kind = findKind(request.kind, rules)
  if (!kind) throw new InputError(`Mythras has no type of spirit called “${request.kind}”.`)
  const blank = readFields(request.locked)
  const locked: Partial<SpiritFields> = Object.fromEntries(
    Object.entries(blank).filter(([key]) => key in request.locked),
  )
  if (!locked.pow && !intensitiesOf(kind).includes(request.strength))
    throw new InputError(`The type ${kind.name} does not come at Intensity ${request.strength}.`)

  const raisesDead = kind.innate.includes('animate dead flesh')
  const pow = locked.pow ?? rollPow(request.strength, (raisesDead && locked.siz) || 0, random)
  const making = { kind, intensity: intensityOf(pow), locked, habitat: request.habitat, random, rules }
  const aspect = locked.aspect ?? rollAspect(making)
  const rolled = rollPowers(making, aspect)
  const fields = {
    ...blank,
    pow,
    aspect,
    powers: rolled,
    ...rollCharacteristics(making, aspect),
    ...(raisesDead ? rollCorpse(pow, random) : {}),
    ...locked,
  }
  const firstBless = rolled.find(({ entryId }) => entryId === 'bless')
  const powers = rolled.filter((pick) => pick.entryId !== 'bless' || pick === firstBless)
  return newSheet(kind.id, { ...fields, ...rollLists(making, fields), powers, ...locked })
}
