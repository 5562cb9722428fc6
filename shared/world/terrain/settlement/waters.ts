import { range } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { fraction, type Random } from '@shared/base/dice'
import { stepFrom, type Ring } from '@shared/base/geometry'
import { fractal } from '../relief'
import type { Plan } from '../style'
import type { Edge } from './convex'
import type { SettlementKind } from './kinds'

/** A bank runs so many hundredths of the map's width to each side of the centre. */
const BANK_STEPS = 80

/** A river or the sea. */
interface Water {
  outline: Ring
  /** How far a point is from it; below 0 within it. */
  clearance(at: Point): number
}

export interface Waters {
  /** The direction from the centre to the water, or any if there is none. */
  heading: number
  waters: Water[]
  sea?: Water
  piers: Edge[]
}

export const isDry = ({ waters }: Waters, at: Point, by: number): boolean =>
  waters.every((water) => water.clearance(at) > by)

/** A winding band of water that lies from `near` to `near + width` away from a centre, in one direction. */
function waterBeside(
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
    range(-BANK_STEPS, BANK_STEPS + 1).map((step) => {
      const aside = (step * span) / 100
      return stepFrom(stepFrom(centre, angle + Math.PI / 2, aside), angle, bank(aside) + beyond)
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

/** The sea, for a place that lies on a shore, and otherwise most often a river. */
export function watersAround(
  centre: Point,
  kind: SettlementKind,
  { shore, ground, icon }: NonNullable<Plan['setting']>,
  random: Random,
): Waters {
  const span = kind.metresAcross
  if (shore !== null) {
    const sea = waterBeside(centre, shore, Math.max(45, span * 0.18), span, span, random)
    const piers = (kind.base ? [-3, 0, 3] : []).map((aside): Edge => {
      const foot = sea.outline[BANK_STEPS + aside] ?? centre
      return [stepFrom(foot, shore, -4), stepFrom(foot, shore, span * (0.03 + 0.015 * fraction(random)))]
    })
    return { heading: shore, waters: [sea], sea, piers }
  }
  const heading = fraction(random) * 2 * Math.PI
  const hasRiver = icon === 'bridge' || icon === 'mill' || (ground !== 'desert' && fraction(random) < 0.7)
  const river = waterBeside(centre, heading, kind.plot * 1.1 + span * 0.02, kind.riverWidth, span, random)
  return { heading, waters: hasRiver ? [river] : [], piers: [] }
}
