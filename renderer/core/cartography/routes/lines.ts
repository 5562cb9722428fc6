import { clamp } from 'es-toolkit'
import { overlaps, routesWithin, toPixel, unitsPerPixel, widen, type Frame } from '@shared/world/maps'
import type { CampaignMap, Point, Route, RouteKind } from '@shared/campaign'
import { bearing, boundsOfPoints, ruled, stepFrom } from '@shared/base/geometry'
import { byIdentity } from '@shared/base/memo'
import { courseOf, type Side } from '@shared/world/veil'
import { createCanvas } from '../canvas'

/** One stroke along a line. Its width and dashes are in pixels, at the usual size and zoom. */
type Coat = [colour: string, width: number, dashes?: number[]]

const glow = (rgb: string, core: string): Coat[] => [
  [`rgb(${rgb} / 9%)`, 17],
  [`rgb(${rgb} / 15%)`, 10.5],
  [`rgb(${rgb} / 32%)`, 6],
  [`rgb(${rgb} / 90%)`, 2.8],
  [core, 1.1],
  [core, 3.4, [0, 34]],
]

/** The kinds are painted in this order, over the rivers. */
const COATS = {
  material: {
    border: [
      ['rgb(158 52 60 / 20%)', 7],
      ['#7c2a31', 1.4, [8, 4.5, 0, 4.5]],
    ],
    'sea route': [
      ['rgb(255 255 255 / 55%)', 4.6, [0, 8]],
      ['#27566a', 2.6, [0, 8]],
    ],
    path: [
      ['rgb(248 239 214 / 60%)', 3.8],
      ['#5a4027', 1.5, [4, 4.5]],
    ],
    road: [
      ['#54402a', 4.4],
      ['#efd9a4', 2.4],
    ],
    'ley line': glow('128 72 214', '#fdf6ff'),
  },
  spirit: {
    border: [
      ['rgb(255 140 190 / 18%)', 7],
      ['#f5a9c9', 1.3, [8, 4.5, 0, 4.5]],
    ],
    'sea route': [['#8fd0f5', 2.4, [0, 9]]],
    path: [
      ['rgb(10 10 36 / 55%)', 4.2],
      ['#dfe9ff', 2, [0, 5.5]],
    ],
    road: [
      ['rgb(10 10 36 / 70%)', 5],
      ['#aebde6', 2.2],
    ],
    'ley line': glow('96 240 214', '#ffffff'),
  },
} satisfies Record<Side, Partial<Record<RouteKind, Coat[]>>>

const RIVERS = {
  material: { water: '#9cc0c4', bank: '#46707c' },
  spirit: { water: '#27508f', bank: '#8fd0f5' },
}
/** A river's breadth in pixels, at the usual size and zoom. */
const [SOURCE, MOUTH] = [0.3, 5]
/** Half the broadest coat of the largest line, nearest in. */
const OVERHANG = 150

export const rulerOf = byIdentity((route: Route) => ruled(courseOf(route)))

/** Lines and their lettering grow as the view closes in, but more slowly than the map. */
export const zoomWeight = ({ width, height }: CampaignMap, page: Frame): number =>
  clamp(Math.sqrt(Math.max(width, height) / unitsPerPixel(page) / 1000), 0.55, 2)

/** One face of a map, with the lines to paint on it. */
export interface LinedFace {
  map: CampaignMap
  side: Side
  routes: Route[]
}

/** An unbroken part of a line that is in view. */
interface Stretch {
  route: Route
  pixels: Point[]
  /** The place of its first point in the whole course. */
  first: number
}

function stretchesOf(route: Route, page: Frame): Stretch[] {
  const [course, seen] = [courseOf(route), widen(page.extent, OVERHANG * unitsPerPixel(page))]
  const stretches: Stretch[] = []
  let open: Stretch | undefined
  for (let first = 0; first < course.length - 1; first++) {
    const [from, to] = [course[first] as Point, course[first + 1] as Point]
    if (!overlaps(boundsOfPoints([from, to]), seen)) open = undefined
    else {
      if (!open) stretches.push((open = { route, first, pixels: [toPixel(page, from)] }))
      open.pixels.push(toPixel(page, to))
    }
  }
  return stretches
}

function pathThrough(pixels: Point[]): Path2D {
  const path = new Path2D()
  for (const [x, y] of pixels) path.lineTo(x, y)
  return path
}

function banksOf({ route, pixels, first }: Stretch, weight: number): Path2D {
  const { distances, length } = rulerOf(route)
  const bank = (hand: number): Point[] =>
    pixels.map((pixel, at) => {
      const breadth = SOURCE + ((MOUTH - SOURCE) * (distances[first + at] as number)) / length
      const heading = bearing(pixels[at - 1] ?? pixel, pixels[at + 1] ?? pixel)
      return stepFrom(pixel, heading + (hand * Math.PI) / 2, (breadth * route.size * weight) / 2)
    })
  return pathThrough([...bank(1).reverse(), ...bank(-1)])
}

/** Paints one face's lines, without their names. Each coat goes on all of a kind in turn, so that junctions join. */
export function paintRoutes(
  { map, side, routes }: LinedFace,
  frame: Frame,
  density: number,
): OffscreenCanvas {
  const page = { extent: frame.extent, width: frame.width / density, height: frame.height / density }
  const [weight, perPixel] = [zoomWeight(map, page), unitsPerPixel(page)]
  const seen = routesWithin(routes, widen(page.extent, OVERHANG * perPixel))
  const stretchesOfKind = (wanted: string): Stretch[] =>
    seen.filter(({ kind }) => kind === wanted).flatMap((route) => stretchesOf(route, page))

  const context = createCanvas(frame.width, frame.height)
  context.scale(density, density)
  const rivers = stretchesOfKind('river').map((stretch) => banksOf(stretch, weight))
  context.strokeStyle = RIVERS[side].bank
  context.fillStyle = RIVERS[side].water
  context.lineWidth = 1.3 * Math.sqrt(weight)
  for (const banks of rivers) context.stroke(banks)
  for (const banks of rivers) context.fill(banks)

  for (const [kind, coats] of Object.entries<Coat[]>(COATS[side])) {
    const stretches = stretchesOfKind(kind).map((each) => ({ ...each, path: pathThrough(each.pixels) }))
    for (const [colour, width, dashes = []] of coats) {
      context.strokeStyle = colour
      for (const { route, first, path } of stretches) {
        context.lineWidth = width * route.size * weight
        context.setLineDash(dashes.map((length) => length * route.size * weight))
        // Dashes are counted from the start of the line, so that they keep still as the view moves.
        context.lineDashOffset = (rulerOf(route).distances[first] as number) / perPixel
        context.stroke(path)
      }
    }
  }
  return context.canvas
}
