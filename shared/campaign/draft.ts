import { InputError } from '@shared/base/errors'
import { sameValue } from '@shared/base/values'
import { applyDiff, type Change, type Diff } from './diff'
import { beatsIn, sessionUnderWay, withBeats } from './beats'
import { newId } from './ids'
import { withPartyAtItsPlace } from './party'
import type { Id, IdOf } from './records/fields'
import type { Settings } from './records/settings'
import { REFERENCES } from './references'
import {
  findRecord,
  NOUNS,
  recordsOf,
  type AnyRecord,
  type Campaign,
  type InputOf,
  type ListName,
  type RecordOf,
  type TableName,
} from './tables'
import { checkLinks, parsePatched, parseRecord } from './validate'

/** Where a change may leave a reference dangling, or push the places within a moved one too deep. */
function tablesAtRisk({ table, before, after }: Change): TableName[] {
  if (!after) return REFERENCES.filter(({ to }) => to === table).map(({ from }) => from)
  return table === 'locations' && before && before.parentId !== after.parentId ? ['locations'] : []
}

/** An edit in the making. Every record put is validated; the campaign it started from never changes. */
export class Draft {
  readonly #changes = new Map<string, Change>()
  #applied: Campaign
  #unapplied: Change[] = []

  constructor(readonly original: Campaign) {
    this.#applied = original
  }

  /** The campaign with the changes so far. It copies touched tables, so use `get` inside long loops. */
  get campaign(): Campaign {
    if (this.#unapplied.length > 0) this.#applied = applyDiff(this.#applied, this.#unapplied.splice(0))
    return this.#applied
  }

  get<T extends TableName>(table: T, id: IdOf<NoInfer<T>> | null | undefined): RecordOf<T> | undefined {
    const change = this.#changes.get(`${table}/${id}`)
    return change
      ? ((change.after ?? undefined) as RecordOf<T> | undefined)
      : findRecord(this.original, table, id)
  }

  /** Adds a record, or replaces the one with the same id. Defaults and a missing id are filled in. */
  put<T extends TableName>(table: T, input: Omit<InputOf<T>, 'id'> & { id?: Id }): RecordOf<T> {
    const record = parseRecord(table, { ...input, id: input.id ?? newId() })
    this.#set(table, record.id, record)
    return record
  }

  update<T extends TableName>(table: T, id: IdOf<NoInfer<T>>, patch: Partial<InputOf<T>>): RecordOf<T> {
    const record = this.get(table, id)
    if (!record) throw new InputError(`That ${NOUNS[table]} no longer exists.`)
    const updated = parsePatched(table, record, { ...patch, id })
    this.#set(table, id, updated)
    return updated
  }

  updateSettings(patch: Partial<InputOf<'settings'>>): Settings {
    return this.update('settings', 'settings', patch)
  }

  /** Removes records with everything they own, and detaches whatever else pointed at them. */
  remove(table: ListName, ids: Iterable<Id>): void {
    const gone = new Set([...ids].filter((id) => this.get(table, id)))
    if (gone.size === 0) return
    for (const id of gone) this.#set(table, id, null)
    const isGone = (id: Id): boolean => gone.has(id)
    for (const { from, targets, without } of REFERENCES.filter(({ to }) => to === table)) {
      const orphans: Id[] = []
      for (const record of recordsOf(this.campaign, from)) {
        if (!targets(record).some(isGone)) continue
        const detached = without(record, isGone)
        if (detached) this.#set(from, record.id, detached)
        else orphans.push(record.id)
      }
      if (from !== 'settings') this.remove(from, orphans)
    }
  }

  /** Makes the changes of another edit, such as an import that was previewed, part of this one. */
  apply(diff: Diff): void {
    for (const { table, id, after } of diff) this.#set(table, id, after)
  }

  /** Checks the links of everything changed, and returns the changes. */
  finish(): Diff {
    this.#keepPartyAtItsPlace()
    this.#noteBeats()
    const diff = [...this.#changes.values()].filter(({ before, after }) => !sameValue(before, after))
    const find = this.get.bind(this)
    for (const { table, after } of diff) if (after) checkLinks(find, table, after)
    // A record that did not change can be harmed too, and the campaign would then refuse to load.
    for (const table of new Set(diff.flatMap(tablesAtRisk)))
      for (const record of recordsOf(this.campaign, table)) checkLinks(find, table, record)
    return diff
  }

  #keepPartyAtItsPlace(): void {
    const { scene } = this.get('settings', 'settings') as Settings
    const kept = withPartyAtItsPlace(scene, this.original, {
      locations: { get: (id) => this.get('locations', id) },
      maps: { get: (id) => this.get('maps', id) },
    })
    if (kept !== scene) this.updateSettings({ scene: kept })
  }

  /** Here, so that a session hears of every reveal and move, whatever made it. */
  #noteBeats(): void {
    const session = this.get('sessions', sessionUnderWay(this.original)?.id)
    if (!session) return
    const added = beatsIn([...this.#changes.values()])
    if (added.length > 0) this.update('sessions', session.id, { beats: withBeats(session, added) })
  }

  #set(table: TableName, id: Id, after: AnyRecord | null): void {
    const change = { table, id, before: findRecord(this.original, table, id) ?? null, after } as Change
    this.#changes.set(`${table}/${id}`, change)
    this.#unapplied.push(change)
  }
}

/** The campaign after an edit. Throws an InputError, and changes nothing, if the edit is not valid. */
export function edited(campaign: Campaign, edit: (draft: Draft) => unknown): Campaign {
  const draft = new Draft(campaign)
  edit(draft)
  return applyDiff(campaign, draft.finish())
}
