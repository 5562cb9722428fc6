import { range } from 'es-toolkit'
import type { Point, Terrain } from '@shared/campaign'
import { fixedFractions } from '@shared/base/dice'
import { bearing, between, distance, stepFrom, type Ring } from '@shared/base/geometry'
import {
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
import { circlePath } from '../canvas'
import { FEATURES } from './features'
import { paintLandmarks, paintSymbol } from './landmarks'
import { agePaper, paintCompass } from './parchment'
import { PARCHMENT, type Pen } from './pen'

type Context = Pen['context']
type Fractions = (index: number) => number

/** The colour of open ground, and the tufts that are strewn over it. */
const MEADOW = ['#d3d2a0', 'plains'] as const
const GROUNDS: Partial<Record<Terrain, [string, GroundCover]>> = {
  forest: ['#c3c794', 'plains'],
  marsh: ['#b9c197', 'marsh'],
  hills: ['#d6cc98', 'grass'],
  mountains: ['#cfc3a2', 'scrub'],
  desert: ['#ecce92', 'scrub'],
  barren: ['#f4eeda', 'snow'],
}
const TUFTS = 900
const FINE_LINE = 0.5
const CROPS = ['#dfcd88', '#c9c985', '#d8bf8c', '#bcc286', '#e4d49c']
const ROOFS = [
  ['#cf9668', '#a86f4a'],
  ['#c4845c', '#9c6142'],
  ['#d2ab72', '#ab8452'],
  ['#aea58e', '#877f69'],
] as const
const LEAVES = ['#93a56c', '#819863', '#a3b076']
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

/** Outlines go down before any crown, so that trees that touch merge into one wood. */
function paintTrees(context: Context, trees: Layout['trees'], ink: number, pick: Fractions): void {
  for (const { at, radius } of trees)
    fill(context, circlePath(stepFrom(at, -0.8, radius * 0.4), radius), SHADOW)
  for (const { at, radius } of trees) fill(context, circlePath(at, radius + ink * 0.6), '#4f5433')
  trees.forEach(({ at, radius }, index) => {
    fill(context, circlePath(at, radius), among(LEAVES, pick(index)))
    fill(context, circlePath(stepFrom(at, 2.3, radius * 0.28), radius * 0.55), '#e6ecb033')
  })
}

export const settlementPainter =
  (kind: SettlementKind) =>
  (pen: Pen, plan: Plan): void => {
    const { context, width, height } = pen
    const layout = layOut(plan, kind)
    const pick = fixedFractions(plan.seed)
    /** The metres in one of the pen's units. */
    const ink = kind.metresAcross / 1000
    const [colour, ground] = GROUNDS[layout.ground] ?? MEADOW
    context.fillStyle = colour
    context.fillRect(0, 0, width, height)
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
