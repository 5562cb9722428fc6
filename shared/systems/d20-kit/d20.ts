import { sumBy } from 'es-toolkit'
import { step } from '@shared/base/explained'
import { rollOne, type Procedure } from '@shared/rules'
import { signed } from '@shared/base/text'

export type D20Term = [label: string, value: number]

export const totalOf = (terms: D20Term[]): number => sumBy(terms, ([, value]) => value)

/** Rolls d20 + bonuses against a target, and returns the margin: 0 or more is a success. */
export function* rollD20(
  label: string,
  bonuses: D20Term[],
  [targetLabel, target]: D20Term,
  outcome: (margin: number) => string,
): Procedure<number> {
  const edge = totalOf(bonuses) - target
  const steps = [
    ...bonuses.filter(([, value]) => value !== 0).map(([name, value]) => step(name, signed(value))),
    step(targetLabel, target),
  ]
  return edge + (yield* rollOne(label, '1d20', { steps, outcome: (face) => outcome(face + edge) }))
}

/** "Makes it by 3", for the log. */
export const describeMargin = (margin: number): string =>
  margin === 0 ? 'Makes it exactly' : `${margin > 0 ? 'Makes it' : 'Misses'} by ${Math.abs(margin)}`
