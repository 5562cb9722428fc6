import { range, sortBy } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { bearing, distance, stepFrom } from '@shared/base/geometry'
import {
  anywhere,
  raggedRing,
  SHEET,
  somewhereIn,
  tipOf,
  treeOf,
  type Disc,
  type Limb,
  type Tree,
} from '@shared/world/terrain'
import { circlePath } from '../../canvas'
import { hsl, outline, realmPainter, through, type Brush } from './brush'

const INK = '#1c120c'
const GOLD = '#e8c46e'
const [LIT_GRAIN, DARK_GRAIN] = [hsl(42, 75, 72, 0.4), hsl(18, 50, 9, 0.5)]
/** The hues of the leaves in shade and in light. */
const SEASONS = [
  [172, 66],
  [4, 46],
  [120, 44],
  [-38, 8],
] as const
type Season = (typeof SEASONS)[number]

/** A line along a limb: `aside` is −1 at one edge and 1 at the other. */
const grainOf = ({ path, girth: [thick, thin] }: Limb, aside: (share: number) => number): Point[] =>
  path.map((at, index) => {
    const share = index / (path.length - 1)
    const heading = bearing(path[index - 1] ?? at, path[index + 1] ?? at)
    return stepFrom(at, heading + Math.PI / 2, (thin + (thick - thin) * (1 - share) ** 1.5) * aside(share))
  })

const bandOf = (limb: Limb, from = -1, to = 1): Path2D =>
  outline([...grainOf(limb, () => from), ...grainOf(limb, () => to).toReversed()])

/** All outlines go first, so that the limbs grow out of one another without a seam. */
function paintWood(brush: Brush, limbs: Limb[], paint: CanvasGradient): void {
  for (const limb of limbs) brush.stroke(bandOf(limb), INK, 1.3)
  for (const limb of limbs) brush.fill(bandOf(limb), paint)
}

/** One strand of the trunk, which rises as a root and ends as a bough. */
function paintBark(brush: Brush, limb: Limb): void {
  const { within, noise } = brush.chance
  for (const lane of range(Math.ceil(limb.girth[0] * 1.1)).map(() => within(-0.92, 0.92))) {
    const line = grainOf(limb, (share) => lane + 0.2 * (1 - Math.abs(lane)) * noise(share * 5, lane * 2))
    const piece = line.slice(within(0, 0.4) * line.length, within(0.6, 1.2) * line.length)
    brush.stroke(through(piece), within(-1, 1) > lane ? LIT_GRAIN : DARK_GRAIN, within(0.3, 0.9))
  }
  brush.stroke(through(grainOf(limb, () => 0.97).slice(limb.path.length / 3)), hsl(44, 85, 72, 0.55), 0.7)
}

function paintSky(brush: Brush, { soil }: Tree): void {
  const centre: Point = [500, 330]
  brush.wash((at) => {
    const light =
      Math.exp(-((distance(at, [500, 420]) / 400) ** 2)) *
      (0.92 + 0.2 * brush.cloud([at[0] * 0.3, at[1]], 60))
    return [8 + 205 * light ** 1.9, 34 + 138 * light ** 1.2, 46 + 50 * light, 255]
  })
  brush.specks(600, 50, soil)
  const rays = new Path2D()
  for (const ray of range(120))
    through(
      [
        stepFrom(centre, (ray * Math.PI) / 60, 120),
        stepFrom(centre, (ray * Math.PI) / 60, ray % 2 ? 440 : 600),
      ],
      rays,
    )
  brush.stroke(rays, hsl(45, 80, 75, 0.13), 0.6)
  for (const radius of [452, 458, 520]) brush.stroke(circlePath(centre, radius), hsl(45, 75, 68, 0.4), 0.6)
}

function paintEarth(brush: Brush, { soil }: Tree): void {
  const { chance } = brush
  const layer = (level: number, height: (x: number) => number): Path2D =>
    outline([
      ...range(0, SHEET.width + 1, 4).map((x): Point => [x, level - height(x)]),
      [SHEET.width, level + 70],
      [0, level + 70],
    ])
  // Whole ranges of mountains stand no higher than the tree's foot.
  for (const [row, light] of [44, 33, 23].entries())
    brush.fill(
      layer(
        soil - 22 + row * 10,
        (x) =>
          (30 - row * 8) * (1 - Math.abs(chance.noise(x / 110, row * 9))) + 3 * chance.noise(x / 14, row),
      ),
      hsl(120 + row * 22, 20 + row * 5, light, 0.92),
    )
  for (const row of range(8)) {
    const stratum = layer(soil + 4 + row * 26, (x) => (3 + row) * chance.noise(x / 170, row * 3))
    brush.fill(stratum, hsl(20 - row * 7, 32, 16 - row * 1.3))
    brush.stroke(stratum, row ? hsl(35, 50, 50, 0.2) : '#8fae5a', row ? 0.5 : 2)
  }
  for (const [x, y] of range(1500).map(() => anywhere(chance)))
    if (y > soil + 14) brush.dot([x, y], chance.within(0.3, 1.3), hsl(36, 45, 55, chance.within(0.1, 0.35)))
}

function paintClump(brush: Brush, clump: Disc, [shade, sun]: Season, light: number): void {
  const { chance } = brush
  brush.fill(outline(raggedRing(chance, clump, 0.14, 0.68)), hsl(shade, 48, 9 + light * 12))
  const tones = range(4).map(() => new Path2D())
  for (const at of range(Math.ceil(clump.radius * 2)).map(() =>
    somewhereIn(chance, { ...clump, radius: clump.radius * 1.08 }, 0.7),
  )) {
    const height = 0.5 + (clump.at[1] - at[1]) / (clump.radius * 1.5) + chance.within(-0.2, 0.2)
    const leaves = tones[Math.max(0, Math.min(3, Math.floor(height * 4)))] as Path2D
    const angle = bearing([clump.at[0], clump.at[1] + 8], at) + chance.within(-0.6, 0.6)
    leaves.moveTo(...at)
    leaves.quadraticCurveTo(...stepFrom(at, angle - 0.75, 4.6), ...stepFrom(at, angle, 7.5))
    leaves.quadraticCurveTo(...stepFrom(at, angle + 0.75, 4.6), ...at)
  }
  const tint = chance.within(-8, 8)
  tones.forEach((leaves, tone) =>
    brush.fill(
      leaves,
      hsl(shade + tint + ((sun - shade) * tone * light) / 3, 36 + tone * 6, 14 + light * (13 + tone * 12)),
    ),
  )
}

export const paintTree = realmPainter((brush, seed) => {
  const { chance } = brush
  const tree = treeOf(seed)
  const { soil, trunk, boughs, roots, twigs, rootlets, foliage } = tree
  const season = chance.pick(SEASONS)
  paintSky(brush, tree)
  // The far side of the crown, which closes the gaps between the boughs.
  for (const angle of range(64).map(() => chance.within(0, Math.PI))) {
    const reach = chance.within(0.55, 1)
    const at: Point = [500 + Math.cos(angle) * 390 * reach, 270 - Math.sin(angle) * 205 * reach]
    paintClump(brush, { at, radius: chance.within(38, 54) }, season, chance.within(0.2, 0.45))
  }
  paintEarth(brush, tree)
  for (const at of roots.filter((_, index) => index % 2 === 0).map(tipOf)) {
    brush.glow({ at, radius: 80 }, 182, 0.45)
    for (const radius of [40, 30, 19]) {
      const pool = outline(raggedRing(chance, { at, radius }, 0.06, 0.45))
      brush.fill(pool, hsl(186, 60, 62 - radius * 0.8))
      brush.stroke(pool, hsl(175, 80, 82, 0.7), 0.5)
    }
  }

  const wood = brush.fade([0, 80], [0, SHEET.height], '#2e211a', '#4a3424', '#63462c', '#553b27', '#8a6d44')
  const [foot, fork] = [trunk.path[0] as Point, tipOf(trunk)]
  paintWood(
    brush,
    [
      ...rootlets.filter((limb) => limb.path.every(([, y]) => y > soil + 4)),
      ...twigs,
      ...roots,
      ...boughs,
      trunk,
    ],
    wood,
  )
  // The trunk spreads into its roots.
  const [[x, y], [waist]] = [foot, trunk.path[7] as Point]
  const buttress = `M${x - 105} ${y + 12}Q${x - 42} ${y - 8} ${waist - 38} ${y - 75}H${waist + 38}Q${x + 42} ${y - 8} ${x + 105} ${y + 12}`
  brush.fill(`${buttress}Q${x} ${y + 30} ${x - 105} ${y + 12}`, wood)
  brush.dot(fork, 37, wood)
  for (const side of range(30).map(() => chance.within(-1, 1)))
    brush.stroke(
      `M${waist + side * 34} ${y - 80}Q${x + side * 40} ${y - 6} ${x + side * 100} ${y + 14}`,
      side < chance.within(-1, 1) ? LIT_GRAIN : DARK_GRAIN,
      0.6,
    )
  for (const limb of [...roots, ...boughs, trunk]) paintBark(brush, limb)

  for (const clump of sortBy(foliage, [({ at }) => at[1]]))
    if (distance(clump.at, fork) > 135 && chance.within(0, 1) < 0.62)
      paintClump(brush, { ...clump, radius: clump.radius * 0.88 }, season, chance.within(0.7, 1))
  for (const [x, y] of range(30).map(() => somewhereIn(chance, chance.pick(foliage)))) {
    const at: Point = [x, y + chance.within(8, 30)]
    brush.stroke(through([[x, y], at]), hsl(45, 70, 70, 0.6), 0.35)
    brush.glow({ at, radius: 13 }, 44, 0.7, 70)
    brush.dot(at, 2.1, '#fff4c8')
  }
  for (const at of range(70).map((): Point => [chance.within(60, 940), chance.within(300, soil - 20)]))
    brush.at(
      at,
      chance.within(0.5, 1),
      () => brush.fill('M0 0Q3-3 7 0Q3 3 0 0', hsl(season[1], 60, 60, 0.8)),
      chance.within(0, 7),
    )

  brush.rule(0, '#0a1c1c', 22)
  brush.rule(11, GOLD, 1.2)
  brush.rule(2.5, GOLD, 0.5)
  brush.inCorners(() => {
    const sprig = (): void => brush.fill('M0 0Q3-4 8-2Q4 1 0 0M6 1Q9 4.5 14 2Q10 0 6 1', GOLD)
    for (const x of range(18, SHEET.width / 2 - 10, 14)) brush.at([x, 6.5], 0.85, sprig)
    for (const y of range(18, SHEET.height / 2 - 10, 14)) brush.at([6.5, y], 0.85, sprig, Math.PI / 2)
    brush.dot([7, 7], 2.6, GOLD)
  })
})
