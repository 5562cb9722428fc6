import { sumBy } from 'es-toolkit'
import { distribution, readDice, rollTotal, type Random } from '@shared/base/dice'
import { isPlain, OPERATIONS, poolsIn, type Expression } from '@shared/base/dice/expression'
import { InputError } from '@shared/base/errors'
import { byValue } from '@shared/base/memo'
import { figure, fold } from '@shared/base/text'
import { asDice, asNumber, holds, isSame, single, type Operand, type Value, type ValueType } from './values'

/** What a formula reads as it runs. Only the generator has dice to hand; without them, a roll is its average. */
export interface Scope {
  values: Map<string, Operand>
  random?: Random
}
export type Run = (scope: Scope) => Operand

export interface Operation {
  takes: [least: number, most: number]
  gives(types: ValueType[]): ValueType
  /** Gets its operands unrun, so that `if` runs only the branch that it takes. */
  apply(scope: Scope, operands: Run[]): Value
}

type Known = NonNullable<Operand>

/** An operation that is blank while any operand is: nothing is invented. */
const strict = (
  takes: Operation['takes'],
  apply: (...operands: Known[]) => Value,
  gives: Operation['gives'] = () => 'number',
): Operation => ({
  takes,
  gives,
  apply(scope, operands) {
    const values = operands.map((run) => run(scope))
    return values.includes(null) ? null : apply(...(values as Known[]))
  },
})

const numeric = (takes: Operation['takes'], apply: (...numbers: number[]) => number | boolean): Operation =>
  strict(takes, (...operands) => Number(apply(...operands.map(asNumber))))

const lazy = (
  takes: Operation['takes'],
  gives: Operation['gives'],
  apply: (scope: Scope, ...operands: Run[]) => Operand,
): Operation => ({ takes, gives, apply: (scope, operands) => single(apply(scope, ...operands)) })

export const widest = (types: ValueType[]): ValueType =>
  types.includes('text') ? 'text' : types.includes('dice') ? 'dice' : 'number'

/** The first operand that is not blank. */
export const FIRST = lazy([1, Infinity], widest, (scope, ...operands) =>
  operands.reduce<Operand>((found, run) => found ?? run(scope), null),
)

const bracketed = (dice: string): string => (/[+-]/.test(dice) ? `(${dice})` : dice)

/** Arithmetic that also works on dice, where it gives dice: `1d20 + 3`. */
const arithmetic = (
  ofNumbers: (a: number, b: number) => number,
  ofDice: (a: string, b: string) => string,
): Operation =>
  strict(
    [2, 2],
    (a, b) =>
      typeof a === 'number' && typeof b === 'number' ? ofNumbers(a, b) : asDice(ofDice(asDice(a), asDice(b))),
    (types) => (widest(types) === 'number' ? 'number' : 'dice'),
  )

const addDice = (a: string, b: string): string =>
  b === '0' ? a : a === '0' ? b : `${a}${/^[+-]/.test(b) ? '' : '+'}${b}`
const negatedDice = (dice: string): string =>
  dice === '0' ? dice : /^-\d+$/.test(dice) ? dice.slice(1) : `-${bracketed(dice)}`

export function divisor(value: number): number {
  if (value === 0) throw new InputError('It divides by zero.')
  return value
}

const yesOrNo = (test: (scope: Scope, a: Run, b: Run) => boolean): Operation =>
  lazy(
    [2, 2],
    () => 'number',
    (scope, a, b) => Number(test(scope, a, b)),
  )

/** By the signs that the parser knows them by. */
export const OPERATORS: Record<string, Operation> = {
  '+': arithmetic((a, b) => a + b, addDice),
  '-': arithmetic(
    (a, b) => a - b,
    (a, b) => addDice(a, negatedDice(b)),
  ),
  '*': arithmetic(
    (a, b) => a * b,
    (a, b) => `${bracketed(a)}×${bracketed(b)}`,
  ),
  '/': numeric([2, 2], (a, b) => a / divisor(b)),
  '%': numeric([2, 2], (a, b) => a - b * Math.floor(a / divisor(b))),
  '**': numeric([2, 2], (a, b) => a ** b),
  '<': numeric([2, 2], (a, b) => a < b),
  '<=': numeric([2, 2], (a, b) => a <= b),
  '>': numeric([2, 2], (a, b) => a > b),
  '>=': numeric([2, 2], (a, b) => a >= b),
  '==': yesOrNo((scope, a, b) => isSame(single(a(scope)), single(b(scope)))),
  '!=': yesOrNo((scope, a, b) => !isSame(single(a(scope)), single(b(scope)))),
  '&&': yesOrNo((scope, a, b) => holds(a(scope)) && holds(b(scope))),
  '||': yesOrNo((scope, a, b) => holds(a(scope)) || holds(b(scope))),
}

function meanOf(dice: Expression): number {
  if (dice.kind === 'number') return dice.value
  if (dice.kind !== 'pool') return dice.parts.map(meanOf).reduce(OPERATIONS[dice.kind])
  if (isPlain(dice)) return (dice.count * (dice.sides + 1)) / 2
  // Rounded, to shed the error of adding up thousands of chances.
  return Number(sumBy(distribution(dice.text), ({ total, chance }) => total * chance).toPrecision(11))
}

const averageOf = byValue(5000, (dice: string) => meanOf(readDice(dice)))
const diceCount = byValue(5000, (dice: string) => sumBy(poolsIn(readDice(dice)), ({ count }) => count))

export const rolled = (dice: Known, { random }: Scope): number =>
  typeof dice === 'number'
    ? dice
    : random
      ? rollTotal(asDice(dice), random)
      : Math.round(averageOf(asDice(dice)))

const withSign = (value: number): string => (value < 0 ? figure(value) : `+${value}`)

export const FUNCTIONS: Record<string, Operation> = {
  floor: numeric([1, 1], Math.floor),
  ceil: numeric([1, 1], Math.ceil),
  round: numeric([1, 1], Math.round),
  abs: numeric([1, 1], Math.abs),
  min: numeric([1, Infinity], Math.min),
  max: numeric([1, Infinity], Math.max),
  not: lazy(
    [1, 1],
    () => 'number',
    (scope, test) => Number(!holds(test(scope))),
  ),
  if: lazy(
    [2, 3],
    (types) => widest(types.slice(1)),
    (scope, test, then, otherwise?: Run) => {
      const answer = test(scope)
      return answer === null ? null : holds(answer) ? then(scope) : (otherwise?.(scope) ?? null)
    },
  ),
  first: FIRST,
  dice: strict(
    [2, 2],
    (count, sides) => (asNumber(count) < 1 ? 0 : asDice(`${Math.floor(asNumber(count))}d${asNumber(sides)}`)),
    () => 'dice',
  ),
  average: strict([1, 1], (dice) => (typeof dice === 'number' ? dice : averageOf(asDice(dice)))),
  roll: lazy(
    [1, 1],
    () => 'number',
    (scope, run) => {
      const dice = run(scope)
      return dice === null ? null : rolled(dice, scope)
    },
  ),
  count: strict([1, 1], (counted) => (Array.isArray(counted) ? counted.length : diceCount(asDice(counted)))),
  amount: strict([2, 2], (list, name) => {
    if (!Array.isArray(list)) throw new InputError('The first part of amount must be a list.')
    const wanted = fold(String(single(name)))
    return list.find((item) => fold(item.name) === wanted)?.amount ?? null
  }),
  signed: strict(
    [1, 1],
    (value) => withSign(asNumber(value)),
    () => 'text',
  ),
  join: lazy(
    [1, Infinity],
    () => 'text',
    (scope, ...operands) =>
      operands
        .map((run) => single(run(scope)) ?? '')
        .join('')
        .trim() || null,
  ),
}
