import type { Id } from '@shared/campaign'
import { byIdentity } from '@shared/memo'
import { byName, fold } from '@shared/text'

interface Named {
  id: Id
  name: string
}

export interface OutlineRow<T> {
  item: T
  depth: number
  /** Null for an item with nothing inside it. */
  open: boolean | null
}

const foldedName = byIdentity(({ name }: Named) => fold(name))

/** Items by the id of their parent, in name order. Those at the top are under null. */
export function childrenByParent<T extends Named>(
  items: Iterable<T>,
  parentOf: (item: T) => Id | null,
): Map<Id | null, T[]> {
  const children = new Map<Id | null, T[]>()
  for (const item of items) {
    const parent = parentOf(item)
    if (!children.has(parent)) children.set(parent, [])
    children.get(parent)?.push(item)
  }
  for (const siblings of children.values()) siblings.sort(byName)
  return children
}

/** A tree as the rows that show. A filter keeps what matches and the way down to it, closed or not. */
export function outlineRows<T extends Named>(
  children: Map<Id | null, T[]>,
  closed: ReadonlySet<Id>,
  filter = '',
): OutlineRow<T>[] {
  const wanted = fold(filter)
  const rowsUnder = (parent: Id | null, depth: number): OutlineRow<T>[] =>
    (children.get(parent) ?? []).flatMap((item) => {
      const open = children.has(item.id) ? wanted !== '' || !closed.has(item.id) : null
      const inside = open ? rowsUnder(item.id, depth + 1) : []
      const shows = wanted === '' || inside.length > 0 || foldedName(item).includes(wanted)
      return shows ? [{ item, depth, open }, ...inside] : []
    })
  return rowsUnder(null, 0)
}
