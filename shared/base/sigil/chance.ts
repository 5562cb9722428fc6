import { fixedFractions } from '../dice/random'

/** The choices that make one sigil. */
export interface Chance {
  between(least: number, most: number): number
  oneOf<T>(items: readonly T[]): T
}

/** A roster draws thousands of sigils, and a true generator takes longer to seed than one takes to draw. */
export function chanceFrom(seed: string): Chance {
  const fractionAt = fixedFractions(seed)
  let index = 0
  return {
    between: (least, most) => least + (most - least) * fractionAt(index++),
    oneOf: <T>(items: readonly T[]) => items[Math.floor(fractionAt(index++) * items.length)] as T,
  }
}
