import type { CampaignMap, Point } from '@shared/campaign'
import { boundsOfPoints } from '@shared/base/geometry'

const MARGIN = 0.05

/** A map large enough for these points. It starts at 0, 0 unless they lie below or far beyond that. */
export function frameAround(points: Point[]): Pick<CampaignMap, 'width' | 'height' | 'origin'> {
  const [minX, minY, maxX, maxY] = boundsOfPoints(points)
  const extent = Math.max(maxX - minX, maxY - minY) || Math.max(Math.abs(maxX), Math.abs(maxY)) || 100
  // A power of two, so that moving the points by a multiple of it rounds as little as can be.
  const step = 2 ** Math.ceil(Math.log2(extent * MARGIN))
  const up = (high: number): number => Math.ceil(high / step + 0.5) * step
  const down = (low: number): number => -up(-low)
  const fromZero = [minX, minY].every((low) => low >= 0 && low <= extent * 2)
  const origin: Point = fromZero ? [0, 0] : [down(minX), down(minY)]
  return { width: up(maxX) - origin[0], height: up(maxY) - origin[1], ...(!fromZero && { origin }) }
}
