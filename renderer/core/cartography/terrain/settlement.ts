import { contours } from 'd3-contour'
import { clamp, range } from 'es-toolkit'
import type { Point, Polygons, Terrain } from '@shared/campaign'
import type { Rgb } from '@shared/base/colour'
import { fixedFractions, seeded } from '@shared/base/dice'
import { bearing, between, distance, stepFrom, type Ring } from '@shared/base/geometry'
import {
  fractal,
  layOut,
  leftOf,
  longestEdge,
  middleOf,
  stretchesOf,
  type GroundCover,
  type Landmark,
  type Layout,
  type Plan,
  type SettlementKind,
} from '@shared/world/terrain'
import { circlePath, polygonsPath } from '../canvas'
import { FEATURES } from './features'
import { paintLandmarks, paintSymbol } from './landmarks'
import { agePaper, paintCompass } from './parchment'
import { PARCHMENT, wash, type Pen } from './pen'

type Context = Pen['context']
type Fractions = (index: number) => number

const [MOSS, DUST, FROST]: [Rgb, Rgb, Rgb] = [
  [104, 132, 84],
  [168, 124, 76],
  [140, 164, 184],
]
/** The colour of open ground, the tufts that are strewn over it, and the tint of its hollows. */
type Ground = [colour: string, tufts: GroundCover, hollows: Rgb]
const MEADOW: Ground = ['#d3d2a0', 'plains', MOSS]
const GROUNDS: Partial<Record<Terrain, Ground>> = {
  forest: ['#c3c794', 'plains', MOSS],
  marsh: ['#b9c197', 'marsh', MOSS],
  hills: ['#d6cc98', 'grass', MOSS],
  mountains: ['#cfc3a2', 'scrub', DUST],
  desert: ['#ecce92', 'scrub', DUST],
  barren: ['#f4eeda', 'snow', FROST],
}
const TUFTS = 900
/** In the pen's units. */
const SWELL_CELL = 8
const FINE_LINE = 0.5
const CROPS = ['#dfcd88', '#c9c985', '#d8bf8c', '#bcc286', '#e4d49c']
const ROOFS = [
  ['#cf9668', '#a86f4a'],
  ['#c4845c', '#9c6142'],
  ['#d2ab72', '#ab8452'],
  ['#aea58e', '#877f69'],
] as const
const LEAVES = [
  ['#7d945c', '#9cb072'],
  ['#687f52', '#869e66'],
  ['#8e9d5e', '#b0ba7a'],
  ['#74895f', '#93a877'],
] as const
const [STREET, SHADOW, STONE] = ['#efe2bd', '#3a2c1838', '#b9ad94']

const among = <T>(items: readonly T[], share: number): T => items[Math.floor(share * items.length)] as T

function pathOf(points: Point[], closed = true): Path2D {
  const path = new Path2D()
  for (const point of points) path.lineTo(...point)
  if (closed) path.closePath()
  return path
}

function stroke(context: Context, path: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour
  context.lineWidth = width
  context.stroke(path)
}

function fill(context: Context, path: Path2D, colour: string): void {
  context.fillStyle = colour
  context.fill(path)
}

function paintFields(context: Context, fields: Ring[], ink: number, pick: Fractions): void {
  fields.forEach((field, index) => {
    const [outline, edge] = [pathOf(field), longestEdge(field)]
    fill(context, outline, among(CROPS, pick(index)))
    const furrows = new Path2D()
    for (
      let gap = ink * 3.5, rest = leftOf(field, edge, gap);
      rest.length > 2;
      rest = leftOf(field, edge, (gap += ink * 3.5))
    ) {
      const [from, to] = rest.filter((corner) => !field.includes(corner))
      if (from && to) furrows.addPath(pathOf([from, to], false))
    }
    stroke(context, furrows, '#7c683038', ink * 0.6)
    stroke(context, outline, '#7f8452', ink * 0.8)
  })
}

function paintWays(context: Context, layout: Layout, ink: number): void {
  const { kind, roads, square, wards, blocks, waters, piers } = layout
  const paths = [...roads.map((road) => pathOf(road, false)), pathOf(square)]
  for (const path of paths) stroke(context, path, PARCHMENT.shade, kind.roadWidth + ink * 1.3)
  for (const ward of wards) {
    fill(context, pathOf(ward), STREET)
    stroke(context, pathOf(ward), STREET, ink)
  }
  for (const path of paths) stroke(context, path, STREET, kind.roadWidth)
  for (const block of blocks) fill(context, pathOf(block), '#c3c592')

  for (const { outline } of waters) {
    const water = pathOf(outline)
    stroke(context, water, '#d9cfa2', ink * 6)
    fill(context, water, '#9dbcbb')
    context.save()
    context.clip(water)
    stroke(context, water, '#aec8c0', ink * 13)
    stroke(context, water, '#c3d6c6', ink * 5)
    context.restore()
    stroke(context, water, PARCHMENT.line, ink * 0.8)
  }

  context.lineCap = 'butt'
  const bridges = roads.flatMap(stretchesOf).flatMap(([from, to]) => {
    const wet = Array.from({ length: 41 }, (_, step) => between(from, to, step / 40)).filter((at) =>
      waters.some((water) => water !== layout.sea && water.clearance(at) < ink * 4),
    )
    return wet.length > 1 ? [wet] : []
  })
  for (const [colour, wider] of [
    [PARCHMENT.line, ink * 2],
    ['#d9c49a', 0],
  ] as const) {
    for (const bridge of bridges) stroke(context, pathOf(bridge, false), colour, kind.roadWidth + wider)
    for (const pier of piers) stroke(context, pathOf(pier, false), colour, kind.roadWidth * 0.5 + wider)
  }
  context.lineCap = 'round'
}

function paintHouses(context: Context, houses: Ring[], ink: number, pick: Fractions): void {
  for (const house of houses) fill(context, pathOf(house.map(([x, y]) => [x + 1.1, y - 1.1])), SHADOW)
  houses.forEach((house, index) => {
    const [lit, shade] = among(ROOFS, pick(index))
    const middle = middleOf(house)
    // The ridge runs from north-east to south-west, or as near as it can, so that the shade falls south-east.
    const angle = bearing(...longestEdge(house))
    const ridge = stepFrom(middle, angle, Math.cos(angle - Math.PI / 4) > 0 ? -1 : 1)
    fill(context, pathOf(house), lit)
    fill(context, pathOf(leftOf(house, [middle, ridge])), shade)
    stroke(context, pathOf(house), PARCHMENT.line, ink * 0.65)
  })
}

/** A wall has a tower at each corner, and a pair of them where a road goes through. */
function paintWalls(context: Context, { walls, roads, waters }: Layout): void {
  const gates = new Set(roads.flat())
  const isDry = (at: Point): boolean => waters.every((water) => water.clearance(at) > 0)
  const runs = walls.flatMap(([from, to]) => {
    const length = distance(from, to)
    const [start, end] = [
      gates.has(from) ? between(from, to, 8 / length) : from,
      gates.has(to) ? between(to, from, 8 / length) : to,
    ]
    const parts: Point[][] = [[]]
    for (let step = 0; step <= 30; step++) {
      const at = between(start, end, step / 30)
      if (isDry(at)) parts.at(-1)?.push(at)
      else parts.push([])
    }
    return parts.filter((part) => part.length > 1)
  })
  for (const [colour, width] of [
    [PARCHMENT.line, 4.4],
    [STONE, 2.4],
  ] as const)
    for (const run of runs) stroke(context, pathOf(run, false), colour, width)
  for (const tower of runs.flatMap((run) => [run[0], run.at(-1)] as Point[])) {
    fill(context, circlePath(tower, 4.4), STONE)
    stroke(context, circlePath(tower, 4.4), PARCHMENT.line, 1.1)
  }
}

/** A crown of leaves, scalloped all round. `spin` turns it, so that no two are alike. */
function crownOf(at: Point, radius: number, lobes: number, spin: number): Path2D {
  const [crown, step] = [new Path2D(), (2 * Math.PI) / lobes]
  crown.moveTo(...stepFrom(at, spin, radius * 0.84))
  for (const angle of range(lobes).map((lobe) => spin + lobe * step))
    crown.quadraticCurveTo(
      ...stepFrom(at, angle + step / 2, radius * 1.24),
      ...stepFrom(at, angle + step, radius * 0.84),
    )
  return crown
}

/** Outlines go down before any crown, so that trees that touch merge into one wood. */
function paintTrees(context: Context, trees: Layout['trees'], ink: number, pick: Fractions): void {
  for (const { at, radius } of trees)
    fill(context, circlePath(stepFrom(at, -0.8, radius * 0.45), radius), SHADOW)
  const lobesOf = (radius: number): number => clamp(Math.round(radius / ink / 2) + 3, 6, 11)
  for (const [index, { at, radius }] of trees.entries())
    fill(context, crownOf(at, radius + ink * 0.9, lobesOf(radius), index), '#3f472b')
  trees.forEach(({ at, radius }, index) => {
    const [shade, lit] = among(LEAVES, pick(index))
    fill(context, crownOf(at, radius, lobesOf(radius), index), shade)
    fill(context, crownOf(stepFrom(at, 2.3, radius * 0.2), radius * 0.68, lobesOf(radius) - 1, -index), lit)
  })
}

/** Gentle rises in the open ground, pale on their tops and ringed with contours. */
function paintSwells(pen: Pen, seed: string, hollows: Rgb): void {
  const [columns, rows] = [Math.ceil(pen.width / SWELL_CELL), Math.ceil(pen.height / SWELL_CELL)]
  const noise = fractal(seeded(`${seed}/swells`), 1 / 62, 3)
  const heights = range(columns * rows).map((at) => noise(at % columns, Math.floor(at / columns)))
  wash(pen, columns, rows, (x, y) => {
    const height = heights[y * columns + x] ?? 0
    return height > 0 ? [248, 236, 192, 220 * height] : [...hollows, -150 * height]
  })
  pen.context.strokeStyle = '#6d5f3638'
  pen.context.lineWidth = 0.6
  // The grid is stretched past the edges, where each contour closes.
  const place = ([x, y]: Point): Point => [(x - 1) * SWELL_CELL * 1.03, (y - 1) * SWELL_CELL * 1.03]
  for (const level of range(-5, 6))
    pen.context.stroke(
      polygonsPath(
        contours()
          .size([columns, rows])
          .contour(heights, level / 8).coordinates as Polygons,
        place,
      ),
    )
}

export const settlementPainter =
  (kind: SettlementKind) =>
  (pen: Pen, plan: Plan): void => {
    const { context, width, height } = pen
    const layout = layOut(plan, kind)
    const pick = fixedFractions(plan.seed)
    /** The metres in one of the pen's units. */
    const ink = kind.metresAcross / 1000
    const [colour, ground, hollows] = GROUNDS[layout.ground] ?? MEADOW
    context.fillStyle = colour
    context.fillRect(0, 0, width, height)
    paintSwells(pen, plan.seed, hollows)
    const tufts = range(0, TUFTS * 3, 3).map((index): Landmark => ({
      ground,
      at: [pick(index) * plan.width, pick(index + 1) * plan.height],
      variation: pick(index + 2),
    }))
    paintLandmarks(pen, tufts)

    context.save()
    context.translate(0, height)
    context.scale(1 / ink, -1 / ink)
    paintFields(context, layout.fields, ink, pick)
    paintWays(context, layout, ink)
    paintTrees(context, layout.trees, ink, pick)
    paintHouses(context, layout.houses, ink, pick)
    paintWalls(context, layout)
    for (const { kind: feature, at, angle } of layout.features) {
      context.save()
      context.translate(...at)
      context.rotate(angle)
      // Walls have a true thickness, but outlines weigh the same at any scale.
      paintSymbol(
        context,
        FEATURES[feature].map(({ weight = 1, ...rest }) => ({
          ...rest,
          weight: weight < FINE_LINE ? weight * ink * 1.9 : weight,
        })),
      )
      context.restore()
    }
    context.restore()

    paintCompass(pen, width - 56, height - 56)
    agePaper(pen, plan.seed)
  }
