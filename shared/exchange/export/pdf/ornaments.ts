import { SIGIL_SIDE, type Sigil } from '@shared/base/sigil'
import { INK } from '../format'
import type { Drawing, Shape } from './layout/content'

const filledPolygon = (...corners: [x: number, y: number][]): Shape => ({
  path: `M${corners.join('L')}Z`,
  fill: INK.rubric,
})

export const hairline = (width: number, stroke = INK.rule): Drawing => ({
  shapes: [{ path: `M0 0H${width}`, stroke, lineWidth: 0.5 }],
  size: { width, height: 0 },
})

/** The tapering rule of a printed bestiary. */
export const taper = (width: number): Drawing => ({
  shapes: [filledPolygon([0, 0], [width, 0.9], [0, 1.8])],
  size: { width, height: 1.8 },
  margin: [0, 4, 0, 4],
})

/** The rule under a title, with a diamond in its middle. */
export function ornament(width: number): Drawing {
  const middle = width / 2
  return {
    shapes: [
      filledPolygon([0, 4], [middle - 9, 3.2], [middle - 9, 4.8]),
      filledPolygon([middle, 0], [middle + 4, 4], [middle, 8], [middle - 4, 4]),
      filledPolygon([width, 4], [middle + 9, 3.2], [middle + 9, 4.8]),
    ],
    size: { width, height: 8 },
  }
}

export const sigilDrawing = ({ mask, border, ink }: Sigil, side: number, fill = ink): Drawing => ({
  shapes: [{ path: border + mask, fill }],
  size: { width: side, height: side },
  scale: side / SIGIL_SIDE,
})
