import { maxBy, minBy, range } from 'es-toolkit'
import { createNoise2D } from 'simplex-noise'
import type { Point } from '@shared/campaign'
import { fixedFractions } from '@shared/base/dice'
import { bearing, between, distance, stepFrom } from '@shared/base/geometry'

/** A realm is laid out on a sheet of this size, with y down, and stretched over its map. */
export const SHEET = { width: 1000, height: 700 }

/** The chance in a drawing, which needs many thousands of cheap fractions. */
export interface Chance {
  /** A number from `least` up to `most`. */
  within(least: number, most: number): number
  pick<T>(items: readonly T[]): T
  /** Smooth, from −1 to 1. */
  noise(x: number, y: number): number
}

export function chanceOf(seed: string): Chance {
  const fractions = fixedFractions(seed)
  let drawn = 0
  const within = (least: number, most: number): number => least + (most - least) * fractions(drawn++)
  return {
    within,
    pick: <T>(items: readonly T[]) => items[Math.floor(within(0, items.length))] as T,
    noise: createNoise2D(() => within(0, 1)),
  }
}

export interface Disc {
  at: Point
  radius: number
}

export const anywhere = ({ within }: Chance, margin = 0): Point => [
  within(margin, SHEET.width - margin),
  within(margin, SHEET.height - margin),
]

/** A point of a disc, which `squash` flattens into an oval. */
export function somewhereIn({ within }: Chance, { at, radius }: Disc, squash = 1): Point {
  const [x, y] = stepFrom([0, 0], within(0, 2 * Math.PI), radius * Math.sqrt(within(0, 1)))
  return [at[0] + x, at[1] + y * squash]
}

/** Adds a disc of each radius, at the roomiest of several spots that `spot` offers. */
export function spreadDiscs(first: Disc[], radii: number[], spot: (radius: number) => Point): Disc[] {
  const discs = [...first]
  for (const radius of radii) {
    const room = (at: Point): number => Math.min(...discs.map((disc) => distance(disc.at, at) - disc.radius))
    const spots = range(60).map(() => spot(radius))
    discs.push({ at: maxBy(spots, room) as Point, radius })
  }
  return discs
}

/** Pairs that join all the discs by the shortest ways, and then each dead end to its next neighbour. */
export function linksBetween<T extends Disc>(discs: T[]): [T, T][] {
  const links: [T, T][] = []
  const joined = new Set(discs.slice(0, 1))
  const link = (froms: T[], tos: T[]): void => {
    const pairs = froms.flatMap((from) => tos.map((to): [T, T] => [from, to]))
    const shortest = minBy(pairs, ([from, to]) => distance(from.at, to.at))
    if (shortest) links.push(shortest)
    if (shortest) joined.add(shortest[1])
  }
  const unjoined = (): T[] => discs.filter((disc) => !joined.has(disc))
  while (joined.size < discs.length) link([...joined], unjoined())
  for (const disc of discs) {
    const own = links.filter((pair) => pair.includes(disc)).flat()
    const strangers = discs.filter((other) => !own.includes(other))
    if (own.length === 2) link([disc], strangers)
  }
  return links
}

/** A line of `steps` pieces, pushed to one side by `aside` of the share gone. Its ends stay put. */
export const bowed = (from: Point, to: Point, steps: number, aside: (share: number) => number): Point[] => [
  from,
  ...range(1, steps).map((step) => {
    const share = step / steps
    const push = Math.sin(share * Math.PI) * aside(share)
    return stepFrom(between(from, to, share), bearing(from, to) + Math.PI / 2, push)
  }),
  to,
]

export function winding({ noise, within }: Chance, from: Point, to: Point, sway: number): Point[] {
  const [length, row] = [distance(from, to), within(0, 99)]
  return bowed(from, to, Math.ceil(length / 9), (share) => sway * noise((share * length) / 150, row))
}

/** A closed outline around a disc, ragged by the share `rough` of its radius. */
export function raggedRing({ noise, within }: Chance, disc: Disc, rough: number, squash = 1): Point[] {
  const [row, corners] = [within(0, 99), Math.ceil(10 + disc.radius)]
  return range(corners).map((corner) => {
    const [x, y] = stepFrom([0, 0], (2 * Math.PI * corner) / corners, 1)
    const swell = noise(x + row, y) + 0.4 * noise(3 * x, 3 * y + row) + 0.15 * noise(9 * x + row, 9 * y)
    const reach = disc.radius * (1 + rough * swell)
    return [disc.at[0] + x * reach, disc.at[1] + y * reach * squash]
  })
}
