import { isEqual, omitBy, pick } from 'es-toolkit'
import { InputError } from '@shared/base/errors'
import { groupBy } from '@shared/base/group-by'
import { counted, fold, listed } from '@shared/base/text'
import type { RecordField, RefTo } from './descriptor'
import type { Draft } from './draft'
import { outerIdOf } from './places'
import type { Id } from './records/fields'
import type { TrashEntry } from './records/trash'
import { REFERENCES, type Reference } from './references'
import {
  describeRecord,
  NOUNS,
  recordsOf,
  TABLES,
  type AnyRecord,
  type RecordOf,
  type TableName,
} from './tables'
import { discard, removalsIn, restoreDiscarded } from './trash'

/** What a note can be turned into, and back. */
export const NOTE_BECOMES = ['locations', 'spirits', 'mortals'] as const
export type TurnableTable = 'notes' | (typeof NOTE_BECOMES)[number]

/** Leaves room in an id for the count of its turnings. */
const ID_STEM = 90

type Turnable = RecordOf<TurnableTable>

/** A record that has been turned, and in a GM's words what it could not take along as it was. */
export interface Turning {
  into: RefTo<TurnableTable>
  /** The labels of the fields that are now custom fields. */
  asCustom: string[]
  /** What waits in the trash: "its sheets", "2 bonds". */
  inTrash: string[]
  /** How many places lay directly inside it. */
  placesFreed: number
}

const fieldsNotIn = (table: TurnableTable, other: TurnableTable): RecordField[] =>
  TABLES[table].fields.filter(({ key }) => !(key in TABLES[other].schema.shape))

/** The GM's own words, which read as well in a custom field. */
const holdsWords = ({ searched }: RecordField): boolean => Boolean(searched)

/** Of the fields that `table` lacks, words join the custom fields. Any other that is filled in is left behind. */
function setAside(
  record: Turnable,
  fields: RecordField[],
): { custom: Turnable['custom']; asCustom: string[]; left: string[] } {
  const custom = { ...record.custom }
  const [asCustom, left]: [string[], string[]] = [[], []]
  for (const field of fields) {
    const value: unknown = Reflect.get(record, field.key)
    if (isEqual(value, field.schema.parse(undefined))) continue
    const fits = holdsWords(field) && !Object.hasOwn(custom, field.label)
    if (fits) custom[field.label] = String(value)
    ;(fits ? asCustom : left).push(field.label)
  }
  return { custom, asCustom, left }
}

/** Moves custom fields into the fields that they are named after, unless `earlier` had them as custom fields too. */
function takenUp(
  custom: Turnable['custom'],
  fields: RecordField[],
  earlier?: Turnable,
): Pick<Turnable, 'custom'> {
  const free = Object.keys(custom).filter((name) => !earlier || !Object.hasOwn(earlier.custom, name))
  const taken = fields.filter(holdsWords).flatMap(({ key, label, schema }) => {
    const name = free.find((each) => fold(each) === fold(label) && schema.safeParse(custom[each]).success)
    return name === undefined ? [] : { key, name }
  })
  const values = Object.fromEntries(taken.map(({ key, name }) => [key, custom[name]]))
  return {
    ...values,
    custom: omitBy(custom, (_, name) => taken.some((each) => each.name === name)) as Turnable['custom'],
  }
}

/** Points at its heir every reference to a record of `from` that can be to the heir's table, in the trash too. */
function redirect(draft: Draft, from: TurnableTable, heirs: ReadonlyMap<Id, RefTo<TurnableTable>>): void {
  const references = groupBy(
    REFERENCES.filter(({ to }) => to === from),
    (reference): string => reference.from,
  )
  const follow = (record: AnyRecord, { targets, turned }: Reference): AnyRecord =>
    targets(record).reduce((each, id) => {
      const heir = heirs.get(id)
      return heir ? turned(each, id, heir) : each
    }, record)
  const redirected = <R extends object>(table: string, record: R): R =>
    (references.get(table) ?? []).reduce(follow, record as AnyRecord) as R
  for (const table of references.keys() as Iterable<TableName>)
    for (const record of recordsOf(draft.campaign, table)) {
      const after = redirected(table, record)
      if (after !== record) draft.put(table, after)
    }
  for (const entry of recordsOf(draft.campaign, 'trash')) {
    const changes = entry.changes.map(({ table, before, after }) => ({
      table,
      before: redirected(table, before),
      after: after && redirected(table, after),
    }))
    if (!isEqual(changes, entry.changes)) draft.update('trash', entry.id, { changes })
  }
}

/** The places directly inside a location, by their parent or by their pin on its map. */
const placesInside = ({ campaign }: Draft, { table, id }: RefTo<TurnableTable>): RecordOf<'locations'>[] =>
  table === 'locations'
    ? recordsOf(campaign, 'locations').filter((each) => outerIdOf(campaign, each) === id)
    : []

/** Deleting a location takes the places inside it, so they move out first. */
function freePlaces(draft: Draft, from: RefTo<TurnableTable>): void {
  const place = from.table === 'locations' && draft.get('locations', from.id)
  if (!place) return
  const parentId = outerIdOf(draft.campaign, place)
  for (const inner of placesInside(draft, from)) draft.update('locations', inner.id, { parentId })
  for (const map of recordsOf(draft.campaign, 'maps'))
    if (map.locationId === place.id) draft.update('maps', map.id, { locationId: null })
}

/** What a deletion took besides the record itself: "2 bonds", "its ties to 1 map". */
function takenWith({ changes }: TrashEntry, from: RefTo<TurnableTable>): string[] {
  const others = changes.filter(({ table, before }) => table !== from.table || before.id !== from.id)
  const tally = (some: TrashEntry['changes']): string[] =>
    [...groupBy(some, ({ table }) => table as TableName)].map(([table, { length }]) =>
      table === 'settings' ? 'the scene' : counted(length, NOUNS[table]),
    )
  const tied = tally(others.filter(({ after }) => after))
  return [
    ...tally(others.filter(({ after }) => !after)),
    ...(tied.length > 0 ? [`its ties to ${listed(tied)}`] : []),
  ]
}

/** The trash keeps what a record was under the id of what it became. This brings it back, if it is of `table`. */
function restoreEarlier(draft: Draft, id: Id, table: TurnableTable): Turnable | undefined {
  const entry = draft.get('trash', id)
  const earlierId = entry && removalsIn(entry).find((each) => each.table === table)?.before.id
  if (typeof earlierId !== 'string' || draft.get(table, earlierId)) return undefined
  restoreDiscarded(draft, id)
  return draft.get(table, earlierId)
}

/** The id that a record had before it was ever turned. What was named after it, such as its map, still is. */
export const firstIdOf = (id: Id): Id => id.replace(/~\d+$/, '')

/** The same at every try, so that a preview's choices hold. */
function nextId(draft: Draft, id: Id, table: TurnableTable): Id {
  const first = firstIdOf(id)
  for (let turns = Number(id.slice(first.length + 1)) + 1; ; turns++) {
    const next = `${first.slice(0, ID_STEM)}~${turns}`
    if (!draft.get(table, next) && !draft.get('trash', next)) return next
  }
}

/** Adds the record that `from` becomes, with every field that both tables have. */
function putHeir(
  draft: Draft,
  from: TurnableTable,
  record: Turnable,
  table: TurnableTable,
): RefTo<TurnableTable> {
  const shared = TABLES[from].fields.filter(({ key }) => key in TABLES[table].schema.shape)
  const earlier = restoreEarlier(draft, record.id, table)
  const { id } = draft.put(table, {
    ...(earlier ?? { id: nextId(draft, record.id, table) }),
    ...pick(
      record,
      shared.map(({ key }) => key as keyof Turnable),
    ),
    ...takenUp(record.custom, fieldsNotIn(table, from), earlier),
  })
  return { table, id }
}

/** Turns many notes in one pass, and gives what each became. They leave nothing behind but their folders. */
export function turnNotes(
  draft: Draft,
  tables: ReadonlyMap<Id, (typeof NOTE_BECOMES)[number]>,
): Map<Id, RefTo<TurnableTable>> {
  const heirs = new Map<Id, RefTo<TurnableTable>>()
  for (const [id, table] of tables) {
    const note = draft.get('notes', id)
    if (note) heirs.set(id, putHeir(draft, 'notes', note, table))
  }
  redirect(draft, 'notes', heirs)
  draft.remove('notes', heirs.keys())
  return heirs
}

/**
 * Turns a note into a place or being, or one of those into a note. References follow it, as links do in any edit.
 * What it can no longer hold becomes custom fields or waits in the trash, and returns if it is turned back.
 */
export function turnInto(
  draft: Draft,
  from: RefTo<TurnableTable>,
  table: TurnableTable,
  now: number,
): Turning {
  const record = draft.get(from.table, from.id)
  if (!record) throw new InputError(`That ${NOUNS[from.table]} no longer exists.`)
  const { custom, asCustom, left } = setAside(record, fieldsNotIn(from.table, table))
  const into = putHeir(draft, from.table, { ...record, custom }, table)
  redirect(draft, from.table, new Map([[from.id, into]]))

  const placesFreed = placesInside(draft, from).length
  const entry = discard(draft, from.table, [from.id], now, (each) => freePlaces(each, from)) as TrashEntry
  const inTrash = [...left.map((label) => `its ${label.toLowerCase()}`), ...takenWith(entry, from)]
  draft.remove('trash', [entry.id])
  const name = `${describeRecord(from.table, record)}, as it was before it became a ${NOUNS[table]}`
  const trashId = draft.get('trash', into.id as Id) ? entry.id : into.id
  if (inTrash.length > 0) draft.put('trash', { ...entry, id: trashId, name })
  return { into, asCustom, inTrash, placesFreed }
}
