import { LIMITS } from '@shared/base/limits'
import type { Id } from '@shared/campaign'

/**
 * The places that must lose their parents so that none lies inside itself or too deep. `parents` are the vault's
 * own, and `otherParent` gives that of any other place.
 */
export function strayParents(
  parents: ReadonlyMap<Id, Id | null>,
  otherParent: (id: Id) => Id | null,
): Set<Id> {
  const stray = new Set<Id>()
  const depths = new Map<Id, number>()
  const parentOf = (id: Id): Id | null =>
    stray.has(id) ? null : parents.has(id) ? (parents.get(id) ?? null) : otherParent(id)
  const chainFrom = (start: Id): { chain: Id[]; end: Id | null } => {
    const chain = new Set<Id>()
    let end: Id | null = start
    for (; end && !chain.has(end) && !depths.has(end); end = parentOf(end)) chain.add(end)
    return { chain: [...chain], end }
  }
  for (const start of parents.keys()) {
    const { chain, end } = chainFrom(start)
    if (end && !depths.has(end)) stray.add(chain.findLast((id) => parents.has(id)) ?? start)
    for (const id of chainFrom(start).chain.reverse()) {
      const parent = parentOf(id)
      const depth = parent ? (depths.get(parent) ?? 0) + 1 : 0
      if (depth > LIMITS.nesting) stray.add(id)
      depths.set(id, stray.has(id) ? 0 : depth)
    }
  }
  return stray
}
