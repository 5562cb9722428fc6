import type { Id } from '@shared/campaign'
import { byIdentity } from '@shared/memo'
import { fold } from '@shared/text'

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

/**
 * A tree as the rows that show, from its items by the id of their parent, or by null for those at the top.
 * A filter keeps what matches and the way down to it, closed or not.
 */
export function outlineRows<T extends Named>(
  children: Map<Id | null, T[]>,
  closed: ReadonlySet<Id>,
  filter = '',
): OutlineRow<T>[] {
  const wanted = fold(filter)
  const rows: OutlineRow<T>[] = []
  function addRows(parent: Id | null, depth: number): void {
    for (const item of children.get(parent) ?? []) {
      const open = children.has(item.id) ? wanted !== '' || !closed.has(item.id) : null
      const count = rows.push({ item, depth, open })
      if (open) addRows(item.id, depth + 1)
      if (wanted && rows.length === count && !foldedName(item).includes(wanted)) rows.pop()
    }
  }
  addRows(null, 0)
  return rows
}
