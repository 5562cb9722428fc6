import { diceAlone, diceRange } from '@shared/base/dice'
import { impossibleTotal } from '@shared/play'
import { signed } from '@shared/base/text'

/** The total of an expression, from what its real dice showed. A blank is null, for the app to roll. */
export function readTotal(expression: string, typed: string): { total: number | null; problem?: string } {
  const { dice, times, plus } = diceAlone(expression)
  const text = typed.trim().replace('−', '-')
  if (!dice) return { total: plus }
  if (!text) return { total: null }
  if (!/^-?\d+$/.test(text)) return { total: null, problem: impossibleTotal(dice, `“${text}”`) }
  // Percentile dice show a hundred as 00.
  const shown = text === '00' && /^1?d(100|%)$/i.test(dice) ? 100 : Number(text)
  return { total: shown * times + plus, problem: impossibleTotal(dice, shown) }
}

/** What can be typed for an expression, and what is then done to it: "1 to 6" and "+1". */
export function describeEntry(expression: string): { range: string; rest: string } {
  const { dice, times, plus } = diceAlone(expression)
  if (!dice) return { range: '', rest: '' }
  const { min, max } = diceRange(dice)
  return {
    range: `${min} to ${max}`,
    rest: [times !== 1 && `×${times}`, plus !== 0 && signed(plus)].filter(Boolean).join(' '),
  }
}
