import { memoize, omit, pick } from 'es-toolkit'
import {
  joinDiffs,
  parseRecord,
  TABLES,
  withoutDangling,
  type AnyRecord,
  type Campaign,
  type Diff,
  type Draft,
  type Id,
} from '@shared/campaign'
import { checkRules } from '@shared/systems'
import { following, LinkIndex, replaceLinks, withChangedTexts, withLinksKept } from '@shared/world/prose'
import { attemptFile, inFile, notice, type ImportedTable, type Problem } from '../../batch'
import { strayParents } from '../../vault/parents'
import { keptFromPlayers } from '../../vault/kinds'
import type { VaultRecords } from '../../vault/records'
import type { PlanOptions } from '../plan'
import { RecordMerge, type Conflict, type Values } from './merge-record'

/** A record as a page gives it: the page's own, or a map or place that it draws. */
interface Said {
  table: ImportedTable
  id: Id
  path: string
  record: AnyRecord
  /** What it starts with if it is new. */
  initial: object
}

/** A vault as it was last imported, as its pages may have been edited from, and as it is. */
export type Readings<T = VaultRecords> = Record<'last' | 'base' | 'theirs', T>

export interface MergedRecord extends Pick<Said, 'table' | 'id' | 'path'> {
  conflicts: Conflict[]
}

function saidIn(campaign: Campaign, { pages }: VaultRecords, problems: Problem[], revealed = false): Said[] {
  const kept = keptFromPlayers(revealed ? pages.map(({ page }) => page) : [])
  return pages.flatMap(({ page, table, id, values, initial, drawn }) => {
    const { path } = page
    const sight = { revealed: revealed && !kept.has(page) }
    const all = [
      { table, values: { ...values, id }, initial },
      ...drawn.map((each) => ({ ...each, initial: {} })),
    ]
    const parse = (): Said[] =>
      all.map(({ table, values, initial }) => {
        const record = parseRecord(table, values)
        checkRules(table, record, campaign)
        return {
          table,
          id: values.id,
          path,
          record,
          initial: omit({ ...sight, ...initial } as Values, Object.keys(values)),
        }
      })
    return attemptFile(problems, path, parse) ?? []
  })
}

/** The base of a record that no file is remembered for. Its name and texts have none, since either side may differ. */
const blankOf = memoize((table: ImportedTable): Values =>
  Object.fromEntries(
    TABLES[table].fields
      .filter(({ type }) => type !== 'paragraph')
      .map(({ key, schema }) => [key, schema.safeParse(undefined).data]),
  ),
)

/** A page may point at one that could not be read, or put a marker on a map that was deleted here. */
const attached = (draft: Draft, table: ImportedTable, record: AnyRecord): Values =>
  withoutDangling(table, record, (to, id) => draft.get(to, id) !== undefined) ?? record

/** Merges the records that a vault gives now with the campaign's, against those that it gave before. */
export class RecordsMerge {
  readonly problems: Problem[] = []
  /** By the id that each has now. */
  readonly #base: Map<Id, Said>
  readonly #last: Map<Id, Said>
  readonly #theirs: Said[]
  /** What each record was called here, before the import. */
  readonly #ownNames = new Map<Id, Values>()

  constructor(
    private readonly draft: Draft,
    private readonly readings: Readings,
    private readonly heirs: ReadonlyMap<Id, Id>,
    /** The records of whose pages no ancestor is known. */
    private readonly baseless: ReadonlySet<Id>,
    private readonly options: PlanOptions,
  ) {
    const byId = (reading: VaultRecords): Map<Id, Said> =>
      new Map(saidIn(draft.original, reading, []).map((said) => [this.#heirOf(said), said]))
    this.#last = byId(readings.last)
    this.#base = readings.base === readings.last ? this.#last : byId(readings.base)
    // One that the vault gave before, and that is not here, was deleted here.
    this.#theirs = saidIn(draft.original, readings.theirs, this.problems, options.revealed).filter(
      ({ table, id }) => draft.get(table, id) ?? !(this.#last.has(id) || this.#base.has(id)),
    )
  }

  merge(): MergedRecord[] {
    const { draft } = this
    const added = new Set(this.#theirs.filter(({ table, id }) => !draft.get(table, id)))
    this.#settleNames(added)
    const relinkTheirs = this.#relinker(this.readings.theirs, this.#theirs)
    const lastOf = this.#formerValues(this.readings.last, this.#last)
    const baseOf = this.#base === this.#last ? undefined : this.#formerValues(this.readings.base, this.#base)
    const { campaign } = draft
    const merged = this.#theirs.flatMap((said): MergedRecord | [] => {
      const { table, id, path } = said
      const ours = draft.get(table, id) as Values
      const theirs = attached(draft, table, relinkTheirs(said))
      const last = lastOf(said)
      const base = this.baseless.has(id) ? blankOf(table) : (baseOf?.(said) ?? last)
      // The name is merged again from where it started, so that a conflict over it is listed with the others.
      const versions = { base, last, ours: { ...ours, ...this.#ownNames.get(id) }, theirs }
      const merge = new RecordMerge(table, versions, this.options, campaign)
      const store = (): MergedRecord => {
        const values = added.has(said) ? { ...theirs, ...said.initial } : merge.merged()
        const record = parseRecord(table, values)
        checkRules(table, record, campaign)
        draft.apply([{ table, id, before: null, after: record }] as Diff)
        return { table, id, path, conflicts: merge.conflicts }
      }
      return attemptFile(this.problems, path, store) ?? []
    })
    this.#breakLoops(merged.filter(({ table }) => table === 'locations'))
    return merged
  }

  /** Gives a record as an earlier reading had it. */
  #formerValues(reading: VaultRecords, records: Map<Id, Said>): (said: Said) => Values {
    const relink = this.#relinker(reading, [...records.values()])
    return ({ table, id }) => {
      const old = records.get(id)
      return { ...blankOf(table), ...(old && attached(this.draft, old.table, relink(old))) }
    }
  }

  #heirOf({ id }: Said): Id {
    return this.heirs.get(id) ?? id
  }

  /** Names come first, so that the links in all three versions of a text can be written with the same ones. */
  #settleNames(added: ReadonlySet<Said>): void {
    const { draft } = this
    const { original, campaign } = draft
    const namesIn = (record: object = {}): Values => pick(record as Values, ['id', 'name', 'aliases'])
    const naming = this.#theirs.map((said) => {
      const { table, id, record, initial } = said
      const before = draft.get(table, id) ?? null
      if (added.has(said)) return { table, id, before, after: { ...record, ...initial } }
      const ours = namesIn(before ?? {})
      this.#ownNames.set(id, ours)
      const base = this.baseless.has(id) ? {} : namesIn(this.#base.get(id)?.record)
      const versions = { base, last: namesIn(this.#last.get(id)?.record), ours, theirs: namesIn(record) }
      return {
        table,
        id,
        before,
        after: { ...before, ...new RecordMerge(table, versions, this.options, campaign).merged() },
      }
    })
    draft.apply(
      withLinksKept(original, () => new LinkIndex(original), joinDiffs(draft.finish(), naming as Diff)),
    )
  }

  /** Rewrites a record's links from the names that a reading gave to those that the campaign is to have. */
  #relinker({ names }: VaultRecords, read: Said[]): (said: Said) => AnyRecord {
    const tables = new Map(this.#theirs.map(({ id, table }) => [id, table]))
    const leaving = read.map(({ table, id, record }) => ({ table, id, before: record, after: null }))
    const arriving = read.flatMap((said) => {
      const id = this.#heirOf(said)
      const table = tables.get(id) ?? said.table
      const after = this.draft.get(table, id)
      return after ? { table, id, before: null, after } : []
    })
    const rewrite = following(names, joinDiffs(leaving as Diff, arriving as Diff))
    return ({ table, record }) => ({
      ...record,
      ...withChangedTexts(table, record, (text) =>
        replaceLinks(text, names, (link) => rewrite(link, () => false)),
      ),
    })
  }

  /** Each side may have moved one place into the other. */
  #breakLoops(places: MergedRecord[]): void {
    const { draft } = this
    const parentOf = (id: Id): Id | null => draft.get('locations', id)?.parentId ?? null
    const moved = places.filter(
      ({ id }) => parentOf(id) !== (draft.original.locations.get(id)?.parentId ?? null),
    )
    const stray = strayParents(new Map(moved.map(({ id }) => [id, parentOf(id)])), parentOf)
    for (const { id, path } of moved.filter((each) => stray.has(each.id))) {
      draft.update('locations', id, { parentId: null })
      this.problems.push(inFile(path, notice('Its parent lies inside it here, so it is put at the top.')))
    }
  }
}
