import { sum } from 'es-toolkit'
import { parseDice } from './notation'
import type { Random } from './random'

export interface Roll {
  /** What each die showed, negative for one that is subtracted. */
  faces: number[]
  total: number
}

export function rollDice(expression: string, random: Random): Roll {
  const { dice, modifier } = parseDice(expression)
  const faces = dice.map(({ sides, sign }) => sign * random.int(1, sides))
  return { faces, total: sum(faces) + modifier }
}

export const rollTotal = (expression: string, random: Random): number => rollDice(expression, random).total
