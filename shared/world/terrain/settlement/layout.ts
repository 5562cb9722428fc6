import { seeded } from '@shared/base/dice'
import { distance, type Ring } from '@shared/base/geometry'
import type { Plan } from '../style'
import { middleOf } from './convex'
import { countrysideOf, type Countryside } from './countryside'
import { blockOf, cottagesOf, isFree, outlineAround, terracesOf } from './houses'
import type { SettlementKind } from './kinds'
import { layStreets, type Streets } from './streets'

const GARDEN_TREE_RADIUS = 5

/** A village, town or lone site as seen from above. */
export interface Layout extends Streets, Countryside {
  /** The wards less their streets. */
  blocks: Ring[]
  houses: Ring[]
  /** The outline of the houses, or of those within the wall. A lone site's has no corners. */
  builtUp: Ring
}

export function layOut(plan: Plan, kind: SettlementKind): Layout {
  const random = seeded(plan.seed)
  const streets = layStreets(plan, kind, random)
  const blocks = streets.wards
    .slice(1)
    .map((ward) => blockOf(streets, ward))
    .filter((block) => block.length > 2)
  const terraces = blocks.flatMap((block) => terracesOf(streets, block, random))
  const cottages = cottagesOf(streets, random)
  const countryside = countrysideOf(streets, cottages.map(middleOf), random)
  const [radius, corners] = [GARDEN_TREE_RADIUS, terraces.flat()]
  const gardens = blocks
    .map(middleOf)
    .filter((at) => isFree(streets, at, radius) && corners.every((corner) => distance(corner, at) > radius))
  return {
    ...streets,
    ...countryside,
    trees: [...countryside.trees, ...gardens.map((at) => ({ at, radius }))],
    blocks,
    houses: [...terraces, ...cottages],
    builtUp: kind.base ? outlineAround(streets, kind.wards > 0 ? terraces : cottages) : [],
  }
}
