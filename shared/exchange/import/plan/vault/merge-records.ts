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
import type { VaultRecords } from '../../vault/records'
import type { PlanOptions } from '../plan'
import { RecordMerge, type Conflict, type MergeChoices, type Values } from './merge-record'

/** A record as a page gives it: the page's own, or a map or place that it draws. */
interface Said {
  table: ImportedTable
  id: Id
  path: string
  record: AnyRecord
  /** What it starts with if it is new. */
  initial: object
}

export interface MergedRecord extends Pick<Said, 'table' | 'id' | 'path'> {
  conflicts: Conflict[]
}

function saidIn(campaign: Campaign, { pages }: VaultRecords, problems: Problem[], revealed = false): Said[] {
  return pages.flatMap(({ page: { path }, table, id, values, initial, drawn }) => {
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
          initial: omit({ revealed, ...initial } as Values, Object.keys(values)),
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
  readonly #theirs: Said[]
  /** What each record was called here, before the import. */
  readonly #ownNames = new Map<Id, Values>()

  constructor(
    private readonly draft: Draft,
    private readonly readings: Record<'base' | 'theirs', VaultRecords>,
    private readonly heirs: ReadonlyMap<Id, Id>,
    /** The paths of the pages whose base may not be their ancestor. */
    private readonly doubtful: ReadonlySet<string>,
    private readonly options: PlanOptions,
  ) {
    this.#base = new Map(saidIn(draft.original, readings.base, []).map((said) => [this.#heirOf(said), said]))
    // One that the vault gave before, and that is not here, was deleted here.
    this.#theirs = saidIn(draft.original, readings.theirs, this.problems, options.revealed).filter(
      ({ table, id }) => draft.get(table, id) ?? !this.#base.has(id),
    )
  }

  merge(): MergedRecord[] {
    const { draft } = this
    const added = new Set(this.#theirs.filter(({ table, id }) => !draft.get(table, id)))
    this.#settleNames(added)
    const [relinkBase, relinkTheirs] = [this.#relinker('base'), this.#relinker('theirs')]
    const { campaign } = draft
    const merged = this.#theirs.flatMap((said): MergedRecord | [] => {
      const { table, id, path } = said
      const [old, ours] = [this.#base.get(id), draft.get(table, id) as Values]
      const theirs = attached(draft, table, relinkTheirs(said))
      const base = { ...blankOf(table), ...(old && attached(draft, old.table, relinkBase(old))) }
      // The name is merged again from where it started, so that a conflict over it is listed with the others.
      const versions = { base, ours: { ...ours, ...this.#ownNames.get(id) }, theirs }
      const merge = new RecordMerge(table, versions, this.#choicesFor(said), campaign)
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

  /** A place's pin is said by the page that draws its map. */
  #choicesFor({ id, path }: Said): MergeChoices {
    const mapPath = this.#base.get(this.draft.get('locations', id)?.pin?.mapId ?? id)?.path ?? path
    return { ...this.options, isDoubtful: this.doubtful.has(path) || this.doubtful.has(mapPath) }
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
      const versions = { base: namesIn(this.#base.get(id)?.record), ours, theirs: namesIn(record) }
      return {
        table,
        id,
        before,
        after: { ...before, ...new RecordMerge(table, versions, this.#choicesFor(said), campaign).merged() },
      }
    })
    draft.apply(
      withLinksKept(original, () => new LinkIndex(original), joinDiffs(draft.finish(), naming as Diff)),
    )
  }

  /** Rewrites a record's links from the names that a reading gave to those that the campaign is to have. */
  #relinker(side: 'base' | 'theirs'): (said: Said) => AnyRecord {
    const { names } = this.readings[side]
    const tables = new Map(this.#theirs.map(({ id, table }) => [id, table]))
    const read = side === 'base' ? [...this.#base.values()] : this.#theirs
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
