import { isEqual, omitBy, pickBy } from 'es-toolkit'
import { imagesIn, imagesOf } from '@shared/archive/images'
import { newId, parseRecord, type Campaign, type Id, type TableName } from '@shared/campaign'
import { checkRules } from '@shared/systems'
import { addressOf, LINKED_TABLES } from '@shared/world/prose'
import type { Carried } from '../../page-data'
import { attemptFile, inFile, notice, type Batch, type Problem } from '../batch'
import { fingerprint } from '../plan/fingerprint'
import type { PlanOptions } from '../plan/plan'
import type { Values } from '../plan/vault/merge-record'
import { sourceText } from '../vault/source'
import type { OwnVault } from './read'
import { targetsOf, withIds, type Placed } from './references'

/** The records that our own export carries and the campaign lacks, under the ids that they are to have. */
export class Arrivals {
  readonly problems: Problem[] = []
  /** The ids that records have here, where those are not the export's. */
  readonly #ids = new Map<Id, Id>()
  /** Whether a value has a picture that neither the vault nor the campaign holds. */
  readonly #isLost: (value: unknown) => boolean

  constructor(
    private readonly campaign: Campaign,
    batch: Batch,
    private readonly own: OwnVault,
    options: PlanOptions,
  ) {
    const known = new Set([...batch.images.keys(), ...imagesOf(campaign).map(({ hash }) => hash)])
    this.#isLost = (value) => imagesIn(value).some(({ hash }) => !known.has(hash))
    if (options.mode !== 'copy') return
    for (const { table, values } of [...own.pages, ...own.records])
      if (!['settings', 'systems', 'homebrew', 'pictures'].includes(table)) this.#ids.set(values.id, newId())
  }

  idOf({ id }: Carried['values']): Id {
    return this.#ids.get(id) ?? id
  }

  #isHere(table: TableName, id: Id): boolean {
    return table === 'settings' || this.campaign[table].has(id)
  }

  #checked(table: TableName, values: object, path = 'Contents.md'): Placed[] {
    const placed = attemptFile(this.problems, path, () => {
      const record = parseRecord(table, withIds(values, this.#ids))
      checkRules(table, record, this.campaign)
      return { table, record }
    })
    return placed ? [placed] : []
  }

  renamed(records: Placed[]): Placed[] {
    return records.map(({ table, record }) => ({ table, record: withIds(record, this.#ids) }))
  }

  newRecords(): Placed[] {
    const { campaign, own } = this
    const isNew = ({ table, values }: Carried): boolean => !this.#isHere(table, this.idOf(values))
    const trashed = new Set(
      [...campaign.trash.values()].flatMap(({ changes }) =>
        changes.map(({ table, before }) => `${table}/${before.id}`),
      ),
    )
    const pages = own.pages.filter(isNew).flatMap(({ table, values, path }) => {
      if (trashed.has(addressOf({ table, id: this.idOf(values) }))) {
        this.problems.push(inFile(path, notice('It is in the trash here, and stays there.')))
        return []
      }
      if (this.#isLost(values)) this.problems.push(inFile(path, notice('Its picture is not in the vault.')))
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
      this.problems.push(
        notice('The vault was exported under another calendar. Check its dates and conditions.'),
      )
    return []
  }

  /** The records that the GM's own pages have just become, with what those pages could not say. */
  amended(imported: Campaign): Placed[] {
    const rows = [...imported.vaultFiles.values()]
    const byRecord = new Map(rows.map((row) => [row.record?.id, row]))
    const byPath = new Map(rows.map((row) => [row.path, row]))
    const found = this.own.imported.flatMap((data) => {
      const row = byRecord.get(data.values.id) ?? byPath.get(data.path)
      return row?.record?.table === data.table ? { ...data, row, id: row.record.id } : []
    })
    for (const { values, id } of found) if (id !== values.id) this.#ids.set(values.id, id)
    return found.flatMap(({ table, id, path, values, written, row }) => {
      if (this.#isHere(table, id)) return []
      const record = imported[table].get(id) as Values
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
}
