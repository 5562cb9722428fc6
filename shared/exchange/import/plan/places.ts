import { noop } from 'es-toolkit'
import { newId, type Id, type Location } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { fold } from '@shared/base/text'
import type { Named } from '@shared/base/values'
import { quoted } from '../../clean-text'
import { attempt, CellError, type Incoming, type PlaceRef } from '../batch'
import { ELSEWHERE, type MatchOptions } from './matching'

/** Finds the locations that a file refers to, among its own first and then among the campaign's. */
export class PlaceIndex {
  readonly #byId = new Map<Id, Named>()
  readonly #byName: Map<string, Named[]>[]

  /** `fileId` is what the file calls one of its own locations, which a copy does not keep. */
  constructor(own: (Named & { fileId?: Id })[], existing: Iterable<Named>) {
    const ownIds = new Set(own.map(({ id }) => id))
    const others = [...existing].filter(({ id }) => !ownIds.has(id))
    for (const place of [...others, ...own]) this.#byId.set(place.id, place)
    for (const place of own) if (place.fileId) this.#byId.set(place.fileId, place)
    this.#byName = [own, others].map((places) => groupBy(places, ({ name }) => fold(name)))
  }

  /** Undefined if there is no such place. `warn` hears when the id and the name disagree. */
  find({ id, name }: PlaceRef, column: string, warn: (message: string) => void, self?: Id): Id | undefined {
    const byId = id === undefined ? undefined : this.#byId.get(id)
    if (name === undefined || (byId && fold(byId.name) === fold(name))) return byId?.id
    const named = this.#named(name, column, self)
    // Someone who edits an exported table changes the name and forgets the id.
    if (byId)
      warn(
        `The id is that of ${quoted(byId.name)}, not ${quoted(name)}. The ${named ? 'name' : 'id'} was followed.`,
      )
    return named ?? byId?.id
  }

  /** As `find`, but silent: undefined if the place is unknown or could be several. */
  guess(place: PlaceRef, self?: Id): Id | undefined {
    return attempt([], null, () => this.find(place, '', noop, self))
  }

  #named(name: string, column: string, self?: Id): Id | undefined {
    const groups = this.#byName.map((places) => places.get(fold(name)) ?? [])
    const group = groups.find((places) => places.some(({ id }) => id !== self))
    if (!group) return groups.flat()[0]?.id
    const namesakes = group.filter(({ id }) => id !== self)
    const [only, ...rivals] =
      namesakes.length > 1 ? namesakes.filter((place) => place.name === name) : namesakes
    if (only && rivals.length === 0) return only.id
    throw new CellError(
      column,
      `${namesakes.length} locations are named ${quoted(name)}. Say which under ${column}_id.`,
    )
  }
}

/** Finds each row's parent before any row has an id: another row, or a location of the campaign. */
export function parentFinder(rows: Incoming[], existing: Iterable<Named>): MatchOptions['placeOf'] {
  const standIns = new Map(rows.map((row) => [row, row.id ?? newId()]))
  const rowsById = new Map([...standIns].map(([row, id]) => [id, row]))
  const places = new PlaceIndex(
    [...standIns].map(([{ values }, id]) => ({ id, name: values.name })),
    existing,
  )
  return (row) => {
    const { place = {} } = row
    if ((place.id ?? place.name) === undefined) return null
    const id = places.guess(place, standIns.get(row))
    return id === undefined ? ELSEWHERE : (rowsById.get(id) ?? id)
  }
}

/** Throws unless the location's chain of parents ends, and ends soon enough. */
export function checkAncestry(location: Location, find: (id: Id) => Location | undefined): void {
  const seen = new Set([location.id])
  for (let id = location.parentId; id !== null;) {
    const parent = find(id)
    if (id === location.id)
      throw new CellError(
        'parent',
        `${quoted(location.name)} cannot be inside itself, or inside a place that it contains.`,
      )
    if (!parent || seen.has(id)) throw new CellError('parent', 'A location that it is inside was left out.')
    if (seen.add(id).size > LIMITS.nesting)
      throw new InputError(`${quoted(location.name)} is nested more than ${LIMITS.nesting} places deep.`)
    id = parent.parentId
  }
}
