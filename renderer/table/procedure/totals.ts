import { impossibleTotal } from '@shared/play'
import type { DiceAsked } from '@shared/rules'

/** What the GM typed for real dice. A blank is null, for the app to roll. */
export function readTotal(dice: DiceAsked, typed: string): { total: number | null; problem?: string } {
  const text = typed.trim().replace('−', '-')
  if (!text) return { total: null }
  if (!/^-?\d+$/.test(text)) return { total: null, problem: impossibleTotal(dice, `“${text}”`) }
  // Percentile dice show a hundred as 00.
  const total = text === '00' && dice.expression === '1d100' ? 100 : Number(text)
  return { total, problem: impossibleTotal(dice, total) }
}
