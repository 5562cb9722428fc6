import type { Shade } from '@shared/atlas'
import type { Point } from '@shared/campaign'

const spark = (reach: number): string =>
  `M0 ${-reach}Q0 0 ${reach} 0Q0 0 0 ${reach}Q0 0 ${-reach} 0Q0 0 0 ${-reach}z`
const dot = (radius: number): string => `M${-radius} 0a${radius} ${radius} 0 1 0 0 -0.01z`
function stitch(reach: number): string {
  const [near, far] = [reach - 0.6, reach + 0.6]
  return `M${-far} ${-near}l1.2 -1.2L${far} ${near}l-1.2 1.2zM${near} ${-far}l1.2 1.2L${-near} ${far}l-1.2 -1.2z`
}

/** From the dull end of a scale to the bright. None is a level line, which maps use for water. */
const SIGNS = [stitch(3.6), stitch(2.2), dot(1.7), dot(1.1), spark(3.6), spark(5.5)]

/** Where signs stand in a legend's swatch, about its middle. One alone would read as part of the figure. */
export const SWATCH_SPOTS: Point[] = [
  [-4, 3],
  [4, -3],
]

/** The sign strewn over ground of this shade, so that it reads without colour: an SVG path about 0, 0. */
export const signOf = ({ glow }: Shade): string => SIGNS[Math.round(glow * (SIGNS.length - 1))] as string
