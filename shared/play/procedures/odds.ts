import { distribution } from '@shared/base/dice'
import type { Odds, RollPrompt } from '@shared/rules'

/** The exact chance of each outcome of a roll, by running through every combination of totals. */
export function oddsOf({ dice, outcome, odds }: RollPrompt): Odds[] {
  if (odds || !outcome) return odds ?? []
  const spreads = dice.map(({ expression }) => distribution(expression))
  const found = new Map<string, Odds>()

  const visit = (totals: number[], chance: number): void => {
    const spread = spreads[totals.length]
    if (spread) return spread.forEach((next) => visit([...totals, next.total], chance * next.chance))
    const name = outcome(totals)
    const known = found.get(name)
    if (known) known.chance += chance
    else found.set(name, { outcome: name, chance, example: totals })
  }
  visit([], 1)
  return [...found.values()]
}
