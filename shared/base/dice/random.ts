import { clamp } from 'es-toolkit'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** A source of chance. Rules take one as an argument, so the same seed gives the same result. */
export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number
}

const fnv1a = (text: string): number =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193), 0x811c9dc5)

export function seeded(seed: string | number): Random {
  const generator = xoroshiro128plus(fnv1a(String(seed)))
  // The first outputs of neighbouring seeds are alike until the state has been mixed.
  generator.jump()
  return { int: (min, max) => uniformInt(generator, min, max) }
}

/** MurmurHash3's finalizer: each bit of the input bears on every bit of the result. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return (twice ^ (twice >>> 16)) >>> 0
}

/** A fraction for every whole number, to be read in any order. Far cheaper than seeding a generator for each. */
export function fixedFractions(seed: string): (index: number) => number {
  const key = scramble(fnv1a(seed))
  return (index) => scramble(scramble(index) + key) / 2 ** 32
}

/** A short new seed that a GM can read out and type again. */
export const freshSeed = (): string => crypto.randomUUID().slice(0, 6)

/** A random number from 0 up to, not including, 1. */
export const fraction = (random: Random): number => random.int(0, 2 ** 30 - 1) / 2 ** 30

export function oneOf<T>(random: Random, items: readonly T[]): T {
  const item = items[random.int(0, Math.max(0, items.length - 1))]
  if (item === undefined) throw new RangeError('There is nothing to choose from.')
  return item
}

/** Up to `count` different items, in random order. */
export function someOf<T>(random: Random, items: readonly T[], count: number): T[] {
  const rest = [...items]
  const length = clamp(count, 0, rest.length)
  return Array.from({ length }).flatMap(() => rest.splice(random.int(0, rest.length - 1), 1))
}
