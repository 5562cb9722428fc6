import type { Id } from '@shared/campaign'
import { groupBy } from '@shared/group-by'
import { counted, fold } from '@shared/text'
import { quoted } from '../clean-text'
import { attempt, CellError, type Incoming, type Problem } from './batch'

/** A record already in the campaign, with the name of the place it is in. */
interface Candidate {
  id: Id
  name: string
  place: string
}

const keyOfRow = ({ values, place }: Incoming): string => `${values.name}\n${fold(place?.name ?? '')}`
const keyOfCandidate = ({ name, place }: Candidate): string => `${name}\n${fold(place)}`

/** Pairs rows with records of the same name. Where a name repeats, its exact spelling and place decide. */
function pairUp(rows: Incoming[], candidates: Candidate[]): Map<Incoming, Id> {
  const lone = rows.length === 1 && candidates.length === 1
  const byKey = groupBy(candidates, (candidate) => (lone ? '' : keyOfCandidate(candidate)))
  const pairs = new Map<Incoming, Id>()
  for (const [key, [row, ...twins]] of groupBy(rows, (each) => (lone ? '' : keyOfRow(each)))) {
    const [candidate, ...namesakes] = byKey.get(key) ?? []
    if (row && candidate && twins.length + namesakes.length === 0) pairs.set(row, candidate.id)
  }
  return pairs
}

/**
 * For each row, the id of the record that it updates, or null if it is new. A row with an id is matched by
 * that alone; any other by name. Rows that cannot be told apart are reported and left out.
 */
export function matchRows<R extends Incoming>(
  rows: R[],
  candidates: Candidate[],
  noun: string,
  problems: Problem[],
): Map<R, Id | null> {
  const known = new Set(candidates.map(({ id }) => id))
  const claimed = new Set(rows.map(({ id }) => id))
  const namesakes = groupBy(
    candidates.filter(({ id }) => !claimed.has(id)),
    ({ name }) => fold(name),
  )
  const byName = new Map<Incoming, Id>()
  const unsure = new Map<Incoming, number>()
  const unnumbered = rows.filter(({ id }) => id === undefined)
  for (const [name, group] of groupBy(unnumbered, ({ values }) => fold(values.name))) {
    const found = namesakes.get(name) ?? []
    const pairs = pairUp(group, found)
    for (const row of group) {
      const id = pairs.get(row)
      if (id !== undefined) byName.set(row, id)
      else if (pairs.size < found.length) unsure.set(row, found.length)
    }
  }

  const matches = new Map<R, Id | null>()
  const firstWithId = new Map<Id, R>()
  for (const row of rows)
    attempt(problems, row.row, () => {
      const count = unsure.get(row)
      if (count)
        throw new CellError(
          'name',
          `The campaign has ${counted(count, noun)} named ${quoted(row.values.name)}, and it is unclear which this is, if any. Give it an id, or import copies.`,
        )
      if (row.id === undefined) return matches.set(row, byName.get(row) ?? null)
      if (firstWithId.has(row.id))
        throw new CellError(
          'id',
          `${quoted(firstWithId.get(row.id)?.values.name ?? '')} has the same id. Clear it to add a new ${noun}.`,
        )
      firstWithId.set(row.id, row)
      return matches.set(row, known.has(row.id) ? row.id : null)
    })
  return matches
}
