import { range } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { bearing, between, distance, stepFrom } from '@shared/base/geometry'
import { anywhere, webOf, winding, type Disc, type Web } from '@shared/world/terrain'
import { circlePath } from '../../canvas'
import { hsl, realmPainter, through, type Brush } from './brush'

const LEAD = '#0b0a10'
const SILVER = '#dfe3f0'
/** The hues of garnet, sapphire, amber, amethyst and so on, no two neighbours alike. */
const JEWELS = [350, 218, 36, 278, 160, 12, 196, 318]
const silk = (alpha: number): string => hsl(225, 35, 86, alpha)

function paintDew(brush: Brush, at: Point): void {
  const radius = 0.6 + 1.5 * brush.chance.within(0, 1) ** 3
  brush.dot(at, radius * 2.4, silk(0.1))
  brush.dot(at, radius, silk(0.9))
}

/** Strings sagging threads from each ray to the next, at each share of the way out from the hub. */
function paintWeft(brush: Brush, hub: Point, ends: Point[], shares: number[], alpha: number): void {
  const { within } = brush.chance
  for (const share of shares) {
    const knots = ends.map((end) => between(hub, end, share + within(-0.007, 0.007)))
    knots.slice(1).forEach((to, index) => {
      if (within(0, 1) < 0.07) return
      const from = knots[index] as Point
      const middle = between(from, to, 0.5)
      const sag = stepFrom(middle, bearing(middle, hub), distance(from, to) * within(0.1, 0.2))
      brush.stroke(
        `M${from.join(' ')}Q${sag.join(' ')} ${to.join(' ')}`,
        silk(alpha * within(0.5, 1.2)),
        0.45,
      )
      if (within(0, 1) < 0.16) paintDew(brush, between(middle, sag, 0.5))
    })
  }
  for (const end of ends) brush.stroke(through([hub, end]), silk(alpha), 0.55)
}

function paintSilk(brush: Brush, { heart, seats, spokes, rim }: Web): void {
  const ends = rim.flatMap((path) => [0, 3, 6, 9].map((step) => path[step] as Point))
  paintWeft(
    brush,
    heart.at,
    [...ends, ends[0] as Point],
    range(19).map((turn) => 0.17 + 0.8 * (turn / 18) ** 1.15),
    0.66,
  )
  for (const { at } of seats) {
    const outward = bearing(heart.at, at)
    const moorings = [-1.15, -0.75, -0.36, 0, 0.36, 0.75, 1.15].map((aside) =>
      stepFrom(at, outward + aside + brush.chance.within(-0.1, 0.1), 420),
    )
    paintWeft(brush, at, moorings, [0.18, 0.215, 0.255, 0.3, 0.36, 0.43], 0.38)
  }
  for (const path of [...spokes, ...rim].map((points) => through(points)))
    for (const [alpha, weight] of [
      [0.05, 13],
      [0.1, 6],
      [0.75, 1.3],
    ] as const)
      brush.stroke(path, silk(alpha), weight)
}

/** A court's seat is a rose window, in its own colour and with its own number of petals. */
function paintRose(brush: Brush, { at, radius }: Disc, hue: number, saturation: number): void {
  const { pick, within } = brush.chance
  const petals = pick([6, 8, 9, 10, 12])
  const second = pick([42, hue + 22])
  const around = (count: number, offset: number, draw: () => void): void =>
    range(count).forEach((index) => brush.at([0, 0], 1, draw, (2 * Math.PI * (index + offset)) / count))
  const pane = (path: Path2D | string, tint: number, light: number): void => {
    brush.fill(path, hsl(tint + within(-8, 8), saturation, light + within(-6, 6)))
    brush.stroke(path, LEAD, 1.5)
    brush.stroke(path, silk(0.75), 0.4)
  }
  const wide = 118 / petals
  const petal = pick([
    `M0-11Q${wide * 1.5}-27 0-41Q${-wide * 1.5}-27 0-11`,
    `M0-11L${wide * 0.8}-29L0-41L${-wide * 0.8}-29Z`,
    `M0-11L${wide * 0.72}-30C${wide * 0.8}-43 ${-wide * 0.8}-43 ${-wide * 0.72}-30Z`,
  ])
  brush.at(at, radius / 50, () => {
    around(petals * 2, 0, () => brush.fill('M-2.6-49L0-59L2.6-49Z', silk(0.8)))
    pane(circlePath([0, 0], 50), hue, 13)
    around(petals * 3, 0, () => pane(circlePath([0, -45.5], 2.6), second, 58))
    pane(circlePath([0, 0], 41.5), hue, 20)
    around(petals, 0.5, () => pane(circlePath([0, -35], Math.min(5.5, wide * 0.4)), second, 56))
    around(petals, 0, () => pane(petal, hue, 44))
    around(petals, 0.5, () => pane(`M0-8Q${wide * 0.8}-17 0-26Q${-wide * 0.8}-17 0-8`, second, 64))
    pane(circlePath([0, 0], 12), hue, 16)
  })
}

/** A briar along the edge of the sheet, which the web hangs from. */
function paintBriar(brush: Brush, from: Point, to: Point): void {
  const { chance } = brush
  const stem = winding(chance, from, to, 20)
  brush.stroke(through(stem), hsl(250, 12, 46), 3.4)
  brush.stroke(through(stem), LEAD, 2.4)
  stem.forEach((at, index) => {
    const heading = bearing(at, stem[index + 1] ?? to) + chance.pick([0, Math.PI])
    const shape = chance.within(0, 1) < 0.2 ? 'M0 0Q-3-9 6-15Q8-5 0 0' : 'M-2-1Q1-3 2.5-7Q2.5-3 2-1'
    brush.at(
      at,
      chance.within(0.6, 1.1),
      () => {
        brush.fill(shape, LEAD)
        brush.stroke(shape, hsl(250, 12, 50), 0.45)
      },
      heading,
    )
  })
}

export const paintWeb = realmPainter((brush, seed) => {
  const { chance } = brush
  const web = webOf(seed)
  const first = Math.floor(chance.within(0, JEWELS.length))
  const hueOf = (index: number): number => JEWELS[(first + index) % JEWELS.length] as number
  brush.wash((at) => {
    const light = Math.exp(-((distance(at, web.heart.at) / 430) ** 2)) * (0.8 + 0.55 * brush.cloud(at, 190))
    return [11 + 40 * light, 10 + 38 * light, 15 + 52 * light, 255]
  })
  brush.specks(260, 230)
  web.seats.forEach(({ at, radius }, index) => brush.glow({ at, radius: radius * 3 }, hueOf(index), 0.4, 52))
  paintSilk(brush, web)
  for (const at of web.rim.map((path) => path[6] as Point)) {
    brush.dot(at, 13, LEAD)
    for (const angle of [0, Math.PI / 4])
      brush.at(at, 1, () => brush.stroke('M-12-12H12V12H-12Z', SILVER, 0.6), angle)
  }
  web.seats.forEach((seat, index) => paintRose(brush, seat, hueOf(index), 54))
  brush.glow({ ...web.heart, radius: 130 }, 45, 0.35, 85)
  paintRose(brush, web.heart, 225, 12)
  for (const at of range(16).map(() => anywhere(chance, 50)))
    if ([web.heart, ...web.seats].every((seat) => distance(seat.at, at) > seat.radius + 30))
      brush.at(
        at,
        chance.within(0.6, 1.1),
        () =>
          brush.fill(
            'M0-2Q5-8 10-5Q9 0 3 1Q7 4 4 7Q1 6 0 3Q-1 6-4 7Q-7 4-3 1Q-9 0-10-5Q-5-8 0-2',
            hsl(45, 35, 82, 0.65),
          ),
        chance.within(-1, 1),
      )
  brush.rule(0, LEAD, 16)
  brush.inCorners(() => {
    for (const inset of [9, 15, 20]) {
      paintBriar(brush, [0, inset], [500, 12])
      paintBriar(brush, [inset, 0], [12, 350])
    }
  })
})
