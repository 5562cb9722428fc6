import { maxBy, minBy, range } from 'es-toolkit'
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
  degrees: { label: string; formula: Formula; fails: boolean }[]
}

export const compileRoll = ({ compile }: CompiledSheet, own: RollDefinition): CompiledRoll => ({
  own,
  dice: compile(own.dice, 'chosen'),
  target: compile(own.target, 'chosen'),
  degrees: own.degrees.map((degree) => ({
    ...degree,
    formula: compile(degree.formula, 'chosen', 'target'),
  })),
})

interface Degree {
  label: string
  target: number
  fails: boolean
}

/** The dice of a roll, and what they mean. */
export type Dice = Omit<RollPrompt, 'kind' | 'label'>

export const plainDice = (dice: string): Dice => ({ dice: [{ label: dice, expression: dice }] })

/**
 * Dice whose total must reach a target or, if `better` is -1, not pass it. A degree holds whatever the target is,
 * as a fumble on 100 does: the worst failure that the total meets, or else the best success.
 */
export function diceAgainst(dice: string, target: number, degrees: Degree[], better: 1 | -1): Dice {
  const height = (degree: Degree): number => degree.target * better
  function resultOf([total = 0]: number[]): Omit<Degree, 'target'> {
    const rolled = total * better
    const failures = degrees.filter((each) => each.fails && rolled <= height(each))
    const successes = degrees.filter((each) => !each.fails && rolled >= height(each))
    const fails = rolled < target * better
    return (
      minBy(failures, height) ?? maxBy(successes, height) ?? { label: fails ? 'Failure' : 'Success', fails }
    )
  }
  return {
    ...plainDice(dice),
    steps: degrees.map((each) => step(each.label, each.target)),
    outcome: (totals) => resultOf(totals).label,
    headline: { label: 'Succeeds', counts: (totals) => !resultOf(totals).fails },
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
