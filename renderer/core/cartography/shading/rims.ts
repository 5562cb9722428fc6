import { clamp } from 'es-toolkit'
import type { Frame } from '@shared/world/maps'

/** The widest and narrowest that a rim is, in pixels of the page. */
const [WIDEST, NARROWEST] = [16, 3]
/** Rims narrow until they cover about this much of the frame, so that a throng of them hides nothing. */
const MOST_COVERED = 0.3

export interface Rims {
  /** For each pixel, how near it is to a contour: 255 on one, falling to 0 at the width of a rim. */
  nearness: Uint8Array
  /** In pixels of the page. */
  width: number
}

/** The pixels that have one of another level beside, above or below them. */
function contourPixels(levels: Uint16Array, { width, height }: Frame): number[] {
  const found: number[] = []
  for (let row = 1; row < height - 1; row++)
    for (let pixel = row * width + 1, end = pixel + width - 2; pixel < end; pixel++) {
      const level = levels[pixel]
      if (
        level !== levels[pixel + 1] ||
        level !== levels[pixel - 1] ||
        level !== levels[pixel + width] ||
        level !== levels[pixel - width]
      )
        found.push(pixel)
    }
  return found
}

/** The ground beside each contour, which is wherever the level changes. */
export function findRims(levels: Uint16Array, frame: Frame, density: number): Rims {
  const { width, height } = frame
  const nearness = new Uint8Array(levels.length)
  const contour = contourPixels(levels, frame)
  const rim = clamp(Math.round((MOST_COVERED * levels.length) / contour.length / density), NARROWEST, WIDEST)
  const straight = Math.round(255 / (rim * density))
  const slanting = Math.round(straight * Math.SQRT2)

  // The more of its neighbours a pixel is like, the further it is from the true line. That smooths the steps.
  for (const pixel of contour) {
    let alike = 0
    for (let middle = pixel - width; middle <= pixel + width; middle += width)
      for (let at = middle - 1; at <= middle + 1; at++) if (levels[at] === levels[pixel]) alike++
    nearness[pixel] = 255 - straight * Math.max(0, (alike - 4.5) / 3)
  }

  /** Half of a distance transform, forwards (1) or backwards (−1) along a row. */
  function sweep(row: number, way: number): void {
    const back = way * width
    let pixel = row * width + (way > 0 ? 1 : width - 2)
    for (let left = width - 2; left > 0; left--, pixel += way) {
      const behind = pixel - back
      const beside = nearness[pixel - way] as number
      const above = nearness[behind] as number
      // Most of a map is far from any contour.
      if (beside === 0 && above === 0) continue
      const aslant = Math.max(nearness[behind - 1] as number, nearness[behind + 1] as number)
      nearness[pixel] = Math.max(
        nearness[pixel] as number,
        Math.max(beside, above) - straight,
        aslant - slanting,
      )
    }
  }
  if (contour.length > 0) {
    for (let row = 1; row < height; row++) sweep(row, 1)
    for (let row = height - 2; row >= 0; row--) sweep(row, -1)
  }
  return { nearness, width: rim }
}
