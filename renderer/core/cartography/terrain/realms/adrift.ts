import { maxBy, range, sortBy } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { distance, stepFrom } from '@shared/base/geometry'
import {
  anywhere,
  ISLE_SQUASH,
  islesOf,
  raggedRing,
  somewhereIn,
  type Disc,
  type Isle,
} from '@shared/world/terrain'
import { circlePath } from '../../canvas'
import { hsl, outline, realmPainter, through, type Brush } from './brush'

const INK = '#1b1233'
const GOLD = '#f3d9a4'
/** The colour of the clouds, and the hue of the turf. */
const SKIES = [
  { cloud: [226, 104, 140], turf: 112 },
  { cloud: [240, 140, 96], turf: 158 },
  { cloud: [168, 112, 236], turf: 92 },
  { cloud: [84, 156, 236], turf: 84 },
] as const

function paintVoid(brush: Brush, isles: Isle[], cloud: readonly [number, number, number]): void {
  const { within } = brush.chance
  const room = (at: Point): number =>
    Math.min(...isles.map((isle) => distance(at, [isle.at[0], isle.at[1] + isle.radius * 0.3]) - isle.radius))
  const sun = maxBy(
    range(40).map((): Point => [within(130, 870), within(90, 330)]),
    room,
  ) as Point
  brush.wash((at) => {
    const billow = brush.cloud([at[0] * 0.55, at[1] + at[0] * 0.2], 170)
    const light =
      Math.max(0, billow + 0.18) ** 1.5 * 0.62 +
      0.42 * Math.exp(-distance(at, sun) / 230) +
      0.3 * (at[1] / 700) ** 3 * (1 + billow)
    return [12 + cloud[0] * light, 10 + cloud[1] * light ** 1.25, 40 + cloud[2] * light * 0.85, 255]
  })
  brush.specks(1100, 240)
  for (const radius of [74, 80, 150, 260, 266, 410, 590])
    brush.stroke(circlePath(sun, radius), hsl(40, 80, 82, 0.22), 0.5)
  const ticks = new Path2D()
  for (const angle of range(180).map((tick) => (tick * Math.PI) / 90))
    through(
      [stepFrom(sun, angle, 260), stepFrom(sun, angle, 266)],
      through([stepFrom(sun, angle, 46), stepFrom(sun, angle, within(50, 72))], ticks),
    )
  brush.stroke(ticks, hsl(40, 90, 85, 0.35), 0.45)
  brush.glow({ at: sun, radius: 125 }, 36, 0.95, 76)
  brush.dot(sun, 43, '#fff3d6')
  brush.dot([sun[0] + 1.6, sun[1] + 1], 42, '#150e30')
}

/** The rock under an island: rows of hanging crags, the longest at the back and in the middle. */
function paintKeel(brush: Brush, { at: [x, y], radius }: Disc, top: Point[]): void {
  const { within } = brush.chance
  const [left, right] = [Math.min(...top.map(([each]) => each)), Math.max(...top.map(([each]) => each))]
  const [middle, half, lean] = [(left + right) / 2, (right - left) / 2, within(-0.15, 0.15)]
  const count = Math.ceil(2 + radius / 14)
  for (const [row, depth] of [1.35, 1.05, 0.76, 0.56].entries())
    for (const place of sortBy(
      range(count + row).map((index) => ({ aside: ((index + within(0.25, 0.75)) / (count + row)) * 2 - 1 })),
      [({ aside }) => -Math.abs(aside)],
    )) {
      const aside = place.aside * (0.55 + row * 0.11)
      const width = Math.min(half * (0.42 - row * 0.06), half * (0.97 - Math.abs(aside)))
      const root = middle + aside * half
      const length = radius * depth * (1 - Math.abs(aside) ** (1 + row * 0.5) * 0.85) * within(0.82, 1.1)
      const tip: Point = [root - aside * half * 0.14 + lean * length * 0.3, y + length]
      const edge = (side: number): Point[] =>
        range(6).map((step) => {
          const share = step / 6
          return [
            root +
              (tip[0] - root) * share +
              side * width * (1 - share ** 1.7) +
              (step && within(-0.13, 0.13) * width),
            y + length * share,
          ]
        })
      const [lit, ridge, shaded] = [edge(-1), edge(within(-0.2, 0.3)), edge(1)]
      const crag = outline([...lit, tip, ...shaded.toReversed()])
      const light = 30 + row * 7 - aside * 9
      brush.fill(
        crag,
        brush.fade([x, y], tip, hsl(24, 36, light + 12), hsl(340, 24, light), hsl(275, 34, light - 6)),
      )
      brush.fill(outline([...ridge, tip, ...shaded.toReversed()]), hsl(258, 55, 12, 0.5))
      const strata = new Path2D()
      lit.forEach((from, step) => through([from, [(ridge[step] as Point)[0], from[1] + width * 0.2]], strata))
      brush.stroke(strata, hsl(258, 50, 12, 0.35), 0.4)
      brush.stroke(crag, INK, 0.55)
    }
}

function paintFall(brush: Brush, [x, y]: Point, width: number, length: number): void {
  const { within } = brush.chance
  const spray = brush.fade([x, y], [x, y + length], '#e6fbff', hsl(190, 90, 78, 0.6), hsl(200, 90, 80, 0))
  brush.fill(
    `M${x - width} ${y}h${2 * width}l${width * 0.6} ${length}h${-3.2 * width}Z`,
    brush.fade([x, y], [x, y + length], '#74cfe6', hsl(200, 90, 70, 0)),
  )
  for (const aside of range(9).map(() => within(-1, 1)))
    brush.stroke(`M${x + aside * width} ${y}l${aside * width * 0.6} ${length * within(0.4, 1)}`, spray, 0.5)
}

const inked = (brush: Brush, path: string, colour: string): void => {
  brush.fill(path, colour)
  brush.stroke(path, INK, 0.45)
}

const SYMBOLS = {
  tree(brush: Brush, turf: number): void {
    const hue = brush.chance.within(0, 1) < 0.16 ? 345 : turf + brush.chance.within(0, 40)
    brush.stroke('M0 0V-4', INK, 0.9)
    inked(
      brush,
      'M-3-2.5C-6-3-5.5-7-3.2-7.2C-3-11.5 3-11.5 3.2-7.2C5.5-7 6-3 3-2.5Z',
      hsl(hue, 38, hue === 345 ? 66 : 32),
    )
    brush.dot([-1, -7.4], 1.9, hsl(hue - 25, 60, 72, 0.5))
  },
  peak(brush: Brush): void {
    inked(brush, 'M-15 0L-8-12L-5-14L0-29L5-17L8-15L15 0Q0 4-15 0', '#b9a5b8')
    brush.fill('M0-29L-4.3-16L-1-19L1-15L5-17Z', '#fff6ee')
    brush.fill('M0-29L-1-17L3-9L1 2L15 0L8-15L5-17Z', hsl(258, 45, 22, 0.55))
  },
  spire(brush: Brush): void {
    inked(brush, 'M-3.5 0V-20H3.5V0Q0 1.5-3.5 0', '#f4e6d4')
    brush.fill('M1 .7V-20H3.5V0Z', hsl(262, 40, 35, 0.45))
    inked(brush, 'M-4.8-20Q-1-25 0-34Q1-25 4.8-20Z', '#d9944a')
    brush.stroke('M-1-16v2M-1-9v2', INK, 1)
  },
  arch: (brush: Brush): void =>
    inked(brush, 'M-7 0V-13L-2-15L1-13L5-14L7-9V0H4V-7A4 4 0 0 0-4-7V0Z', '#e2d3cc'),
  tuft: (brush: Brush, turf: number): void =>
    brush.stroke('M0 0V-2.4M-1 0l-1-1.7M1 0l1-1.7', hsl(turf, 40, 22), 0.35),
}

/** What stands on each ground, and how many of it to an island 100 in radius. */
const GROWTH: Record<Isle['ground'], Partial<Record<keyof typeof SYMBOLS, number>>> = {
  settlement: { spire: 13, tree: 50, tuft: 40 },
  forest: { tree: 230 },
  mountains: { peak: 13, tree: 14, tuft: 30 },
  water: { tree: 34, tuft: 50 },
  ruins: { arch: 14, tree: 16, tuft: 70 },
  plains: { spire: 2, tree: 14, tuft: 130 },
}

function paintTurf(brush: Brush, { at: [x, y], radius }: Disc, top: Point[], turf: number): void {
  const lip = Math.min(4, radius / 8)
  const soil = outline(top.map(([across, down]) => [across, down + lip]))
  brush.fill(soil, '#4a3040')
  brush.stroke(soil, INK, 0.6)
  brush.fill(
    outline(top),
    brush.fade(
      [x - radius * 0.6, y - radius * 0.5],
      [x + radius * 0.5, y + radius * 0.5],
      hsl(turf - 40, 48, 66),
      hsl(turf, 26, 43),
      hsl(turf + 55, 34, 27),
    ),
  )
  brush.stroke(outline(top), hsl(turf - 45, 70, 80), 0.7)
}

function paintIsle(brush: Brush, isle: Isle, turf: number): void {
  const { chance } = brush
  const {
    at: [x, y],
    radius,
    top,
    ground,
  } = isle
  const front = top.filter(([, down]) => down > y)
  paintKeel(brush, isle, top)
  for (const [across, down] of range(Math.ceil(radius / 4)).map(() => chance.pick(front)))
    brush.stroke(
      `M${across} ${down}q${chance.within(-4, 4)} 9 0 ${chance.within(8, 12 + radius / 4)}`,
      hsl(turf + 20, 36, 38),
      0.6,
    )
  paintTurf(brush, isle, top, turf)
  brush.inside(outline(top), () => {
    for (const at of range(7).map(() => somewhereIn(chance, isle, ISLE_SQUASH)))
      brush.fill(
        outline(raggedRing(chance, { at, radius: radius * 0.3 }, 0.25, ISLE_SQUASH)),
        hsl(turf + chance.within(-50, 30), 50, chance.pick([30, 72]), 0.18),
      )
  })

  const pool = {
    at: [x - radius * (ground === 'water' ? 0.1 : 0.5), y] as Point,
    radius: ground === 'water' ? radius * 0.48 : ground === 'settlement' ? radius * 0.2 : 0,
  }
  if (pool.radius > 0) {
    const brink = front[Math.floor(front.length * 0.7)] as Point
    brush.stroke(`M${pool.at.join(' ')}Q${brink[0]} ${y} ${brink.join(' ')}`, '#74cfe6', radius * 0.075)
    brush.fill(outline(raggedRing(chance, pool, 0.16, ISLE_SQUASH)), brush.rays(pool, '#3b86bd', '#74cfe6'))
    paintFall(brush, brink, radius * 0.04, 60 + radius * 1.2)
  }
  const standing = Object.entries(GROWTH[ground]).flatMap(([name, count]) => {
    const tall = name === 'peak' || name === 'spire'
    const room: Disc = tall
      ? { at: [x + radius * 0.08, y - radius * 0.1], radius: radius * 0.46 }
      : { at: isle.at, radius: radius * 0.84 }
    return range(Math.ceil(count * (radius / 100) ** (tall ? 1 : 1.6))).map(() => {
      const at = somewhereIn(chance, room, ISLE_SQUASH)
      const size = tall ? (0.55 + radius / 95) * (1 - (0.55 * Math.abs(at[0] - room.at[0])) / room.radius) : 1
      return { at, size: size * chance.within(0.75, 1.15), paint: SYMBOLS[name as keyof typeof SYMBOLS] }
    })
  })
  for (const { at, size, paint } of sortBy(standing, [({ at }) => at[1]]))
    if (Math.hypot(at[0] - pool.at[0], (at[1] - pool.at[1]) / ISLE_SQUASH) > pool.radius * 1.2)
      brush.at(at, size, () => paint(brush, turf))
}

export const paintAdrift = realmPainter((brush, seed) => {
  const { chance, context } = brush
  const { cloud, turf } = chance.pick(SKIES)
  const isles = islesOf(seed)
  paintVoid(brush, isles, cloud)
  for (const at of range(46).map(() => anywhere(chance, 20)))
    brush.at(at, chance.within(0.4, 1.3) ** 2, () => {
      brush.fill('M-14 0Q0-6 14 0L10 7L7 6L4 16L1 13L-1 23L-5 10L-8 11Z', hsl(255, 45, 13, 0.4))
      brush.fill('M-14 0Q0-6 14 0Q0 4-14 0', `rgba(${cloud.join()},0.3)`)
    })
  for (const at of range(60).map(() => anywhere(chance, 30))) {
    if (isles.some((isle) => distance(isle.at, at) < isle.radius + 16)) continue
    const stone = { at, radius: 2.5 + 12 * chance.within(0, 1) ** 3 }
    const top = raggedRing(chance, stone, 0.12, ISLE_SQUASH)
    context.globalAlpha = 0.85
    paintKeel(brush, stone, top)
    paintTurf(brush, stone, top, turf)
    context.globalAlpha = 1
  }
  for (const isle of sortBy(isles, [({ at }) => at[1]])) paintIsle(brush, isle, turf)
  brush.rule(0, '#0d0a22', 14)
  brush.rule(7, GOLD, 0.9)
  brush.rule(11, hsl(40, 70, 80, 0.5), 0.35)
  brush.inCorners(() => {
    brush.stroke('M11 46A35 35 0 0 0 46 11M11 42A31 31 0 0 0 42 11', GOLD, 0.5)
    brush.fill('M24 14l2 8l8 2l-8 2l-2 8l-2-8l-8-2l8-2Z', GOLD)
  })
})
