import { contours } from 'd3-contour'
import { range, sortBy } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { bearing, distance, stepFrom } from '@shared/base/geometry'
import {
  anywhere,
  CAVE_CELL,
  CAVE_GRID,
  cavesOf,
  depthAt,
  SHEET,
  somewhereIn,
  type Cavern,
  type Caves,
} from '@shared/world/terrain'
import { hsl, outline, realmPainter, through, type Brush } from './brush'

const INK = '#0b0506'
const BONE = '#d9c3a0'

const ringsAt = (depths: number[], level: number): Point[][] =>
  contours()
    .size(CAVE_GRID)
    .contour(depths, level)
    .coordinates.flat()
    .map((ring) => ring.map(([x = 0, y = 0]): Point => [x * CAVE_CELL, y * CAVE_CELL]))

const pathOf = (rings: Point[][]): Path2D => rings.reduce((path, ring) => outline(ring, path), new Path2D())

const solid = (brush: Brush, path: string, colour: string, shade = ''): void => {
  brush.fill(path, colour)
  if (shade) brush.fill(shade, hsl(350, 50, 6, 0.5))
  brush.stroke(path, INK, 0.45)
}

/** The hue of the light in each kind of cavern, how closely things stand there, and one of them. */
const CAVERNS: Record<Cavern['ground'], { hue: number; gap: number; paint(brush: Brush): void }> = {
  ruins: {
    hue: 38,
    gap: 17,
    paint: (brush) =>
      solid(
        brush,
        brush.chance.pick([
          'M-3 0V-1.5H-2V-13H-3.3V-15H3.3V-13H2V-1.5H3V0Z',
          'M-3 0V-1.5H-2V-8L0-6.5L2-9V-1.5H3V0Z',
          'M-7 0V-12L0-16L7-12V0H4V-7A4 4 0 0 0-4-7V0Z',
        ]),
        BONE,
      ),
  },
  'burial ground': {
    hue: 205,
    gap: 10,
    paint(brush) {
      solid(brush, 'M-2.4 0V-5A2.4 2.4 0 0 1 2.4-5V0Z', '#a9adb4', 'M1 0V-7L2.4-5V0Z')
      brush.stroke('M-1.2-4.5h1.6M-1.2-3h1.6', INK, 0.3)
    },
  },
  forest: {
    hue: 160,
    gap: 11,
    paint(brush) {
      const hue = brush.chance.within(140, 185)
      brush.glow({ at: [0, -7], radius: 11 }, hue, 0.3)
      solid(brush, 'M-1.2 0Q0-3-.7-7H.9Q1.4-3 1.2 0Z', '#d5e6cf')
      solid(brush, 'M-5.5-6Q-4-11 0-11T5.5-6Q0-7.8-5.5-6', hsl(hue, 60, 58))
      brush.stroke('M-2-8.8h.1M1-9.5h.1M3-8h.1', '#effff4', 1)
    },
  },
  hills: {
    hue: 14,
    gap: 12,
    paint: (brush) =>
      solid(
        brush,
        'M-5 0L-3.5-6L-2.3-3L0-14L2-4L3.3-8L5 0Q0 1.6-5 0',
        '#b9825a',
        'M0-14L.3 .8L5 0L3.3-8L2-4Z',
      ),
  },
  mountains: {
    hue: 255,
    gap: 13,
    paint(brush) {
      for (const angle of [-0.6, 0.55, 0])
        brush.at(
          [0, 0],
          angle ? 0.7 : 1,
          () =>
            solid(
              brush,
              'M-1.4 0L-2.2-9L0-13L2.2-9L1.4 0Z',
              hsl(brush.chance.within(240, 285), 55, 78),
              'M0 0V-13L2.2-9L1.4 0Z',
            ),
          angle,
        )
    },
  },
}

function paintRock(brush: Brush, { hollow }: Caves, hue: number): void {
  const { within } = brush.chance
  brush.wash((at) => {
    const light = Math.exp(Math.min(0, depthAt(hollow, at)) / 26) * (1 + 0.5 * brush.cloud(at, 70))
    return [
      15 + (84 - Math.abs(hue - 8)) * light,
      7 + (20 + hue * 0.6) * light,
      10 + (20 - hue * 0.4) * light,
      255,
    ]
  })
  // Courses of stone, each patch lying its own way.
  const courses = new Path2D()
  for (const y of range(0, SHEET.height, 13))
    for (const x of range(0, SHEET.width, 13)) {
      const at: Point = [x + within(-3, 3), y + within(-3, 3)]
      const [depth, angle] = [depthAt(hollow, at), within(0, Math.PI)]
      if (depth > -5 || depth < within(-75, -20)) continue
      for (const aside of [-3, 0, 3]) {
        const middle = stepFrom(at, angle + Math.PI / 2, aside)
        through([stepFrom(middle, angle, -5), stepFrom(middle, angle, 5)], courses)
      }
    }
  brush.stroke(courses, hsl(hue + 12, 45, 46, 0.26), 0.5)
}

function paintFloor(brush: Brush, { hollow, caverns }: Caves, hue: number): void {
  const { chance } = brush
  const walls = ringsAt(hollow, 0)
  const floor = pathOf(walls)
  for (const wall of walls) {
    const hatching = new Path2D()
    wall.forEach((at, index) => {
      const outward = bearing(at, wall[index + 2] ?? at) + Math.PI / 2
      through([at, stepFrom(at, outward + chance.within(-0.2, 0.2), chance.within(4, 11))], hatching)
    })
    brush.stroke(hatching, INK, 0.9)
  }
  brush.fill(floor, hsl(hue + 14, 24, 25))
  brush.inside(floor, () => {
    for (const [level, light] of [
      [7, 29],
      [18, 33],
    ] as const)
      brush.fill(pathOf(ringsAt(hollow, level)), hsl(hue + 18, 22, light))
    for (const { at, radius, ground } of caverns)
      brush.glow({ at, radius: radius * 1.7 }, CAVERNS[ground].hue, 0.36, 58)
    brush.at([1.5, 4], 1, () => brush.stroke(floor, hsl(350, 60, 5, 0.45), 7))
  })
  for (const at of range(3000).map(() => anywhere(chance)))
    if (depthAt(hollow, at) > 2) brush.dot(at, chance.within(0.25, 0.8), hsl(hue, 50, 8, 0.5))
  brush.stroke(floor, INK, 2.6)
  brush.stroke(floor, hsl(hue + 18, 80, 62), 0.9)
}

function paintWater(brush: Brush, { water, lake }: Caves): void {
  const banks = pathOf(ringsAt(water, 0))
  brush.stroke(banks, hsl(200, 30, 6, 0.45), 6)
  brush.fill(banks, '#020308')
  brush.stroke(banks, hsl(190, 40, 72, 0.9), 0.7)
  for (const [index, level] of [3.5, 9, 17].entries())
    brush.stroke(pathOf(ringsAt(water, level)), hsl(200, 50, 62, 0.34 - index * 0.08), 0.45)
  // The whirlpool that all the rivers drain into.
  for (const arm of range(7)) {
    const coil = range(40).map((step) =>
      stepFrom(lake.at, arm * 0.9 + step * 0.14, 2 + (lake.radius * step) / 92),
    )
    brush.stroke(
      through(coil),
      brush.rays({ at: lake.at, radius: lake.radius * 0.46 }, '#020308', '#7fb6c9', '#020308'),
      0.6,
    )
  }
}

function paintCavern(brush: Brush, { hollow, water, tunnels }: Caves, cavern: Cavern): void {
  const { gap, paint } = CAVERNS[cavern.ground]
  const ways = tunnels.flat()
  const spots: Point[] = []
  for (const at of range(150).map(() =>
    somewhereIn(brush.chance, { at: cavern.at, radius: cavern.radius * 1.35 }),
  ))
    if (
      depthAt(hollow, at) > 6 &&
      depthAt(water, at) < -5 &&
      distance(at, cavern.at) > 17 &&
      spots.every((other) => distance(at, other) > gap) &&
      ways.every((other) => distance(at, other) > 8)
    )
      spots.push(at)
  for (const at of sortBy(spots, [([, y]) => y]))
    brush.at(at, brush.chance.within(0.75, 1.3), () => paint(brush))
}

export const paintUnderworld = realmPainter((brush, seed) => {
  const caves = cavesOf(seed)
  const hue = brush.chance.within(-6, 18)
  paintRock(brush, caves, hue)
  paintFloor(brush, caves, hue)
  paintWater(brush, caves)
  for (const cavern of caves.caverns) paintCavern(brush, caves, cavern)
  const bronze = hsl(hue + 18, 52, 46)
  brush.rule(0, INK, 32)
  brush.rule(16, bronze, 0.9)
  brush.rule(3, bronze, 0.6)
  brush.inCorners(() => {
    for (const x of range(20, SHEET.width / 2, 12))
      brush.stroke(`M${x} 13h3v-3.5h3v-3.5v3.5h3v3.5h3`, bronze, 0.7)
    for (const y of range(20, SHEET.height / 2 - 6, 12))
      brush.stroke(`M13 ${y}v3h-3.5v3h-3.5h3.5v3h3.5v3`, bronze, 0.7)
    brush.fill('M9.5 5l4.5 4.5l-4.5 4.5l-4.5-4.5Z', bronze)
  })
})
