import { clamp } from 'es-toolkit'
import type { CampaignMap, Point } from '@shared/campaign'
import { boundsOfPoints, type Bounds } from '@shared/base/geometry'

type Size = Pick<CampaignMap, 'width' | 'height'>

/** Pixels kept clear round the outermost pins: for their names, the tools on the left and the legend below. */
const MARGINS = { left: 108, right: 56, bottom: 88, top: 56 }

/** Centres a view of so many map units on a box, but shows past the map's edge only as far as the box needs. */
export function centerOn([left, bottom, right, top]: Bounds, map: Size, [across, down]: Point): Point {
  function middle(low: number, high: number, length: number, seen: number): number {
    const inset = Math.min(seen, length) / 2
    return clamp(clamp((low + high) / 2, inset, length - inset), high - seen / 2, low + seen / 2)
  }
  return [middle(left, right, map.width, across), middle(bottom, top, map.height, down)]
}

/** Fills as much of the stage with the map as it can while every pin shows. A map with no pins shows whole. */
export function initialView(
  { width, height }: Size,
  pins: Point[],
  [across, down]: Point,
): { center: Point; resolution: number } {
  if (pins.length === 0)
    return { center: [width / 2, height / 2], resolution: Math.max(width / across, height / down) }

  // A crop can leave pins far off the picture.
  const [left, bottom, right, top] = boundsOfPoints(
    pins.map(([x, y]): Point => [clamp(x, 0, width), clamp(y, 0, height)]),
  )
  const resolution = Math.max(
    Math.min(width / across, height / down),
    (right - left) / Math.max(across / 2, across - MARGINS.left - MARGINS.right),
    (top - bottom) / Math.max(down / 2, down - MARGINS.bottom - MARGINS.top),
  )
  const padded: Bounds = [
    left - MARGINS.left * resolution,
    bottom - MARGINS.bottom * resolution,
    right + MARGINS.right * resolution,
    top + MARGINS.top * resolution,
  ]
  return { center: centerOn(padded, { width, height }, [across * resolution, down * resolution]), resolution }
}
