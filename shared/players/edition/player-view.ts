import { once } from 'es-toolkit'
import {
  findRecord,
  parseRecord,
  type AnyRecord,
  type Campaign,
  type Id,
  type RecordOf,
  type TableName,
} from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { rulesOf } from '@shared/rules'
import { shownHomebrew } from '@shared/systems'
import { ALLOW_LIST, type Knowledge, type TableRule } from './allow-list'
import { Teller } from './teller'

const ruleFor = (table: TableName): TableRule<AnyRecord> | undefined =>
  ALLOW_LIST[table] as TableRule<AnyRecord> | undefined

/** A campaign through the allow-list, a record at a time. */
class PlayerView implements Knowledge {
  readonly tell: Teller
  readonly #known = new WeakMap<AnyRecord, boolean>()

  constructor(readonly campaign: Campaign) {
    this.tell = new Teller(campaign, (table, id) => this.knows(table, id))
  }

  readonly #usedHomebrew = once(() => {
    const { spirits, mortals } = this.campaign
    const met = [...spirits.values(), ...mortals.values()].filter(({ revealed }) => revealed)
    return new Set(shownHomebrew(met, rulesOf(this.campaign)).map(({ id }) => id))
  })

  uses(homebrewId: Id): boolean {
    return this.#usedHomebrew().has(homebrewId)
  }

  knows(table: TableName, id: Id | null): boolean {
    const [rule, record] = [ruleFor(table), id === null ? undefined : findRecord(this.campaign, table, id)]
    if (!rule || !record || ('revealed' in record && !record.revealed)) return false
    const known = this.#known.get(record) ?? rule.when?.(record, this) ?? true
    this.#known.set(record, known)
    return known
  }

  /** A record as players get it, if they do. Its hidden fields have their defaults. */
  get<T extends TableName>(table: T, id: Id | null): RecordOf<T> | undefined {
    if (id === null || !this.knows(table, id)) return undefined
    const record = findRecord(this.campaign, table, id) as AnyRecord
    const fields = Object.entries(ruleFor(table)?.fields ?? {})
      .filter(([key]) => key in record)
      .map(([key, tell]) => [key, tell(Reflect.get(record, key) as never, this, record)])
    return parseRecord(table, { id, ...Object.fromEntries(fields) })
  }
}

export const playerView = byIdentity((campaign: Campaign) => new PlayerView(campaign))
