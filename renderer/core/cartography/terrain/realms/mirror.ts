import { contours } from 'd3-contour'
import { range } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { distance } from '@shared/base/geometry'
import { anywhere, SHEET, somewhereIn } from '@shared/world/terrain'
import { circlePath } from '../../canvas'
import { hsl, outline, realmPainter, through, type Brush } from './brush'

const ABYSS = '#03171f'
const PEARL = '#bfe8dc'

/** The net of light that ripples throw on the bottom. */
function paintRipples(brush: Brush, light: Point): void {
  const cell = 5
  const [columns, rows] = [SHEET.width / cell, SHEET.height / cell]
  const { noise } = brush.chance
  const shine = brush.rays(
    { at: light, radius: 760 },
    hsl(160, 90, 90, 0.5),
    hsl(170, 90, 80, 0.1),
    hsl(180, 90, 80, 0),
  )
  for (const layer of [0, 50]) {
    const heights = range(columns * rows).map((at) => noise((at % columns) / 17 + layer, at / columns / 9))
    for (const ring of contours().size([columns, rows]).contour(heights, 0).coordinates.flat())
      brush.stroke(through(ring.map(([x = 0, y = 0]) => [x * cell, y * cell])), shine, 0.7)
  }
}

function paintKelp(brush: Brush, x: number, height: number, colour: string): void {
  const { noise, within } = brush.chance
  const stem = range(0, height, 7).map((up): Point => [x + (up / 9) * noise(up / 130, x), SHEET.height - up])
  brush.stroke(through(stem), colour, 1.3)
  stem.forEach((at, index) =>
    brush.at(
      at,
      within(0.7, 1.2),
      () => brush.fill('M0 0C-5-7 2-12-1-22C7-13 3-7 0 0', colour),
      (index % 2 ? 1 : -1) * within(0.3, 0.8),
    ),
  )
}

function paintLife(brush: Brush): void {
  const { chance } = brush
  const { within } = chance
  const whale =
    'M-60 0C-58-15-25-19 5-12C25-8 40-3 52-3Q58-14 70-15Q64-6 63-1Q66 5 69 12Q58 10 52 2C35 5 20 12-8 14Q-4 24 4 30Q-14 27-22 14C-45 13-61 9-60 0'
  brush.at(
    anywhere(chance, 190),
    within(1.7, 2.3),
    () => brush.fill(whale, hsl(200, 80, 7, 0.27)),
    within(-0.5, 0.5),
  )
  for (const at of range(6).map(() => anywhere(chance, 70))) {
    const heading = chance.pick([0, Math.PI]) + within(-0.4, 0.4)
    const colour = chance.pick([hsl(165, 60, 86, 0.75), hsl(34, 90, 70, 0.8)])
    for (const fish of range(22).map(() => somewhereIn(chance, { at, radius: 46 }, 0.4)))
      brush.at(
        fish,
        within(0.45, 0.9),
        () => brush.fill('M5 0Q0-3-4-.4L-7-2.2V2.2L-4 .4Q0 3 5 0', colour),
        heading + (fish[0] - at[0]) / 90,
      )
  }
  for (const [x, y] of range(14).map(() => anywhere(chance)))
    for (const step of range(8))
      brush.stroke(
        circlePath([x + within(-4, 4), y - step * within(8, 11)], 0.5 + step * within(0.1, 0.35)),
        hsl(170, 70, 88, 0.55),
        0.4,
      )
  for (const [colour, count] of [
    [hsl(172, 60, 17, 0.8), 60],
    [ABYSS, 44],
  ] as const)
    for (const x of range(count).map(() => within(0, SHEET.width)))
      paintKelp(brush, x, (22 + 230 * Math.abs(x / 500 - 1) ** 4) * within(0.5, 1.2), colour)
}

/** Drowns whatever is on the sheet already. */
export const paintMirror = realmPainter((brush) => {
  const { chance, context } = brush
  const light: Point = [chance.within(300, 700), 60]
  const green = chance.within(-14, 14)
  context.globalCompositeOperation = 'multiply'
  brush.wash((at) => {
    const lit = Math.exp(-((distance(at, light) / 620) ** 2)) * (0.9 + 0.3 * brush.cloud(at, 200))
    return [10 + 100 * lit ** 2, 70 + (140 + green) * lit, 118 + (112 - green) * lit, 255]
  })
  context.globalCompositeOperation = 'source-over'
  paintRipples(brush, light)
  for (const aside of range(11).map(() => chance.within(-260, 260))) {
    const [x, width, length] = [light[0] + aside, chance.within(4, 22), chance.within(280, 560)]
    const shaft = outline([
      [x, 0],
      [x + width, 0],
      [x + aside * 0.7 + width * 3, length],
      [x + aside * 0.7, length],
    ])
    brush.fill(shaft, brush.fade([0, 0], [0, length], hsl(155, 90, 86, 0.17), hsl(170, 90, 80, 0)))
  }
  paintLife(brush)
  brush.specks(400, 170)
  // The tarnished frame of a looking glass.
  brush.rule(0, ABYSS, 26)
  brush.rule(13, PEARL, 0.8)
  brush.inCorners(() => {
    brush.fill('M0 0H78Q70 22 46 22Q44 44 22 46Q22 70 0 78Z', ABYSS)
    brush.stroke('M72 13Q63 22 46 22Q44 44 22 46Q22 63 13 72', PEARL, 0.8)
    for (const rib of range(7))
      brush.at([13, 13], 1, () => brush.stroke('M0 0L21-2.7Q27 0 21 2.7Z', PEARL, 0.5), (rib * Math.PI) / 12)
    for (const x of range(20, SHEET.width / 2 + 1, 8)) brush.dot([x, 6.5], 1.3, hsl(165, 35, 70, 0.7))
    for (const y of range(22, SHEET.height / 2 + 1, 8)) brush.dot([6.5, y], 1.3, hsl(165, 35, 70, 0.7))
  })
})
