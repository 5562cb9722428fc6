import { clamp } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import {
  generateLandscape,
  LANDS,
  type LandId,
  type Landscape,
  type Plan,
  type Relief,
  type River,
} from '@shared/world/terrain'
import { polygonsPath } from '../canvas'
import { LOOKS, TINTS, type Look, type Tint } from './land-looks'
import { paintLandmarks } from './landmarks'
import { agePaper, paintCoast, paintCompass } from './parchment'
import { PARCHMENT, wash, type Pen } from './pen'

function tintLand(pen: Pen, { relief, coverAt }: Landscape, { tints }: Look): void {
  const [columns, rows] = [Math.ceil(relief.columns / 3), Math.ceil(relief.rows / 3)]
  const step = relief.cell * 3
  wash(pen, columns, rows, (x, y) => {
    const cover = coverAt([(x + 0.5) * step, (rows - y - 0.5) * step])
    return tints?.[cover] ?? TINTS[cover]
  })
}

function tintByHeight(pen: Pen, { columns, rows, heights }: Relief, tints: Tint[]): void {
  wash(pen, columns, rows, (x, y) => {
    const place = clamp(heights[(rows - 1 - y) * columns + x] ?? 0, 0, 0.999) * (tints.length - 1)
    const [low, high] = tints.slice(Math.floor(place)) as [Tint, Tint]
    return low.map((part, at) => part + ((high[at] as number) - part) * (place % 1)) as Tint
  })
}

/** Faint strokes, each narrower than the last, so that the green deepens towards the water. */
function paintBanks({ context, place }: Pen, coast: Path2D, rivers: River[], colour: string): void {
  const waterside = new Path2D(coast)
  for (const river of rivers)
    river.forEach(({ at }, index) => waterside[index === 0 ? 'moveTo' : 'lineTo'](...place(at)))
  context.strokeStyle = `${colour}22`
  for (const width of [24, 15, 8]) {
    context.lineWidth = width
    context.stroke(waterside)
  }
}

/** Lights the slopes from the north-west. */
function shadeSlopes(pen: Pen, { columns, rows, heights }: Relief, strength: number): void {
  const heightAt = (x: number, y: number): number =>
    heights[clamp(rows - 1 - y, 0, rows - 1) * columns + clamp(x, 0, columns - 1)] ?? 0
  wash(pen, columns, rows, (x, y) => {
    const light = (heightAt(x + 1, y + 1) - heightAt(x - 1, y - 1)) * strength
    return light > 0 ? [255, 250, 226, Math.min(90, light)] : [84, 62, 40, Math.min(64, -light)]
  })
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
function openWater({ coverAt }: Landscape, { width, height }: Plan): Point | undefined {
  const room = Math.max(width, height) * 0.04
  const across = [0.08, 0.92, 0.2, 0.8, 0.35, 0.65]
  const around = [-room, 0, room]
  return across
    .flatMap((x) => [0.11, 0.87, 0.42, 0.6].map((y): Point => [x * width, y * height]))
    .find(([x, y]) => around.every((dx) => around.every((dy) => coverAt([x + dx, y + dy]) === 'water')))
}

export const landPainter =
  (id: LandId) =>
  (pen: Pen, plan: Plan): void => {
    const { context } = pen
    const look = LOOKS[id]
    const landscape = generateLandscape(plan, LANDS[id])
    const coast = polygonsPath(landscape.land, pen.place)
    paintCoast(pen, coast, look.waters)
    context.save()
    context.clip(coast, 'evenodd')
    tintLand(pen, landscape, look)
    if (look.byHeight) tintByHeight(pen, landscape.relief, look.byHeight)
    if (look.banks) paintBanks(pen, coast, landscape.rivers, look.banks)
    if (look.shading) shadeSlopes(pen, landscape.relief, look.shading)
    paintRivers(pen, landscape.rivers)
    context.restore()
    context.strokeStyle = PARCHMENT.line
    context.lineWidth = look.shoreline ?? 0.9
    context.stroke(coast)
    paintLandmarks(pen, landscape.landmarks)

    const compass = openWater(landscape, plan)
    if (compass) paintCompass(pen, ...pen.place(compass))
    agePaper(pen, plan.seed)
  }
