import { diceRange, parseDice } from './notation'

/** The exact chance of every total, from lowest to highest. */
export function distribution(expression: string): { total: number; chance: number }[] {
  const { min } = diceRange(expression)
  // A die is symmetric, so a subtracted one changes where the totals start and not their shape.
  const chances = parseDice(expression).dice.reduce((sofar, { sides }) => addDie(sofar, sides), [1])
  return chances.map((chance, offset) => ({ total: min + offset, chance }))
}

/** Sums a sliding window over the lower half and mirrors it, which keeps the tiny tails precise. */
function addDie(chances: number[], sides: number): number[] {
  const next = new Array<number>(chances.length + sides - 1)
  let sum = 0
  for (let low = 0, high = next.length - 1; low <= high; low++, high--) {
    sum += (chances[low] ?? 0) - (chances[low - sides] ?? 0)
    next[low] = next[high] = sum / sides
  }
  return next
}
