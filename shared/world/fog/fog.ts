import type { Draft, Fog, FogStroke, Id, Point } from '@shared/campaign'
import { boundsOfPoints, contains, distanceToEdge } from '@shared/base/geometry'
import { byIdentity } from '@shared/base/memo'

const boundsOf = byIdentity(boundsOfPoints)

function covers(stroke: FogStroke, at: Point): boolean {
  if ('runs' in stroke) return contains(stroke, at)
  const { path, radius } = stroke
  const [left, bottom, right, top] = boundsOf(path)
  if (Math.max(left - at[0], at[0] - right, bottom - at[1], at[1] - top) > radius) return false
  return path.some((to, index) => distanceToEdge(at, path[index - 1] ?? to, to) <= radius)
}

/** The last stroke over a point decides. */
export const isFogged = ({ lifted, strokes }: Fog, at: Point): boolean =>
  !(strokes.findLast((stroke) => covers(stroke, at))?.lifts ?? lifted)

export const anyLifted = ({ lifted, strokes }: Fog): boolean => lifted || strokes.some(({ lifts }) => lifts)

/** The whole map was revealed, and nothing has been hidden since. */
export const isClear = ({ lifted, strokes }: Fog): boolean => lifted && strokes.every(({ lifts }) => lifts)

export function brushFog(draft: Draft, mapId: Id, stroke: FogStroke): void {
  const fog = draft.get('maps', mapId)?.fog
  draft.update('maps', mapId, { fog: fog && { ...fog, strokes: [...fog.strokes, stroke] } })
}

export function resetFog(draft: Draft, mapId: Id, lifted: boolean): void {
  draft.update('maps', mapId, { fog: { lifted, strokes: [] } })
}
