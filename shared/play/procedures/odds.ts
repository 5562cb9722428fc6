import { maxBy, sumBy } from 'es-toolkit'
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

/** Chances that differ by less than this differ only by rounding. */
const ROUNDING = 1e-12

/** One chance to stand for a roll's odds: the one that the rules name, else that of the likeliest outcome. */
export function headlineOf({ headline }: RollPrompt, odds: Odds[]): { label: string; chance: number } {
  if (headline) {
    const counted = odds.filter(({ example }) => headline.counts(example))
    return { label: headline.label, chance: sumBy(counted, ({ chance }) => chance) }
  }
  const { outcome = '', chance = 0 } = maxBy(odds, (each) => each.chance) ?? {}
  const even = odds.every((each) => chance - each.chance < ROUNDING)
  return { label: even ? 'Each outcome' : `Most likely: ${outcome}`, chance }
}
