import { range, sum } from 'es-toolkit'
import type { Being, RollDefinition, Sheet } from '@shared/campaign'
import { diceRange, parseDice } from '@shared/base/dice'
import { isPlain } from '@shared/base/dice/expression'
import { InputError } from '@shared/base/errors'
import { step, type Step } from '@shared/base/explained'
import { counted } from '@shared/base/text'
import {
  askNumber,
  chooseOne,
  pickName,
  roll,
  rollOne,
  SheetGap,
  type Odds,
  type Play,
  type Procedure,
} from '@shared/rules'
import type { CompiledSheet } from './compiled'
import { blanksOf, figuresOf, stepsOf, type Figures } from './figures'
import { evaluateAs, slotOf, type Formula } from './formula/compile'
import { asDice, asNumber, quoted, type Operand, type Value } from './formula/values'
import { labelOf } from './stored-values'

export interface CompiledRoll {
  own: RollDefinition
  dice: Formula
  target: Formula
  degrees: { label: string; formula: Formula }[]
}

export const compileRoll = ({ compile }: CompiledSheet, own: RollDefinition): CompiledRoll => ({
  own,
  dice: compile(own.dice, 'chosen'),
  target: compile(own.target, 'chosen'),
  degrees: own.degrees.map(({ label, formula }) => ({
    label,
    formula: compile(formula, 'chosen', 'target'),
  })),
})

interface Degree {
  label: string
  target: number
}

/**
 * Names a total. A degree harder than the target is reached like it. One that is easier is a worse failure:
 * it is met at its own number, or further off.
 */
function outcomeOf(total: number, target: number, degrees: Degree[], better: 1 | -1): string {
  const beyond = (a: number, b: number): number => (a - b) * better
  const side = beyond(total, target) >= 0 ? 1 : -1
  const met = degrees
    .filter(
      (each) =>
        (beyond(each.target, target) >= 0 ? 1 : -1) === side && beyond(total, each.target) * side >= 0,
    )
    .sort((a, b) => beyond(a.target, b.target) * side)
  return met.at(-1)?.label ?? (side > 0 ? 'Success' : 'Failure')
}

const successes = (count: number): string =>
  count === 0 ? 'No successes' : counted(count, 'success', 'successes')

/** The binomial odds of each number of successes. */
function successOdds(count: number, sides: number, target: number): Odds[] {
  const hit = range(1, sides + 1).filter((face) => face >= target).length / sides
  let ways = 1
  return range(count + 1).flatMap((hits) => {
    const chance = ways * hit ** hits * (1 - hit) ** (count - hits)
    ways *= (count - hits) / (hits + 1)
    const example = range(count).map((die) => (die < hits ? sides : 1))
    return chance > 0 ? { outcome: successes(hits), chance, example } : []
  })
}

/** The dice of a roll that counts successes, or an InputError if they are not all alike. */
export function likeDice(dice: string): { count: number; sides: number } {
  const pool = parseDice(dice)
  if (pool.kind !== 'pool' || !isPlain(pool))
    throw new InputError(`Successes are counted on dice of one kind, such as 5d10, not ${quoted(dice)}.`)
  return pool
}

function* countSuccesses(play: Play, label: string, dice: string, target: number, steps: Step[]): Procedure {
  if (dice === '0') return play.say(`${label}: there are no dice to roll, and so no successes.`)
  const { count, sides } = likeDice(dice)
  yield* roll({
    label,
    steps,
    dice: range(count).map((die) => ({ label: `Die ${die + 1}`, expression: `1d${sides}` })),
    outcome: (faces) => successes(sum(faces.map((face) => Number(face >= target)))),
    odds: successOdds(count, sides, target),
  })
}

/** What a roll can be made with: each of its fields that is filled in, and each item of a list that has a number. */
function candidates(play: Play, compiled: CompiledSheet, { among }: RollDefinition, { scope }: Figures) {
  return among.flatMap((key): { id: string; name: string; value: Value }[] => {
    const [field, value] = [compiled.byKey.get(key)?.field, scope.values.get(key) ?? null]
    if (!field || value === null) return []
    if (!Array.isArray(value)) return [{ id: key, name: labelOf(field), value }]
    return value.flatMap((item, index) =>
      item.amount === null
        ? []
        : { id: `${key}/${index}`, name: pickName(item, play.rules), value: item.amount },
    )
  })
}

export function* makeRoll(
  play: Play,
  being: Being,
  sheet: Sheet,
  compiled: CompiledSheet,
  { own, ...formulas }: CompiledRoll,
): Procedure {
  const figures = figuresOf(compiled, sheet)
  const { scope } = figures
  const lacks = (keys: string[]): InputError => {
    const field = keys.flatMap((key) => compiled.byKey.get(key)?.field ?? [])[0]
    if (!field) return new InputError(`${labelOf(own)} comes to nothing. Look at its formulas under Rules.`)
    return new SheetGap(being, `a value for ${labelOf(field)}`, field.key)
  }
  function needed<T>(formula: Formula, read: (operand: NonNullable<Operand>) => T): T {
    const { value, problem } = evaluateAs(formula, scope, read)
    if (problem) throw new InputError(`${labelOf(own)} cannot be rolled. ${problem}`)
    if (value === null) throw lacks(blanksOf(formula, figures))
    return value
  }

  let label = labelOf(own)
  const steps = [...stepsOf(formulas.dice, scope), ...stepsOf(formulas.target, scope)]
  if (own.among.length > 0) {
    const among = candidates(play, compiled, own, figures)
    if (among.length === 0) throw lacks(own.among.flatMap((key) => figures.derived.get(key)?.blanks ?? key))
    const { name, value } = yield* chooseOne(label, among, (each) => ({ hint: String(each.value) }))
    scope.values.set(slotOf('chosen'), value)
    steps.unshift(step(name, value ?? ''))
    label = `${label}: ${name}`
  }

  const dice = needed(formulas.dice, asDice)
  if (own.type === 'total') return void (yield* rollOne(label, dice, { steps }))

  const { min, max } = diceRange(
    own.type === 'successes' && dice !== '0' ? `1d${likeDice(dice).sides}` : dice,
  )
  const asked = {
    against: 'Number to reach',
    under: 'Number to roll at or under',
    successes: 'Each die must reach',
  }[own.type]
  const target = formulas.target.isBlank
    ? yield* askNumber(asked, {
        min: Math.min(min, 0),
        max: Math.max(max, 999),
        initial: Math.ceil((min + max) / 2),
      })
    : needed(formulas.target, asNumber)
  steps.push(step(asked, target))
  if (own.type === 'successes') return yield* countSuccesses(play, label, dice, target, steps)

  scope.values.set(slotOf('target'), target)
  const degrees = formulas.degrees.flatMap(({ label: name, formula }) => {
    const { value } = evaluateAs(formula, scope, asNumber)
    return value === null || name.trim() === '' ? [] : { label: name, target: value }
  })
  yield* rollOne(label, dice, {
    steps: [...steps, ...degrees.map((each) => step(each.label, each.target))],
    outcome: (total) => outcomeOf(total, target, degrees, own.type === 'against' ? 1 : -1),
  })
}
