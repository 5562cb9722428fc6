import { once } from 'es-toolkit'
import {
  findRecord,
  parseRecord,
  type AnyRecord,
  type Being,
  type Campaign,
  type Id,
  type RecordOf,
  type TableName,
} from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { pageOf, type Pages } from '@shared/world/prose/markdown'
import { rulesOf } from '@shared/rules'
import { shownHomebrew } from '@shared/systems'
import { allowedFields, isAllowed, type Knowledge } from './allow-list'
import { openSheets } from './open-systems'
import { Teller } from './teller'

/** A campaign through the allow-list, a record at a time. */
class PlayerView implements Knowledge {
  readonly tell: Teller
  readonly #known = new WeakMap<AnyRecord, boolean>()

  constructor(readonly campaign: Campaign) {
    this.tell = new Teller(campaign, (table, id) => this.knows(table, id))
  }

  readonly met = once((): Being[] =>
    [...this.campaign.spirits.values(), ...this.campaign.mortals.values()]
      .filter(({ revealed }) => revealed)
      .map((being) => ({ ...being, sheets: openSheets(being, this.campaign) })),
  )

  readonly #usedHomebrew = once(
    () => new Set(shownHomebrew(this.met(), rulesOf(this.campaign)).map(({ id }) => id)),
  )

  /** What the embeds in told prose show. */
  readonly pages: Pages = (link) => pageOf(link, this.tell.names, ({ table, id }) => this.get(table, id))

  uses(homebrewId: Id): boolean {
    return this.#usedHomebrew().has(homebrewId)
  }

  knows(table: TableName, id: Id | null): boolean {
    const record = findRecord(this.campaign, table, id)
    if (!record) return false
    const known = this.#known.get(record) ?? isAllowed(table, record, this)
    this.#known.set(record, known)
    return known
  }

  /** A record as players get it, if they do. Its hidden fields have their defaults. */
  get<T extends TableName>(table: T, id: Id | null): RecordOf<T> | undefined {
    if (!this.knows(table, id)) return undefined
    const record = findRecord(this.campaign, table, id) as AnyRecord
    return parseRecord(table, { id, ...allowedFields(table, record, this) })
  }
}

export const playerView = byIdentity((campaign: Campaign) => new PlayerView(campaign))
