import { range } from 'es-toolkit'
import { shadeOf, type Shade, type Shading } from '@shared/atlas'
import { distance } from '@shared/base/geometry'
import type { Point } from '@shared/campaign'
import { fromPixel, overlaps, widen } from '@shared/world/maps'
import { readPoint } from '@shared/world/veil'
import type { MapScene } from '../scene'
import type { Steps } from '@shared/base/steps'
import { boxAround, type MarkLayout } from './mark-layout'

/** The ground is tried this often, in pixels, to find what has no name: painted cells, bands and open ground. */
const LATTICE = 72
/** There, a figure is not repeated within so many pixels. */
const APART = 520

/** Points that stay put on the map as the frame moves, nearest the middle first. */
function latticeOver(layout: MarkLayout): Point[] {
  const { width, height } = layout.frame
  const [left, top] = layout.pixel([0, 0])
  const middle: Point = [width / 2, height / 2]
  return range(left % LATTICE, width, LATTICE)
    .flatMap((x) => range(top % LATTICE, height, LATTICE).map((y): Point => [x, y]))
    .filter((pixel) => layout.holds(pixel, -LATTICE / 2))
    .sort((a, b) => distance(a, middle) - distance(b, middle))
}

/**
 * Writes figures on the ground, as a chart has soundings: one for each list of `wanted` pixels, at the first
 * with room, and then wherever else one is missing.
 */
export function* writeFigures(
  layout: MarkLayout,
  { campaign, map, side, time, rules }: MapScene,
  shading: Shading,
  wanted: Point[][],
): Steps<void> {
  const written: { figure: string; pixel: Point }[] = []
  const prefix = shading.kind === 'veil' ? 'DC ' : ''
  const inland = widen([...layout.pixel([0, map.height]), ...layout.pixel([map.width, 0])], -LATTICE / 2)
  const shadeAt = (pixel: Point): Shade =>
    shadeOf(readPoint(campaign, map.id, fromPixel(layout.frame, pixel), time, side), shading, rules)

  function write(pixel: Point, apart: number): boolean {
    if (!overlaps(inland, [...pixel, ...pixel])) return false
    const shade = shadeAt(pixel)
    const { figure } = shade
    if (written.some((other) => other.figure === figure && distance(other.pixel, pixel) < apart)) return true
    const sprite = layout.sprites.figure({ ...shade, figure: prefix + figure })
    const box = boxAround(pixel, sprite.width, sprite.height)
    // Across a contour, it could be of either side.
    if ([box[0], box[2]].some((end) => shadeAt([end, pixel[1]]).figure !== figure)) return false
    if (!layout.space.claim([box])) return false
    layout.stamp(sprite, pixel)
    written.push({ figure, pixel })
    return true
  }

  for (const pixels of wanted) {
    yield
    pixels.some((pixel) => write(pixel, 2 * LATTICE))
  }
  for (const pixel of latticeOver(layout)) {
    yield
    write(pixel, APART)
  }
}
