import { range } from 'es-toolkit'
import type { RollDefinition } from '@shared/campaign'
import { parseDice } from '@shared/base/dice'
import { isPlain } from '@shared/base/dice/expression'
import { InputError } from '@shared/base/errors'
import { step } from '@shared/base/explained'
import { counted } from '@shared/base/text'
import type { Odds, RollPrompt } from '@shared/rules'
import type { CompiledSheet } from './compiled'
import type { Formula } from './formula/compile'
import { quoted } from './formula/values'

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

/** The dice of a roll, and what they mean. */
export type Dice = Omit<RollPrompt, 'kind' | 'label'>

export const plainDice = (dice: string): Dice => ({ dice: [{ label: dice, expression: dice }] })

/**
 * Dice whose total must reach a target or, if `better` is -1, not pass it. A degree that is harder than the
 * target is a greater success. One that is easier is a worse failure, met at its own number or further off.
 */
export function diceAgainst(dice: string, target: number, degrees: Degree[], better: 1 | -1): Dice {
  const sideOf = (total: number): number => ((total - target) * better >= 0 ? 1 : -1)
  function outcome([total = 0]: number[]): string {
    const side = sideOf(total)
    const furthest = degrees
      .filter((each) => sideOf(each.target) === side && (total - each.target) * better * side >= 0)
      .sort((a, b) => (a.target - b.target) * better * side)
      .at(-1)
    return furthest?.label ?? (side > 0 ? 'Success' : 'Failure')
  }
  return {
    ...plainDice(dice),
    steps: degrees.map((each) => step(each.label, each.target)),
    outcome,
    headline: { label: 'Succeeds', counts: ([total = 0]) => sideOf(total) > 0 },
  }
}

/** The dice of a roll that counts successes, or an InputError if they are not all alike. */
export function likeDice(dice: string): { count: number; sides: number } {
  const pool = parseDice(dice)
  if (pool.kind !== 'pool' || !isPlain(pool))
    throw new InputError(`Successes are counted on dice of one kind, such as 5d10, not ${quoted(dice)}.`)
  return pool
}

const successes = (count: number): string =>
  count === 0 ? 'No successes' : counted(count, 'success', 'successes')

/** Dice that each succeed by reaching a target. There are too many ways to run through, so the odds are binomial. */
export function diceCounted(dice: string, target: number): Dice {
  const { count, sides } = likeDice(dice)
  const hitsIn = (faces: number[]): number => faces.filter((face) => face >= target).length
  const hit = hitsIn(range(1, sides + 1)) / sides
  let ways = 1
  const odds = range(count + 1).flatMap((hits): Odds[] => {
    const chance = ways * hit ** hits * (1 - hit) ** (count - hits)
    ways *= (count - hits) / (hits + 1)
    const example = range(count).map((die) => (die < hits ? sides : 1))
    return chance > 0 ? [{ outcome: successes(hits), chance, example }] : []
  })
  return {
    dice: range(count).map((die) => ({ label: `Die ${die + 1}`, expression: `1d${sides}` })),
    outcome: (faces) => successes(hitsIn(faces)),
    odds,
    headline: { label: 'At least one success', counts: (faces) => hitsIn(faces) > 0 },
  }
}
