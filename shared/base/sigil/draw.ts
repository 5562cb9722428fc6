import { memoize, range } from 'es-toolkit'
import { chanceFrom, type Chance } from './chance'
import { ELEMENTS, type ElementId } from './elements'
import { FAMILIES, type Family, type FamilyId } from './families'
import { featuresOf } from './features'
import { disc, mirrored, paired, pathOf, placed, SIGIL_SIDE, stretched, type Shape } from './shapes'

export interface SigilDesign {
  seed: string
  family: FamilyId
  element: ElementId
}

/** A mask in a round border. Both are SVG path data, to be filled by the nonzero rule. */
export interface Sigil {
  mask: string
  border: string
  /** Its colour on paper. */
  ink: string
  /** Its colour on a dark ground. */
  glow: string
}

/** Of a radius of 100. */
const MASK_RADIUS = 76

/** The square that holds the mask alone, which is all that there is room for in a small place. */
export const MASK_FRAME = {
  from: (SIGIL_SIDE * (100 - MASK_RADIUS)) / 200,
  side: (SIGIL_SIDE * MASK_RADIUS) / 100,
}

/** The height and the radius of the smallest circle, near enough, that holds these dots. */
function circleAround(dots: Shape): { middle: number; radius: number } {
  const radiusFrom = (middle: number): number =>
    Math.sqrt(dots.reduce((most, [x, y]) => Math.max(most, x * x + (y - middle) ** 2), 0))
  return range(-24, 25, 4)
    .map((middle) => ({ middle, radius: radiusFrom(middle) }))
    .reduce((best, each) => (each.radius < best.radius ? each : best))
}

function maskOf(family: FamilyId, chance: Chance): string {
  const { head, mouths, crests, trains }: Family = FAMILIES[family]
  const parts = [...chance.oneOf(crests)(chance), ...chance.oneOf(trains)(chance)]
  const breadth = chance.between(0.92, 1.14)
  const solids = [mirrored(head(chance)), ...parts].map((shape) => stretched(shape, breadth))
  const holes = featuresOf(chance, mouths).map((shape) => stretched(shape, breadth))
  const { middle, radius } = circleAround(solids.flat())
  const scale = MASK_RADIUS / radius
  const fitted = (shape: Shape): Shape => placed(shape, [0, -middle * scale], scale)
  return pathOf(solids.map(fitted), holes.map(fitted))
}

/** How many motifs there are to a side. Twelve or fewer in all would make a clock, a flag or a sun wheel. */
const COUNTS = [7, 8, 9, 10, 11]
const RINGS = [[99.5], [79.5], [99.5, 79.5]]

const borderOf = memoize(
  ([element, count, rings]: [ElementId, number, number[]]): string => {
    const at = (shape: Shape, step: number): Shape =>
      placed(placed(shape, [0, -88.5]), [0, 0], 1, (Math.PI * step) / count)
    const motifs = range(count).flatMap((step) =>
      ELEMENTS[element].motif.map((shape) => at(shape, step + 0.5)),
    )
    const dots = count < 9 ? range(2 * count).map((step) => at(disc([0, 0], 1.5), step)) : []
    return pathOf(
      [...paired(...motifs), ...dots, ...rings.map((radius) => disc([0, 0], radius, 16))],
      rings.map((radius) => disc([0, 0], radius - 1.7, 16)),
    )
  },
  { getCacheKey: String },
)

/** A sigil is a face, the same in a mirror and with no straight bars, so no seed draws a swastika, star or cross. */
export function drawSigil({ seed, family, element }: SigilDesign): Sigil {
  const { ink, glow } = ELEMENTS[element]
  const chance = chanceFrom(seed)
  const border = borderOf([element, chance.oneOf(COUNTS), chance.oneOf(RINGS)])
  return { mask: maskOf(family, chance), border, ink, glow }
}

/** A sigil as an SVG picture, in its own colour or in one ink. */
export const sigilSvg = ({ mask, border, ink }: Sigil, colour = ink): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIGIL_SIDE} ${SIGIL_SIDE}"><path fill="${colour}" d="${border}${mask}"/></svg>`
