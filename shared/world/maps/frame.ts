import { clamp } from 'es-toolkit'
import type { CampaignMap, Point } from '@shared/campaign'
import type { Bounds } from '@shared/base/geometry'

/** A part of a map, laid over a grid of pixels whose origin is at the top left. */
export interface Frame {
  extent: Bounds
  width: number
  height: number
}

/** The way that each arrow key points on a map, whose y runs up. */
export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
}

export const extentOf = ({ width, height }: CampaignMap): Bounds => [0, 0, width, height]

export const unitsPerPixel = ({ extent, width }: Frame): number => (extent[2] - extent[0]) / width

// These two index their lists, since destructuring one is slow until it is compiled, and slow to compile.
export const toPixel = ({ extent, width, height }: Frame, at: Point): Point => [
  ((at[0] - extent[0]) / (extent[2] - extent[0])) * width,
  ((extent[3] - at[1]) / (extent[3] - extent[1])) * height,
]

export const fromPixel = ({ extent, width, height }: Frame, pixel: Point): Point => [
  extent[0] + (pixel[0] / width) * (extent[2] - extent[0]),
  extent[3] - (pixel[1] / height) * (extent[3] - extent[1]),
]

/** The frame whose longer side has this many pixels. */
export function frameOf(extent: Bounds, longSide: number): Frame {
  const [across, up] = [extent[2] - extent[0], extent[3] - extent[1]]
  const pixels = (units: number): number => Math.max(1, Math.round((units / Math.max(across, up)) * longSide))
  return { extent, width: pixels(across), height: pixels(up) }
}

export const overlaps = (a: Bounds, b: Bounds): boolean =>
  a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3]

export const widen = ([left, bottom, right, top]: Bounds, margin: number): Bounds => [
  left - margin,
  bottom - margin,
  right + margin,
  top + margin,
]

/** A window of the given size about a point, slid and if need be shrunk to stay on the map. */
export function windowOn(map: CampaignMap, [x, y]: Point, width: number, height: number): Bounds {
  const fit = Math.min(1, map.width / width, map.height / height)
  const start = (middle: number, length: number, limit: number): number =>
    clamp(middle - length / 2, 0, limit - length)
  const [left, bottom] = [start(x, width * fit, map.width), start(y, height * fit, map.height)]
  return [left, bottom, left + width * fit, bottom + height * fit]
}
