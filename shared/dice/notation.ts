import { InputError } from '@shared/errors'
import { LIMITS } from '@shared/limits'

interface Die {
  sides: number
  sign: 1 | -1
}

/** `2d6-1d4+3` is three dice and a modifier of 3. */
export interface Dice {
  dice: Die[]
  modifier: number
}

const TERM = String.raw`(?:\d*d(?:\d+|%)|\d+)`
const EXPRESSION = new RegExp(`^[+-]?${TERM}(?:[+-]${TERM})*$`)
const MAX_LENGTH = 200
const MAX_MODIFIER = 1_000_000
const TOO_MUCH = 'adds or takes away more than a million'

export function parseDice(expression: string): Dice {
  const refuse = (reason: string): InputError => new InputError(`“${expression.slice(0, 40)}” ${reason}.`)
  if (expression.length > MAX_LENGTH) throw refuse(`is longer than ${MAX_LENGTH} characters`)
  const compact = expression
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/\s*([+-])\s*/g, '$1')
    .trim()
  if (!EXPRESSION.test(compact)) throw refuse('is not a dice expression, such as 1d8+1d6-1')

  const dice: Die[] = []
  let modifier = 0
  for (const [, minus, digits, faces] of compact.matchAll(/(-?)(?=[\dd])(\d*)(?:d(\d+|%))?/g)) {
    const sign = minus ? -1 : 1
    const count = Number(digits || 1)
    if (faces === undefined) {
      if (count > MAX_MODIFIER) throw refuse(TOO_MUCH)
      modifier += sign * count
      continue
    }
    const sides = faces === '%' ? 100 : Number(faces)
    if (dice.length + count > LIMITS.diceCount) throw refuse(`has more than ${LIMITS.diceCount} dice`)
    if (sides < 1 || sides > LIMITS.diceSides) throw refuse(`needs dice of 1 to ${LIMITS.diceSides} sides`)
    for (let die = 0; die < count; die++) dice.push({ sides, sign })
  }
  if (Math.abs(modifier) > MAX_MODIFIER) throw refuse(TOO_MUCH)
  return { dice, modifier }
}

export function isDice(expression: string): boolean {
  try {
    parseDice(expression)
    return true
  } catch {
    return false
  }
}

export function diceRange(expression: string): { min: number; max: number } {
  const { dice, modifier } = parseDice(expression)
  return dice.reduce(
    ({ min, max }, { sides, sign }) =>
      sign > 0 ? { min: min + 1, max: max + sides } : { min: min - sides, max: max - 1 },
    { min: modifier, max: modifier },
  )
}
