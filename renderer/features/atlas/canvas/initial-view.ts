import { clamp } from 'es-toolkit'
import type { CampaignMap, Point } from '@shared/campaign'
import { boundsOfPoints } from '@shared/base/geometry'

/** Pixels kept clear round the outermost pins, for their names. */
const MARGIN = 56

/** Fills as much of the stage with the map as it can while every pin shows. A map with no pins shows whole. */
export function initialView(
  { width, height }: Pick<CampaignMap, 'width' | 'height'>,
  pins: Point[],
  [across, down]: Point,
): { center: Point; resolution: number } {
  const [left, bottom, right, top] = pins.length > 0 ? boundsOfPoints(pins) : [0, 0, width, height]
  const whole = Math.max(width / across, height / down)
  const filling = Math.min(width / across, height / down)
  const inside = (pixels: number): number => Math.max(1, pixels - 2 * MARGIN)
  const allPins = Math.max((right - left) / inside(across), (top - bottom) / inside(down))
  const resolution = Math.min(whole, Math.max(filling, allPins))

  function middle(wanted: number, length: number, pixels: number): number {
    const half = Math.min(length, pixels * resolution) / 2
    return clamp(wanted, half, length - half)
  }
  return {
    center: [middle((left + right) / 2, width, across), middle((bottom + top) / 2, height, down)],
    resolution,
  }
}
