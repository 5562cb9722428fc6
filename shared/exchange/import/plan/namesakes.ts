import { groupBy } from '@shared/base/group-by'

/** A row of the file, or a record of the campaign, among others of the same name. */
export interface Namesake {
  /** As it is spelled. */
  name: string
  /** Null if it names no place. */
  place: string | null
  /** Equal for a row and a record that say the same. */
  content(): string
}

export interface Pairing<Row, Known> {
  pairs: Map<Row, Known>
  /** Rows that could be any of several records, or share their one with another row. */
  unsure: Set<Row>
}

interface Test {
  keyOf(each: Namesake): string
  /** Whether several with one key may be paired in order. */
  interchangeable?: boolean
  placeless?: boolean
}

/** Surest first. Twins that say the same are interchangeable, since no pairing of them changes anything. */
const TESTS: Test[] = [
  { keyOf: ({ place, content }) => `${place}\n${content()}`, interchangeable: true },
  { keyOf: ({ content }) => content(), interchangeable: true, placeless: true },
  { keyOf: ({ place, name }) => `${place}\n${name}` },
  { keyOf: ({ place }) => String(place) },
]

const agree = (a: Namesake, b: Namesake): boolean =>
  a.place === null || b.place === null || a.place === b.place

/** Makes a function that counts those whose place does not contradict the given one, and names the first. */
function byPlace<T extends Namesake>(all: T[]): (place: string | null) => { count: number; first?: T } {
  const groups = groupBy(all, ({ place }) => place)
  const placeless = groups.get(null) ?? []
  return (place) => {
    if (place === null) return { count: all.length, first: all[0] }
    const there = groups.get(place) ?? []
    return { count: there.length + placeless.length, first: there[0] ?? placeless[0] }
  }
}

/** Pairs rows with records of the same name. A row is never paired with a record that is somewhere else. */
export function pairNamesakes<Row extends Namesake, Known extends Namesake>(
  rows: Row[],
  records: Known[],
): Pairing<Row, Known> {
  const pairs = new Map<Row, Known>()
  const [freeRows, freeRecords] = [new Set(rows), new Set(records)]
  function pair(row: Row, record: Known | undefined): void {
    if (!record || !agree(row, record)) return
    pairs.set(row, record)
    freeRows.delete(row)
    freeRecords.delete(record)
  }

  // One row and one record need no telling apart.
  for (const { keyOf, interchangeable, placeless } of rows.length + records.length > 2 ? TESTS : []) {
    const tried = [...freeRows].filter(({ place }) => !placeless || place === null)
    if (tried.length === 0 || freeRecords.size === 0) continue
    const recordsByKey = groupBy(freeRecords, keyOf)
    for (const [key, twins] of groupBy(tried, keyOf)) {
      const found = recordsByKey.get(key) ?? []
      if (interchangeable || (twins.length === 1 && found.length === 1))
        twins.forEach((row, index) => pair(row, found[index]))
    }
  }

  const [rowsAt, recordsAt] = [byPlace([...freeRows]), byPlace([...freeRecords])]
  const unsure = new Set<Row>()
  for (const row of [...freeRows]) {
    const { count, first } = recordsAt(row.place)
    if (first && count === 1 && rowsAt(first.place).count === 1) pair(row, first)
    else if (first) unsure.add(row)
  }
  return { pairs, unsure }
}
