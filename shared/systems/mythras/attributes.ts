import { step, sumOf, type Explained, type Term } from '@shared/base/explained'
import type { Derived } from '@shared/rules'

export const termOf = <Key extends string>(fields: Record<Key, number | null>, key: Key): Term => [
  key.toUpperCase(),
  fields[key],
  key,
]

/** Nothing derives from a blank. */
export function from<In, Out extends number | string>(
  { value, steps, blanks }: Explained<In | null>,
  label: string,
  compute: (known: In) => Out,
): Explained<Out | null> {
  if (value === null) return { value: null, steps, blanks }
  const result = compute(value)
  return { value: result, steps: [...steps, step(label, result)] }
}

/** A derived number by its key, such as `stealth`. */
export function valueOf({ derived }: { derived: Derived[] }, key: string): number | null {
  const value = derived.find((candidate) => candidate.key === key)?.value
  return typeof value === 'number' ? value : null
}

const POW_PER_INTENSITY = 6

export const intensityOf = (pow: number): number => Math.floor((pow - 1) / POW_PER_INTENSITY)

export const powDice = (intensity: number): string => `1d6+${POW_PER_INTENSITY * intensity}`

export const criticalRange = (skill: number): number => Math.ceil(skill / 10)

export const actionPoints = (...pair: [Term, Term]): Explained<number | null> =>
  from(sumOf(...pair), 'One for each 12, rounded up', (sum) => Math.ceil(sum / 12))

export const initiativeBonus = (...pair: [Term, Term]): Explained<number | null> =>
  from(sumOf(...pair), 'Their average, rounded up', (sum) => Math.ceil(sum / 2))

const DAMAGE_BANDS = ['1d2', '1d4', '1d6', '1d8', '1d10', '2d6', '1d8+1d6', '2d8', '1d10+1d8']

/** One step for each 20% of skill. From 2d10 on, every five steps add another d10. */
export function spiritDamageDice(skill: number): string {
  const band = Math.max(1, Math.ceil(skill / 20))
  const extra = band % 5 === 0 ? '' : `+1d${2 * (band % 5)}`
  return DAMAGE_BANDS[band - 1] ?? `${Math.floor(band / 5)}d10${extra}`
}

export const spiritDamage = (skill: Explained<number | null>): Explained<string | null> =>
  from(skill, 'On the Spirit Damage table', spiritDamageDice)

/** How far a spirit bound to a place can roam. */
export const BOUND_METRES_PER_POW = 10

export const LARGEST_SHAPE_INTENSITY = 7

/** The SIZ of the creatures whose shape a spirit can lend: 7–12, and each band three wider than the last. */
export function shapeSizes(intensity: number): { min: number; max: number } {
  const largest = (level: number): number => 6 + (3 * level * (level + 3)) / 2
  return { min: largest(intensity - 1) + 1, max: largest(intensity) }
}
