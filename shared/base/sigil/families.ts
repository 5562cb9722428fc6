import { range } from 'es-toolkit'
import type { Chance } from './chance'
import {
  corner,
  disc,
  drawn,
  lozenge,
  mirrored,
  paired,
  placed,
  spineOf,
  type Dot,
  type Shape,
  type Stroke,
} from './shapes'

/** What the spirits of a kind have in common. A head is about 52 wide and 76 high, with its eyes on the origin. */
export interface Family {
  /** The right half of the head. */
  head(chance: Chance): Shape
  /** What is cut out in place of a face's cheeks and mouth. */
  mouths?: Shape[][]
  /** What grows from the head. One is chosen. */
  crests: Part[]
  /** What hangs from it. */
  trains: Part[]
}

type Part = (chance: Chance) => Shape[]

const DOWN = Math.PI

/** Strokes that spread from the rim of the head, between two headings. */
const fan =
  (
    first: number,
    last: number,
    style: (chance: Chance) => Omit<Stroke, 'from' | 'heading'>,
    rim = 20,
  ): Part =>
  (chance) => {
    const [count, fade, stroke] = [chance.oneOf([3, 3, 4, 5]), chance.between(0.05, 0.45), style(chance)]
    return paired(
      ...range(count).map((index) => {
        const along = index / (count - 1)
        const heading = first + (last - first) * along
        const from: Dot = [Math.sin(heading) * rim, -Math.cos(heading) * rim * 1.25]
        const width = (stroke.width * 3) / (count + 0.5)
        return drawn({ ...stroke, from, heading, width, length: stroke.length * (1 - fade * along) })
      }),
    )
  }

const horns =
  (heading: Dot, curl: Dot, length: Dot): Part =>
  ({ between }) =>
    paired(
      drawn({
        from: [13, -20],
        heading: between(...heading),
        curl: between(...curl),
        length: between(...length),
        width: between(13, 18),
      }),
    )

const antlers =
  (nib: Stroke['nib']): Part =>
  ({ between, oneOf }) => {
    const beam: Stroke = {
      from: [10, -22],
      heading: between(0.65, 1.05),
      curl: between(-1.1, -0.4),
      length: between(54, 64),
      width: 12,
    }
    const [steps, length] = [
      oneOf([
        [3, 6],
        [2, 4, 6],
        [3, 5, 7],
      ]),
      between(24, 31),
    ]
    const sides = oneOf([[-1], [1, -1], [-1, 1]])
    const tines = spineOf(beam)
      .filter((_, step) => steps.includes(step))
      .map(({ at, heading }, index) => {
        const side = sides[index % sides.length] ?? 1
        return drawn({
          from: at,
          heading: heading + side * 0.95,
          curl: -side * 0.6,
          length,
          width: nib === 'leaf' ? 12 : 8.5,
          nib,
        })
      })
    return paired(drawn(beam), ...tines)
  }

const ears =
  (heading: Dot, length: Dot, width: Dot): Part =>
  ({ between }) =>
    paired(
      drawn({
        from: [13, -14],
        heading: between(...heading),
        curl: between(-0.6, 0.1),
        length: between(...length),
        width: between(...width),
        nib: 'leaf',
      }),
    )

const crown =
  (tip: (at: Dot) => Shape[]): Part =>
  ({ between, oneOf }) => {
    const [count, spread, height, fall] = [
      oneOf([3, 3, 4]),
      between(0.3, 0.75),
      between(20, 32),
      between(-4, 14),
    ]
    return paired(
      ...range(count).flatMap((index) => {
        const along = index / (count - 1)
        const point: Stroke = {
          from: [along * 18, -33],
          heading: along * spread,
          length: height - fall * along,
          width: 33 / count,
        }
        return [
          drawn(point),
          ...spineOf(point)
            .slice(-1)
            .flatMap(({ at }) => tip(at)),
        ]
      }),
    )
  }

/** Arcs that float over the head, one above another. */
const arches: Part = ({ between, oneOf }) => {
  const [reach, width] = [between(1.1, 1.9), between(5, 7)]
  return range(oneOf([1, 2, 2])).map((index) => {
    const edge = (sign: number): Shape =>
      range(-6, 7).flatMap((step) =>
        placed(
          [[0, -42 - index * 11 + (sign * width * Math.cos((step * Math.PI) / 12)) / 2]],
          [0, -4],
          1,
          (step / 6) * (reach - index * 0.45),
        ),
      )
    return [...edge(1), ...edge(-1).reverse()]
  })
}

const wings: Part = ({ between, oneOf }) => {
  const [lift, curl, length] = [between(0.35, 1), between(-0.9, 0.3), between(48, 60)]
  return paired(
    ...range(oneOf([3, 4])).map((index) =>
      drawn({
        from: [22, -14 + index * 7],
        heading: lift + index * 0.42,
        curl,
        length: length - index * 9,
        width: 11,
        nib: 'leaf',
      }),
    ),
  )
}

/** A cowl that frames the head, and falls to two points. */
const cowl: Part = ({ between }) => {
  const [top, side, hem, flare] = [between(-54, -47), between(38, 46), between(44, 66), between(10, 46)]
  const outer: Shape = [[14, top], [side - 3, -34], [side, 8], [side - 12, 34], ...corner(flare, hem)]
  return [mirrored([...outer, [20, 38], [31, 10], [33, -25], [13, -40]])]
}

/** Long locks that fall on either side of the head. */
const locks: Part = ({ between, oneOf }) => {
  const [wave, curl, length] = [between(-0.45, -0.1), between(-0.5, 1), between(66, 86)]
  return paired(
    ...range(oneOf([1, 2, 2])).map((index) =>
      drawn({
        from: [27 + index * 11, -24 + index * 10],
        heading: DOWN - 0.12,
        wave,
        curl,
        length: length - index * 24,
        width: 9,
        nib: 'leaf',
      }),
    ),
  )
}

const together =
  (...parts: Part[]): Part =>
  (chance) =>
    parts.flatMap((part) => part(chance))

const beard =
  (wave: Dot): Part =>
  ({ between, oneOf }) => {
    const [length, spread, swing] = [between(26, 38), between(0, 0.45), between(...wave)]
    const lock = (index: number): Shape =>
      drawn({
        from: [index * 9, 37 - index * 7],
        heading: DOWN - index * spread,
        wave: index && swing,
        length: length - index * 5,
        width: 8,
        nib: 'leaf',
      })
    return [lock(0), ...paired(...range(1, oneOf([2, 3])).map(lock))]
  }

const tusks: Part = ({ between }) =>
  paired(
    drawn({
      from: [13, 22],
      heading: between(1.7, 2.5),
      curl: between(-2.6, -1.4),
      length: between(34, 48),
      width: 10,
    }),
  )

const fangs: Part = ({ between }) =>
  paired(
    drawn({
      from: [12, 22],
      heading: between(2.5, 2.9),
      curl: between(0.7, 1.5),
      length: between(32, 44),
      width: 11,
    }),
  )

const beads =
  (...spots: Dot[]): Part =>
  ({ oneOf }) =>
    paired(...spots.map(oneOf([(at: Dot) => disc(at, 4.2), (at: Dot) => lozenge(at, 4.5, 6.5)])))

const earrings = beads([35, -6], [35, 7], [35, 20])
const necklace = beads([7, 51], [19, 44], [28, 34])

const ruff = fan(
  1.65,
  2.5,
  ({ between }) => ({ length: between(26, 38), width: 13, curl: between(-0.7, 0.8) }),
  14,
)
const collar = fan(
  2.75,
  1.9,
  ({ between }) => ({ length: between(28, 38), width: 12, curl: between(-0.8, 0), nib: 'leaf' }),
  27,
)
const wisps = fan(
  0.2,
  0.95,
  ({ between }) => ({ length: between(30, 44), width: 8, wave: between(-0.6, 0.6), nib: 'leaf' }),
  28,
)
const mane = fan(
  0.22,
  1.5,
  ({ between }) => ({ length: between(44, 56), width: 15, wave: between(0.3, 0.6), curl: between(-0.9, 0) }),
  15,
)
const shards = fan(0.3, 1.5, ({ between }) => ({ length: between(32, 44), width: 14, nib: 'leaf' }), 26)
const coils = fan(
  0.3,
  1.4,
  ({ between }) => ({ length: between(54, 66), width: 11, curl: between(2.4, 4) }),
  17,
)

const tatters = fan(
  2.95,
  2.45,
  ({ between }) => ({ length: between(30, 44), width: 8, wave: between(0.4, 0.8), nib: 'leaf' }),
  30,
)
const smoke = fan(
  0.3,
  1.8,
  ({ between }) => ({
    length: between(34, 44),
    width: 9,
    wave: -0.5,
    curl: between(-1.6, -0.6),
    nib: 'leaf',
  }),
  31,
)

const plumes = fan(
  0.12,
  0.9,
  ({ between }) => ({ length: between(36, 50), width: 11, curl: between(0.2, 1.2), nib: 'leaf' }),
  18,
)
const fins = fan(
  0.9,
  2.1,
  ({ between }) => ({ length: between(38, 48), width: 15, curl: between(0.3, 0.9) }),
  18,
)
const legs = fan(
  0.7,
  2.1,
  ({ between }) => ({ length: between(56, 66), width: 8, curl: between(1.1, 1.8) }),
  18,
)

const spike: Part = ({ between }) => [
  drawn({ from: [0, -20], heading: 0, length: between(36, 48), width: 20 }),
]

const feelers: Part = ({ between }) =>
  paired(
    drawn({
      from: [6, -22],
      heading: between(0.1, 0.4),
      curl: between(1.4, 3),
      length: between(50, 62),
      width: 6,
    }),
  )

/** A tail or a tongue, which parts in two. */
const forked =
  (width: number, spread: Dot): Part =>
  ({ between }) => [
    drawn({ from: [0, 26], heading: DOWN, length: 34, width: width + 2 }),
    ...paired(
      drawn({
        from: [0, 44],
        heading: DOWN - between(...spread),
        curl: between(-0.7, 0.4),
        length: between(18, 24) + width,
        width,
        nib: 'leaf',
      }),
    ),
  ]

/** A serpent's hood, spread on either side of its head. */
const hood: Part = ({ between }) => {
  const [top, side] = [between(-46, -38), between(50, 58)]
  const outer: Shape = [
    ...corner(12, top),
    [side - 6, top + 2],
    [side, -4],
    [side - 16, 26],
    ...corner(13, 52),
  ]
  return paired([...outer, [19, 26], [36, 0], [33, -25]])
}

const scales = (...spots: Dot[]): Shape[] =>
  spots.flatMap((at) => (at[0] ? paired(lozenge(at, 3.5, 5)) : [lozenge(at, 3.5, 5)]))

const beak = (length: number): Shape[] =>
  paired([...corner(4, 6), ...corner(9, 12), ...corner(1, length), ...corner(6, 12)])

export const FAMILIES = {
  dead: {
    head: ({ between }) => [
      [11, -35],
      [between(26, 30), -22],
      [27, 6],
      ...corner(between(19, 23), 15),
      [14, 19],
      [between(9, 14), 36],
      [0, between(38, 48)],
    ],
    crests: [cowl, cowl, smoke, smoke, together(wisps, locks), together(arches, locks), locks],
    trains: [tatters, beard([0.4, 0.8]), together()],
  },
  elder: {
    head: ({ between }) => [
      [0, -30],
      ...corner(between(22, 26), -30),
      [between(24, 28), 6],
      [between(14, 20), 28],
      [0, 38],
    ],
    crests: [crown(() => []), crown((at) => [disc(at, 4)]), crown((at) => [lozenge(at, 4, 6)])],
    trains: [
      together(beard([0, 0.1]), locks),
      together(beard([0.3, 0.6]), earrings),
      together(necklace, locks),
      together(necklace, earrings),
      together(collar, earrings),
      together(beard([0, 0.5]), tusks),
    ],
  },
  beast: {
    head: ({ between }) => [
      [8, -29],
      [22, -25],
      ...corner(between(28, 34), between(2, 9)),
      [14, 17],
      [between(8, 13), between(34, 42)],
      [3, 43],
    ],
    crests: [
      ears([0.3, 0.7], [38, 50], [19, 24]),
      ears([0.2, 0.5], [54, 66], [14, 18]),
      ears([0.7, 1.1], [34, 44], [18, 24]),
      horns([0.5, 0.8], [3.6, 4.8], [68, 84]),
    ],
    trains: [ruff, ruff, tusks, collar],
  },
  bird: {
    head: ({ between }) => [
      [0, between(-34, -28)],
      [between(22, 28), -27],
      [between(30, 34), 2],
      ...corner(13, 19),
      ...corner(0, between(50, 60)),
    ],
    mouths: [beak(36), beak(42)],
    crests: [wings, together(wings, plumes), together(wings, ears([0.3, 0.6], [30, 38], [10, 13]))],
    trains: [collar, together()],
  },
  fish: {
    head: ({ between }) => [
      [0, between(-36, -30)],
      [between(20, 26), -26],
      [between(30, 35), 4],
      [18, 28],
      [0, 38],
    ],
    mouths: [scales([0, 14], [9, 14], [4.5, 23]), scales([4.5, 13], [0, 22])],
    crests: [together(fins, spike), together(ears([1.9, 2.2], [52, 60], [18, 22]), spike)],
    trains: [forked(13, [0.6, 0.9])],
  },
  serpent: {
    head: ({ between }) => [
      [0, -29],
      [between(20, 25), -28],
      [between(28, 31), -4],
      [16, 22],
      [between(6, 10), 33],
      [0, 34],
    ],
    mouths: [paired(disc([4, 22], 1.8)), paired(lozenge([5, 20], 2, 6))],
    crests: [hood, hood, together(hood, spike)],
    trains: [forked(4, [0.3, 0.6])],
  },
  crawler: {
    head: ({ between }) => [
      [0, between(-32, -27)],
      [between(20, 26), -24],
      [between(26, 30), 4],
      [14, 26],
      [0, 30],
    ],
    mouths: [paired(disc([5, 14], 3)), paired(disc([4, 12], 2.2), disc([4, 20], 1.6))],
    crests: [legs, together(legs, feelers)],
    trains: [fangs],
  },
  fiend: {
    head: ({ between }) => [
      [0, between(-32, -22)],
      ...corner(21, -30),
      [24, -10],
      ...corner(between(28, 33), 3),
      [17, 20],
      [0, between(42, 52)],
    ],
    crests: [
      horns([1, 1.5], [-2.4, -1.5], [52, 68]),
      horns([0.1, 0.5], [0.9, 2], [46, 60]),
      horns([0.8, 1.1], [-3.6, -2.6], [58, 70]),
      together(horns([1.4, 1.7], [-1.9, -1.2], [46, 58]), horns([0.1, 0.4], [-0.9, 0.3], [32, 44])),
    ],
    trains: [tusks, fangs, ruff, together(fangs, ears([1.4, 1.8], [34, 42], [9, 12]))],
  },
  elemental: {
    head: ({ between }) => [
      [0, between(-42, -34)],
      [18, -26],
      [between(31, 37), between(-8, 0)],
      [between(14, 20), 26],
      [0, between(42, 50)],
    ],
    crests: [mane, shards, coils],
    trains: [collar, beard([0.4, 0.7]), ruff, together()],
  },
  wild: {
    head: ({ between }) => [
      [0, between(-36, -28)],
      [between(24, 30), -28],
      [between(26, 30), 4],
      [between(8, 14), 28],
      [0, between(40, 48)],
    ],
    crests: [antlers('horn'), antlers('leaf')],
    trains: [ears([1.3, 1.9], [36, 46], [11, 15]), collar, beard([0.1, 0.4])],
  },
  warden: {
    head: ({ between }) => [
      [0, between(-44, -34)],
      [12, -29],
      ...corner(between(24, 28), -28),
      [27, 14],
      [between(12, 20), 32],
      [0, between(40, 46)],
    ],
    crests: [
      wings,
      wings,
      together(wings, () => [lozenge([0, -54], 6, 10)]),
      together(wings, arches),
      together(arches, earrings),
    ],
    trains: [necklace, collar, beard([0, 0.1]), together()],
  },
} satisfies Record<string, Family>

export type FamilyId = keyof typeof FAMILIES
