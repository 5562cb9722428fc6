import type { Id, Location } from '@shared/campaign'
import { groupBy } from '@shared/group-by'
import { InputError } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import { fold } from '@shared/text'
import { quoted } from '../clean-text'
import { CellError, type PlaceRef } from './batch'

interface Place {
  id: Id
  name: string
}

/** Finds the locations that a file refers to, among its own first and then among the campaign's. */
export class Gazetteer {
  readonly #byId = new Map<Id, Place>()
  readonly #byName: Map<string, Place[]>[]

  /** `fileId` is what the file calls one of its own locations, which a copy does not keep. */
  constructor(own: (Place & { fileId?: Id })[], existing: Iterable<Place>) {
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
