import type { Point } from '@shared/campaign'
import {
  generateLandscape,
  coverAt,
  type GroundCover,
  type Plan,
  type Relief,
  type River,
} from '@shared/world/terrain'
import { polygonsPath } from '../canvas'
import { paintLandmarks } from './landmarks'
import { agePaper, paintCoast, paintCompass } from './parchment'
import { PARCHMENT, wash, type Pen } from './pen'

const TINTS: Record<GroundCover, [number, number, number, number]> = {
  water: [190, 190, 140, 30],
  marsh: [118, 150, 128, 84],
  plains: [196, 194, 124, 44],
  forest: [120, 142, 90, 96],
  hills: [186, 156, 100, 60],
  mountains: [150, 130, 104, 88],
}

function tintLand(pen: Pen, relief: Relief): void {
  const [columns, rows] = [Math.ceil(relief.columns / 3), Math.ceil(relief.rows / 3)]
  const step = relief.cell * 3
  wash(pen, columns, rows, (x, y) => TINTS[coverAt(relief, [(x + 0.5) * step, (rows - y - 0.5) * step])])
}

function paintRivers({ context, place }: Pen, rivers: River[]): void {
  const between = (a: Point, b: Point): Point => place([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2])
  for (const [colour, narrower] of [
    [PARCHMENT.seaLine, 0],
    ['#c3d3c6', 0.9],
  ] as const) {
    context.strokeStyle = colour
    for (const river of rivers) {
      river.forEach(({ at, flow }, index) => {
        const weight = Math.min(3.6, 0.25 + 0.68 * Math.sqrt(flow)) - narrower
        if (weight <= 0) return
        context.lineWidth = weight
        context.beginPath()
        context.moveTo(...between(river[index - 1]?.at ?? at, at))
        context.quadraticCurveTo(...place(at), ...between(at, river[index + 1]?.at ?? at))
        context.stroke()
      })
    }
  }
}

/** A stretch of sea with room for a compass, as near a corner as there is one. */
function openWater(relief: Relief, { width, height }: Plan): Point | undefined {
  const room = Math.max(width, height) * 0.04
  const across = [0.08, 0.92, 0.2, 0.8, 0.35, 0.65]
  const around = [-room, 0, room]
  return across
    .flatMap((x) => [0.11, 0.87, 0.42, 0.6].map((y): Point => [x * width, y * height]))
    .find(([x, y]) =>
      around.every((dx) => around.every((dy) => coverAt(relief, [x + dx, y + dy]) === 'water')),
    )
}

export function paintLand(pen: Pen, plan: Plan): void {
  const { context } = pen
  const { relief, land, rivers, landmarks } = generateLandscape(plan.seed, plan.width, plan.height)
  const coast = polygonsPath(land, pen.place)
  paintCoast(pen, coast)
  context.save()
  context.clip(coast, 'evenodd')
  tintLand(pen, relief)
  paintRivers(pen, rivers)
  context.restore()
  context.strokeStyle = PARCHMENT.line
  context.lineWidth = 0.9
  context.stroke(coast)
  paintLandmarks(pen, landmarks)

  const atSea = openWater(relief, plan)
  if (atSea) paintCompass(pen, ...pen.place(atSea))
  agePaper(pen, plan.seed)
}
