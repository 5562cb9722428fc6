import { range } from 'es-toolkit'
import { chanceFrom, type Chance } from './chance'
import { ELEMENTS, type ElementId } from './elements'
import { FAMILIES, type FamilyId } from './families'
import { featuresOf } from './features'
import { disc, mirrored, paired, pathOf, placed, SIGIL_SIDE, type Shape } from './shapes'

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

const MASK_RADIUS = 75

function maskOf(familyId: FamilyId, chance: Chance): string {
  const { head, crests, trains } = FAMILIES[familyId]
  const solids = [mirrored(head(chance)), ...chance.oneOf(crests)(chance), ...chance.oneOf(trains)(chance)]
  const dots = solids.flat()
  const reachFrom = (middle: number): number => Math.max(...dots.map(([x, y]) => Math.hypot(x, y - middle)))
  const { middle, reach } = range(-24, 25, 4)
    .map((y) => ({ middle: y, reach: reachFrom(y) }))
    .reduce((best, each) => (each.reach < best.reach ? each : best))
  const scale = MASK_RADIUS / reach
  const fitted = (shape: Shape): Shape => placed(shape, [0, -middle * scale], scale)
  return pathOf(solids.map(fitted), featuresOf(chance).map(fitted))
}

function borderOf(element: ElementId, { oneOf }: Chance): string {
  const count = oneOf([7, 8, 9, 10, 11])
  const dotted = count < 9
  const half = range(count).flatMap((index) => {
    const at = (shape: Shape, step: number): Shape =>
      placed(placed(shape, [0, -88]), [0, 0], 1, (Math.PI * step) / count)
    return [
      ...ELEMENTS[element].motif.map((shape) => at(shape, index + 0.5)),
      ...(dotted ? [at(disc([0, 0], 1.6), index)] : []),
    ]
  })
  const rings = oneOf([[99.5], [79], [99.5, 79]])
  return pathOf(
    [...paired(...half), ...rings.map((radius) => disc([0, 0], radius, 24))],
    rings.map((radius) => disc([0, 0], radius - 1.5, 24)),
  )
}

/** Every sigil is the same in a mirror and none has lines that cross, so no seed can draw a swastika, a star or a cross. */
export function drawSigil({ seed, family, element }: SigilDesign): Sigil {
  const { ink, glow } = ELEMENTS[element]
  return {
    mask: maskOf(family, chanceFrom(seed)),
    border: borderOf(element, chanceFrom(`${seed} border`)),
    ink,
    glow,
  }
}

/** A sigil as an SVG picture, in its own colour or in one ink. */
export const sigilSvg = ({ mask, border, ink }: Sigil, colour = ink): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIGIL_SIDE} ${SIGIL_SIDE}"><path fill="${colour}" d="${border}${mask}"/></svg>`
