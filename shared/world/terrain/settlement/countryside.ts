import type { Point, Terrain } from '@shared/campaign'
import { fraction, type Random } from '@shared/base/dice'
import { distance, stepFrom, type Ring } from '@shared/base/geometry'
import { fractal } from '../relief'
import { lotsOf, middleOf, within } from './convex'
import { blockOf, isOpen } from './houses'
import type { Streets } from './streets'
import { isDry } from './waters'

/** Woods grow where a noise from about −0.7 to 0.7 is above this. */
const WOODS_ABOVE: Partial<Record<Terrain, number>> = {
  forest: -0.3,
  marsh: 0.1,
  mountains: 0.1,
  desert: 0.5,
  barren: 0.35,
}
const UNTILLED: Terrain[] = ['desert', 'barren', 'mountains']
/** In metres; it spares most trees a test against most fields. */
const WIDEST_FIELD = 120

interface Tree {
  at: Point
  radius: number
}

export interface Countryside {
  fields: Ring[]
  trees: Tree[]
  isWooded(at: Point): boolean
}

/** The woods and fields around some streets, clear of the cottages at these points. */
export function countrysideOf(streets: Streets, cottages: Point[], random: Random): Countryside {
  const { centre, kind, ground } = streets
  const span = kind.metresAcross
  const isTilled = !UNTILLED.includes(ground)
  const woods = fractal(random, 3.2 / span, 3)
  const isWooded = (at: Point): boolean =>
    woods(...at) + 0.9 * Math.min(0.1, distance(at, centre) / span - 0.3) > (WOODS_ABOVE[ground] ?? 0.17)

  const fields = streets.outskirts
    .filter(
      (plot) => isTilled && distance(middleOf(plot), centre) < kind.fieldsReach && !isWooded(middleOf(plot)),
    )
    .flatMap((plot) => lotsOf(blockOf(streets, plot), span * 2.4, random))
    .filter(
      (field) =>
        field.every((corner) => isDry(streets, corner, 0)) && !cottages.some((at) => within(field, at)),
    )

  const hasRoom = ({ at, radius }: Tree): boolean =>
    isOpen(streets, at, radius) &&
    cottages.every((other) => distance(other, at) > 6 + radius) &&
    !fields.some((field) => distance(field[0] ?? at, at) < WIDEST_FIELD && within(field, at))
  const trees: Tree[] = []
  const spacing = 3.4 + span / 170
  const strays = isTilled ? 0.04 : 0.004
  for (let row = 0; row * spacing < 2 * centre[1]; row++)
    for (let column = (row % 2) / 2; column * spacing < 2 * centre[0]; column++) {
      const at = stepFrom([column * spacing, row * spacing], fraction(random) * 2 * Math.PI, spacing * 0.35)
      const tree = { at, radius: spacing * (0.45 + 0.3 * fraction(random)) }
      if (fraction(random) < (isWooded(at) ? 0.85 : strays) && hasRoom(tree)) trees.push(tree)
    }
  return { fields, trees, isWooded }
}
