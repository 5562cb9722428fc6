import { range } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { fraction, type Random } from '@shared/base/dice'
import type { Ring } from '@shared/base/geometry'
import { fractal } from '../relief'
import { toward } from './convex'

/** A river or the sea. */
export interface Water {
  outline: Ring
  /** How far a point is from it; below 0 within it. */
  clearance(at: Point): number
}

/** A winding band of water that lies from `near` to `near + width` away from a centre, in one direction. */
export function waterBeside(
  centre: Point,
  angle: number,
  near: number,
  width: number,
  span: number,
  random: Random,
): Water {
  const noise = fractal(random, 2.2 / span, 3)
  const phase = fraction(random) * 9
  const bank = (aside: number): number => near + span * 0.09 * (noise(aside, phase) - noise(0, phase))
  const bankLine = (beyond: number): Point[] =>
    range(-80, 81).map((step) => {
      const aside = (step * span) / 100
      return toward(toward(centre, angle + Math.PI / 2, aside), angle, bank(aside) + beyond)
    })
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  return {
    outline: [...bankLine(0), ...bankLine(width).reverse()],
    clearance([x, y]) {
      const [dx, dy] = [x - centre[0], y - centre[1]]
      const past = dx * cos + dy * sin - bank(dy * cos - dx * sin)
      return Math.max(-past, past - width)
    },
  }
}
