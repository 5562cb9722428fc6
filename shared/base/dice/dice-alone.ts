import { partition } from 'es-toolkit'
import { OPERATIONS, poolsIn, productExpression, sumExpression, type Expression } from './expression'
import { diceSize } from './size'
import { parseDice } from './notation'

/** An expression as `dice × times + plus`. */
export interface DiceAlone {
  /** What is rolled by hand: the `2d6` of `(2d6+6)×5`. Blank if there are no dice. */
  dice: string
  times: number
  plus: number
}

function split(expression: Expression): DiceAlone {
  if (expression.kind === 'pool') return { dice: expression.text.replace(/[()]/g, ''), times: 1, plus: 0 }
  if (expression.kind === 'number' || poolsIn(expression).length === 0)
    return { dice: '', times: 1, plus: diceSize(expression).min }
  const { kind, parts } = expression
  const [rolled, fixed] = partition(parts, (part) => poolsIn(part).length > 0)
  const number = fixed.map((part) => diceSize(part).min).reduce(OPERATIONS[kind], kind === 'sum' ? 0 : 1)
  const rest = (kind === 'sum' ? sumExpression : productExpression)(rolled)
  const { dice, times, plus } = rolled.length === 1 ? split(rest) : { dice: rest.text, times: 1, plus: 0 }
  return kind === 'sum'
    ? { dice, times, plus: plus + number }
    : { dice, times: times * number, plus: OPERATIONS.product(plus, number) }
}

/** Parts the dice from the arithmetic around them, so that a GM can type what real dice showed. */
export const diceAlone = (text: string): DiceAlone => split(parseDice(text))
