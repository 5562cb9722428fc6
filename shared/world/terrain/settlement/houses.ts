import { range } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { fraction, oneOf, type Random } from '@shared/base/dice'
import {
  bearing,
  between,
  distance,
  distanceToEdge,
  signedArea,
  stepFrom,
  type Ring,
} from '@shared/base/geometry'
import { edgesOf, inset, lotsOf, middleOf, rectangle, sameEdge, within, type Edge } from './convex'
import { FEATURE_RADII } from './kinds'
import { isOffRoad, type Streets } from './streets'
import { isDry } from './waters'

const HOUSE = { area: 105, depth: 7, apart: 13.5 }
const OUTLINE_CORNERS = 36

/** Whether a point is so far from all water and features. */
export const isFree = (streets: Streets, at: Point, by: number): boolean =>
  isDry(streets, at, by) &&
  streets.features.every((each) => distance(each.at, at) > FEATURE_RADII[each.kind] + by)

/** Whether a point is in open country, with so much room around it. */
export const isOpen = (streets: Streets, at: Point, by: number): boolean =>
  isFree(streets, at, by) &&
  isOffRoad(streets, at, by) &&
  ![streets.square, ...streets.wards].some((ward) => within(ward, at)) &&
  streets.walls.every((edge) => distanceToEdge(at, ...edge) > by + 4)

/** A plot less the wall, roads and lanes along its sides. */
export const blockOf = ({ walls, stretches, kind }: Streets, plot: Ring): Ring =>
  inset(plot, (edge) => {
    const isSame = (other: Edge): boolean => sameEdge(edge, other)
    if (walls.some(isSame)) return 7
    return stretches.some(isSame) ? kind.roadWidth / 2 + 1 : 2.2
  })

/** Houses that line a block and leave its middle for gardens. */
export function terracesOf(streets: Streets, block: Ring, random: Random): Ring[] {
  const fronts = edgesOf(block)
  return lotsOf(block, HOUSE.area, random)
    .filter((lot) =>
      lot.some((corner) => fronts.some((edge) => distanceToEdge(corner, ...edge) < HOUSE.depth)),
    )
    .map((lot) => inset(lot, () => (fraction(random) < 0.3 ? 0.9 : 0)))
    .filter((house) => house.length > 3 && signedArea(house) > HOUSE.area / 4)
    .filter((house) => house.every((corner) => isFree(streets, corner, 1.5)))
}

/** Houses that face the roads from either side, and thin out with the distance. */
export function cottagesOf(streets: Streets, random: Random): Ring[] {
  const { centre, kind } = streets
  const built = new Map<Point, Ring>()
  for (const edge of streets.stretches)
    for (let step = 4; step < distance(...edge); step += 6)
      for (const side of [-1, 1]) {
        const door = between(...edge, step / distance(...edge))
        if (fraction(random) * kind.housesReach * 0.6 >= kind.housesReach - distance(door, centre)) continue
        const angle = bearing(...edge) + (fraction(random) - 0.5) * 0.2
        const at = stepFrom(door, angle + Math.PI / 2, side * (kind.roadWidth / 2 + random.int(8, 11)))
        if (!isOpen(streets, at, 7.5) || [...built.keys()].some((other) => distance(other, at) < HOUSE.apart))
          continue
        built.set(
          at,
          rectangle(at, angle + oneOf(random, [0, 0, Math.PI / 2]), random.int(9, 13), random.int(5, 7)),
        )
      }
  return [...built.values()]
}

/** Goes round some houses and the square at a little distance. */
export function outlineAround({ centre, square }: Streets, houses: Ring[]): Ring {
  const points = [...square, ...houses.map(middleOf)]
  const step = (2 * Math.PI) / OUTLINE_CORNERS
  return range(OUTLINE_CORNERS).map((index) => {
    const ahead = points.filter((at) => Math.cos(bearing(centre, at) - index * step) > Math.cos(step))
    return stepFrom(centre, index * step, 14 + Math.max(30, ...ahead.map((at) => distance(centre, at))))
  })
}
