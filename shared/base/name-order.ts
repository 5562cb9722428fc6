import { compareText } from './text'
import type { Named } from './values'

/**
 * Lists successive versions of a table by name. Comparing names is slow, so only a record that is new or
 * renamed since the last version is compared. Namesakes keep their order.
 */
export function nameOrder<T extends Named>(
  nameOf: (record: T) => string = ({ name }) => name,
): (table: ReadonlyMap<string, T>) => T[] {
  let last: ReadonlyMap<string, T> = new Map()
  let order: T[] = []
  const compare = (a: T, b: T): number => compareText(nameOf(a), nameOf(b))
  const keepsName = (record: T, other?: T): other is T =>
    other === record || (other !== undefined && nameOf(other) === nameOf(record))

  return (table) => {
    if (table === last) return order
    const kept: T[] = []
    for (const record of order) {
      const now = table.get(record.id)
      if (keepsName(record, now)) kept.push(now)
    }
    const moved =
      kept.length === table.size
        ? []
        : [...table.values()].filter((each) => !keepsName(each, last.get(each.id)))
    last = table
    return (order = merged(kept, sortedByName(moved, nameOf), compare))
  }
}

/** Plain comparison is quick and gets the order nearly right, which leaves the collator little to do. */
const sortedByName = <T>(records: T[], nameOf: (record: T) => string): T[] =>
  records
    .map((record, place) => ({ record, place, name: nameOf(record) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .sort((a, b) => compareText(a.name, b.name) || a.place - b.place)
    .map(({ record }) => record)

/** Joins two sorted lists, with a binary search for each of `few`. */
function merged<T>(many: T[], few: T[], compare: (a: T, b: T) => number): T[] {
  if (many.length === 0) return few
  const all: T[] = []
  let taken = 0
  for (const item of few) {
    let [low, high] = [taken, many.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (compare(many[middle] as T, item) <= 0) low = middle + 1
      else high = middle
    }
    while (taken < low) all.push(many[taken++] as T)
    all.push(item)
  }
  return all.concat(many.slice(taken))
}
