import type { Id } from '@shared/campaign'
import type { Named } from '@shared/base/values'
import { byIdentity } from '@shared/base/memo'
import { fold } from '@shared/base/text'

export interface OutlineRow<T> {
  item: T
  depth: number
  /** Whether the item is unfolded, or null if it has nothing inside it. */
  open: boolean | null
}

/** Items by the id of their parent, or by null for those at the top. */
type Tree<T> = Map<Id | null, T[]>

function unfolded<T extends Named>(children: Tree<T>, closed?: ReadonlySet<Id>): OutlineRow<T>[] {
  const rows: OutlineRow<T>[] = []
  function addRows(parent: Id | null, depth: number): void {
    for (const item of children.get(parent) ?? []) {
      const open = children.has(item.id) ? !closed?.has(item.id) : null
      rows.push({ item, depth, open })
      if (open) addRows(item.id, depth + 1)
    }
  }
  addRows(null, 0)
  return rows
}

const foldedName = byIdentity(({ name }: Named) => fold(name))

/** A tree's rows in reverse are listed once, so that each keystroke in a filter is one pass over them. */
const lastToFirst = byIdentity((children: Tree<Named>) =>
  unfolded(children)
    .map((row) => ({ row, name: foldedName(row.item) }))
    .reverse(),
)

/** A tree as the rows that show. A filter keeps what matches and the way down to it, closed or not. */
export function outlineRows<T extends Named>(
  children: Tree<T>,
  closed: ReadonlySet<Id>,
  filter = '',
): OutlineRow<T>[] {
  const wanted = fold(filter)
  if (!wanted) return unfolded(children, closed)
  const kept: OutlineRow<Named>[] = []
  let depthKept = 0
  for (const { row, name } of lastToFirst(children)) {
    // Going backwards, the first row that is shallower than a kept one is its parent.
    if (row.depth >= depthKept && !name.includes(wanted)) continue
    kept.push(row)
    depthKept = row.depth
  }
  return kept.reverse() as OutlineRow<T>[]
}
