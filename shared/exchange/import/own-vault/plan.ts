import { isEqual, mapValues, omitBy, pick, pickBy } from 'es-toolkit'
import { imagesIn, imagesOf } from '@shared/archive/images'
import {
  Draft,
  findPicture,
  newId,
  type Picture,
  parseRecord,
  TABLES,
  type AnyRecord,
  type Campaign,
  type Diff,
  type Id,
  type TableName,
} from '@shared/campaign'
import { checkRules } from '@shared/systems'
import { addressOf, isLinked, LINKED_TABLES, namesOf } from '@shared/world/prose'
import type { Carried } from '../../page-data'
import { tieKey } from '../../tie-key'
import { linkedFiles } from '../../written-links'
import { attemptFile, inFile, notice, type Batch, type Problem } from '../batch'
import { fingerprint } from '../plan/fingerprint'
import type { ImportPlan, PlannedRecord, PlanOptions } from '../plan/plan'
import { RecordMerge, type Conflict, type Values } from '../plan/vault/merge-record'
import { sourceText } from '../vault/source'
import type { Tie } from '../vault/ties'
import { hasEdit, relinker, withoutRespellings } from './edits'
import type { OwnPage, OwnVault } from './read'
import { allWithoutDangling, targetsOf, withIds, type Placed } from './references'

const TIES = ['relations', 'memberships'] as const

/** Brings back what our own export wrote, each record by its id. One that is here already takes only its page's edits. */
class OwnVaultPlanner {
  readonly #draft: Draft
  readonly #problems: Problem[] = []
  readonly #conflicts = new Map<string, Conflict[]>()
  /** The ids that records have here, where those are not the export's. */
  readonly #ids = new Map<Id, Id>()
  /** Whether a value has a picture that neither the vault nor the campaign holds. */
  readonly #isLost: (value: unknown) => boolean

  constructor(
    private readonly campaign: Campaign,
    batch: Batch,
    private readonly own: OwnVault,
    private readonly options: PlanOptions,
  ) {
    this.#draft = new Draft(campaign)
    const known = new Set([...batch.images.keys(), ...imagesOf(campaign).map(({ hash }) => hash)])
    this.#isLost = (value) => imagesIn(value).some(({ hash }) => !known.has(hash))
    if (options.mode !== 'copy') return
    for (const { table, values } of [...own.pages, ...own.records])
      if (!['settings', 'systems', 'homebrew', 'pictures'].includes(table)) this.#ids.set(values.id, newId())
  }

  /** The GM's own pages are planned in between, since each kind may link to the other. */
  plan(planRest: (campaign: Campaign) => ImportPlan): ImportPlan {
    const added = this.#newRecords()
    this.#put(added)
    const lent = this.#lendAttachments()
    const rest = withoutRespellings(planRest(this.#draft.campaign), this.#draft.campaign)
    this.#draft.apply(rest.diff)
    const amended = this.#amended()
    this.#put([...this.#withoutTwins(this.#renamed(added)), ...this.#renamed(amended)])
    this.#takeEdits()
    this.#dropUnused(lent, rest.diff)

    const diff = this.#draft.finish()
    const changes = new Map(diff.map((change) => [addressOf(change), change]))
    const pages = this.own.pages.flatMap(({ table, values }) => {
      const record = this.#draft.get(table, this.#idOf(values))
      if (!record) return []
      const conflicts = this.#conflicts.get(addressOf({ table, id: record.id }))
      return { table, id: record.id, name: record.name, row: null, ...(conflicts?.length && { conflicts }) }
    })
    const listed = new Set(pages.map(addressOf))
    const records = [...pages, ...rest.records.filter((each) => !listed.has(addressOf(each)))].map(
      (record): PlannedRecord => {
        const change = changes.get(addressOf(record))
        const action = change?.before ? 'update' : change ? 'add' : 'same'
        return { action, ...record }
      },
    )
    const matched = records.some(({ table, id }) => this.campaign[table].has(id))
    return { ...rest, diff, records, matched, problems: [...rest.problems, ...this.#problems] }
  }

  /** A lead picture is no record, but a page may name its file all the same. */
  #lendAttachments(): Picture[] {
    const { campaign } = this.#draft
    const unknown = this.own.attachments.filter(({ name }) => !findPicture(campaign, name))
    return unknown.map((picture) => this.#draft.put('pictures', picture))
  }

  #dropUnused(lent: Picture[], diff: Diff): void {
    const written = [...diff.map(({ after }) => after), ...this.own.pages.map(({ edits }) => edits)]
    const texts = written.flatMap((each) => Object.values(pick((each ?? {}) as Values, ['notes', 'secrets'])))
    const { campaign } = this.#draft
    const embedded = texts.map(String).flatMap(linkedFiles)
    const used = new Set(embedded.map((name) => findPicture(campaign, name)?.id))
    this.#draft.remove(
      'pictures',
      lent.map(({ id }) => id).filter((id) => !used.has(id)),
    )
  }

  #idOf({ id }: Carried['values']): Id {
    return this.#ids.get(id) ?? id
  }

  #isHere(table: TableName, id: Id): boolean {
    return table === 'settings' || this.campaign[table].has(id)
  }

  #checked(table: TableName, values: object, path = 'Contents.md'): Placed[] {
    const placed = attemptFile(this.#problems, path, () => {
      const record = parseRecord(table, withIds(values, this.#ids))
      checkRules(table, record, this.campaign)
      return { table, record }
    })
    return placed ? [placed] : []
  }

  #renamed(records: Placed[]): Placed[] {
    return records.map(({ table, record }) => ({ table, record: withIds(record, this.#ids) }))
  }

  #put(records: Placed[]): void {
    const kept = allWithoutDangling(records, (table, id) => this.#draft.get(table, id) !== undefined)
    this.#draft.apply(
      kept.map(({ table, record }) => ({ table, id: record.id, before: null, after: record })) as Diff,
    )
  }

  #newRecords(): Placed[] {
    const { campaign, own } = this
    const isNew = ({ table, values }: Carried): boolean => !this.#isHere(table, this.#idOf(values))
    const trashed = new Set(
      [...campaign.trash.values()].flatMap(({ changes }) =>
        changes.map(({ table, before }) => `${table}/${before.id}`),
      ),
    )
    const pages = own.pages.filter(isNew).flatMap(({ table, values, path }) => {
      if (trashed.has(addressOf({ table, id: this.#idOf(values) }))) {
        this.#problems.push(inFile(path, notice('It is in the trash here, and stays there.')))
        return []
      }
      if (this.#isLost(values)) this.#problems.push(inFile(path, notice('Its picture is not in the vault.')))
      return this.#checked(table, omitBy(values, this.#isLost), path)
    })

    // A record with no page comes along with what it is about. If all of that is here, it was deleted here.
    const isFirst = [...own.pages, ...own.imported].every(isNew)
    const riders = own.records
      .filter((each) => isNew(each) && !this.#isLost(each.values))
      .flatMap(({ table, values }) => this.#checked(table, values))
    const isWanted = (rider: Placed): boolean =>
      isFirst ||
      (rider.table !== 'log' && targetsOf(rider).length === 0 && pages.length > 0) ||
      targetsOf(rider).some(({ table, id }) => !this.#isHere(table, id))
    return [...this.#settings(), ...pages, ...riders.filter(isWanted)]
  }

  /** An empty campaign takes the export's calendar, clock and rules. Any other keeps its own. */
  #settings(): Placed[] {
    const { settings } = this.campaign
    const [exported] = this.own.records.filter(({ table }) => table === 'settings')
    if (exported && LINKED_TABLES.every((table) => this.campaign[table].size === 0))
      return this.#checked('settings', { ...exported.values, name: settings.name })
    if (exported && !isEqual(exported.values.calendar, settings.calendar))
      this.#problems.push(
        notice('The vault was exported under another calendar. Check its dates and conditions.'),
      )
    return []
  }

  /** The records that the GM's own pages have just become, with what those pages could not say. */
  #amended(): Placed[] {
    const { vaultFiles } = this.#draft.campaign
    const rows = [...vaultFiles.values()]
    const byRecord = new Map(rows.map((row) => [row.record?.id, row]))
    const byPath = new Map(rows.map((row) => [row.path, row]))
    const found = this.own.imported.flatMap((data) => {
      const row = byRecord.get(data.values.id) ?? byPath.get(data.path)
      return row?.record?.table === data.table ? { ...data, row, id: row.record.id } : []
    })
    for (const { values, id } of found) if (id !== values.id) this.#ids.set(values.id, id)
    return found.flatMap(({ table, id, path, values, written, row }) => {
      if (this.#isHere(table, id)) return []
      const record = this.#draft.get(table, id) as Values
      const blank: Values = parseRecord(table, { id, name: record.name })
      const isCurrent = written === fingerprint(sourceText(row))
      const isUnsaid = (field: string): boolean =>
        field === 'revealed' || isEqual(record[field], blank[field])
      const given = pickBy(
        values,
        (value, field) =>
          (isCurrent || (field !== 'name' && isUnsaid(String(field)))) && !this.#isLost(value),
      )
      return this.#checked(table, { ...record, ...given, id }, path)
    })
  }

  /** A relation that was written into a page's properties would otherwise come in twice. */
  #withoutTwins(added: Placed[]): Placed[] {
    const keyOf = (table: TableName, values: AnyRecord): string => tieKey({ table, values } as Tie)
    const isTie = ({ table }: Placed): boolean => TIES.some((each) => each === table)
    const before = TIES.flatMap((table) =>
      [...this.campaign[table].values()].map((record) => ({ table, record })),
    )
    const here = new Set(before.map(({ table, record }) => keyOf(table, record)))
    const kept = added.filter((each) => !isTie(each) || !here.has(keyOf(each.table, each.record)))
    const ties = [...before, ...kept.filter(isTie)]
    const [keys, ids] = [
      new Set(ties.map(({ table, record }) => keyOf(table, record))),
      new Set(ties.map(({ record }) => record.id)),
    ]
    for (const table of TIES) {
      const twins = [...this.#draft.campaign[table].values()].filter(
        (tie) => !ids.has(tie.id) && keys.has(keyOf(table, tie)),
      )
      this.#draft.remove(
        table,
        twins.map(({ id }) => id),
      )
    }
    return kept
  }

  #takeEdits(): void {
    const pages = this.own.pages.filter(({ table, values }) => this.#draft.get(table, this.#idOf(values)))
    // Names first, since the links in the texts are written by them.
    for (const page of pages)
      this.#merge(
        page,
        omitBy(page.edits, (_, field) => field === 'notes' || field === 'secrets'),
      )
    const { campaign } = this.#draft
    const files = [
      ...[...campaign.vaultFiles.values()].flatMap(({ path, record }) => (record ? { path, ...record } : [])),
      ...pages.map(({ path, table, values }) => ({ path, table, id: this.#idOf(values) })),
    ].flatMap(({ path, table, id }) =>
      isLinked(table) ? { path, target: { table, id, name: campaign[table].get(id)?.name ?? '' } } : [],
    )
    const relinked = relinker(files, namesOf(campaign))
    for (const page of pages) {
      const { notes, secrets } = page.edits
      this.#merge(
        page,
        mapValues(
          pickBy({ notes, secrets }, (text) => text !== undefined),
          (text = '') => relinked(text),
        ),
      )
    }
  }

  #merge({ table, values: base, path }: OwnPage, edits: Values): void {
    const id = this.#idOf(base)
    const ours = this.#draft.get(table, id) as Values
    const isFresh = (value: unknown, field: string): boolean =>
      TABLES[table].fields.some(({ key }) => key === field) &&
      !(typeof value === 'string' && hasEdit(String(base[field]), String(ours[field]), value))
    const fresh = pickBy(edits, isFresh)
    if (Object.keys(fresh).length === 0) return
    const versions = { base, ours, theirs: { ...base, ...fresh } }
    const merge = new RecordMerge(table, versions, this.options, this.campaign)
    attemptFile(this.#problems, path, () =>
      this.#draft.update(
        table,
        id,
        pick(
          merge.merged(),
          [...Object.keys(fresh), 'secrets'].filter((field) => field in ours),
        ),
      ),
    )
    const address = addressOf({ table, id })
    this.#conflicts.set(address, [...(this.#conflicts.get(address) ?? []), ...merge.conflicts])
  }
}

export const planOwnVault = (
  campaign: Campaign,
  batch: Batch,
  own: OwnVault,
  options: PlanOptions,
  planRest: (campaign: Campaign) => ImportPlan,
): ImportPlan => new OwnVaultPlanner(campaign, batch, own, options).plan(planRest)
