import Dexie, { type Collection, type Table } from 'dexie'
import { isEqual } from 'es-toolkit'
import {
  loadCampaign,
  sameRevision,
  type CampaignHead,
  type JournalEntry,
  type RecordChange,
  type WholeCampaign,
} from '@shared/archive'
import type { Campaign, Id } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { abandon, connect } from './saving/connection'
import { readPage, rewritesFor, toPages, type Page, type Rewrite } from './saving/pages'
import { withChanges } from './saving/recent-changes'

interface HeadRow extends CampaignHead {
  /** How many rows it has, so that lost rows are noticed. */
  count: number
  nextOrder: number
  /** How many changes wait in its `RECENT` rows. */
  recent?: number
}

/** Each row of `RECENT` holds one `record`, as does every row that format 1 left. */
type Content = Page | { table: string; order: number; record: unknown }
type Row = Content & { campaign: Id; id: string }

type RowKey = [campaign: Id, table: string, id: string]
type Connection = Dexie & { heads: Table<HeadRow, Id>; records: Table<Row, RowKey> }

/** The table whose rows are lists of changes to the other tables, so that a keystroke need not write its whole note. */
const RECENT = 'recent changes'

/** Past this many, the changes are folded into their pages. Opening a campaign replays no more. */
export const MOST_RECENT_CHANGES = 1000

/** The rows of a campaign, or of one of its tables. */
const rowsOf = ({ records }: Connection, ...prefix: string[]): Collection<Row, RowKey> =>
  records.where(':id').between(prefix, [...prefix, []])

const toRow = (campaign: Id, content: Content): Row => ({ ...content, campaign, id: String(content.order) })

/** `paged` holds the records that a checksum vouches for. */
async function toTables(rows: Row[]): Promise<{ tables: Record<string, unknown[]>; paged: Set<unknown> }> {
  rows.sort((a, b) => a.order - b.order)
  const read = await Promise.all(rows.map(async (row) => ('json' in row ? readPage(row) : [row.record])))
  const tables: Record<string, unknown[]> = {}
  for (const [index, { table }] of rows.entries()) (tables[table] ??= []).push(...(read[index] ?? []))
  return { tables, paged: new Set(rows.flatMap((row, index) => ('json' in row ? read[index] : []))) }
}

const toHead = ({ count, nextOrder, recent, ...head }: HeadRow): CampaignHead => head

/** Dexie wraps the cause of an aborted transaction. */
const isFull = (error: Error & { inner?: Error }): boolean =>
  [error.name, error.inner?.name].includes(Dexie.errnames.QuotaExceeded)

/** Every campaign's records in IndexedDB. Each method writes in one transaction, flushed before it resolves. */
export class CampaignDatabase {
  #connection: Promise<Connection> | undefined

  constructor(readonly name: string) {}

  async heads(): Promise<CampaignHead[]> {
    return (await this.#use('r', ({ heads }) => heads.toArray())).map(toHead)
  }

  /** A campaign's records as they are stored, which may be in an older format. */
  async load(id: Id): Promise<WholeCampaign> {
    return (await this.#read(id)).whole
  }

  /** The same, with the campaign that they make. A page's records were validated before it was written. */
  async open(id: Id): Promise<{ whole: WholeCampaign; campaign: Campaign }> {
    const { whole, paged } = await this.#read(id)
    const isValidated = (record: unknown): boolean => paged.has(record)
    return { whole, campaign: loadCampaign(whole.tables, whole.head.format, { isValidated }) }
  }

  async #read(id: Id): Promise<{ whole: WholeCampaign; paged: Set<unknown> }> {
    const [head, rows] = await this.#use('r', (db) =>
      Promise.all([db.heads.get(id), rowsOf(db, id).toArray()]),
    )
    if (head?.count !== rows.length) throw new InputError('Some of its records are missing.')
    const { tables: stored, paged } = await toTables(rows)
    const { [RECENT]: recent = [], ...folded } = stored
    const tables = withChanges(folded, recent.flat() as RecordChange[])
    return { whole: { head: toHead(head), tables }, paged }
  }

  /** Stores a campaign in place of whatever had its id. At the present format, its records must be validated. */
  async replace({ head, tables }: WholeCampaign): Promise<void> {
    const pages: Page[] = []
    for (const [table, records] of Object.entries(tables)) pages.push(...(await toPages(table, records)))
    await this.#use('rw', async (db) => {
      await rowsOf(db, head.id).delete()
      await db.records.bulkAdd(pages.map((page) => toRow(head.id, page)))
      await db.heads.put({ ...head, count: pages.length, nextOrder: 0 })
    })
  }

  /** Stores edits, which led to `head` and `campaign`. False if what is stored is not what they were made to. */
  async commit(head: CampaignHead, edits: readonly JournalEntry[], campaign: Campaign): Promise<boolean> {
    const made = edits.flatMap(({ changes }) => changes)
    const outcome = await this.#use('rw', async (db) => {
      const stored = await db.heads.get(head.id)
      if (!stored || !edits[0] || !sameRevision(stored.lineage[0], edits[0].from)) return false
      const recent = (stored.recent ?? 0) + made.length
      if (recent > MOST_RECENT_CHANGES) return { stored, rows: await rowsOf(db, head.id, RECENT).toArray() }
      await db.records.put(toRow(head.id, { table: RECENT, order: stored.nextOrder, record: made }))
      await db.heads.put({ ...head, count: stored.count + 1, nextOrder: stored.nextOrder + 1, recent })
      return true
    })
    if (typeof outcome === 'boolean') return outcome
    const { [RECENT]: waiting = [] } = (await toTables(outcome.rows)).tables
    const changes = [...(waiting.flat() as RecordChange[]), ...made]
    return this.#fold(outcome.stored, head, await rewritesFor(changes, campaign))
  }

  /** Stores pages in place of the recent changes. False if the campaign is no longer as `stored` describes it. */
  #fold(stored: HeadRow, head: CampaignHead, rewrites: Rewrite[]): Promise<boolean> {
    return this.#use('rw', async (db) => {
      const whole = (await rowsOf(db, head.id).count()) === stored.count
      if (!whole || !isEqual(await db.heads.get(head.id), stored)) return false
      await rowsOf(db, head.id, RECENT).delete()
      for (const { table, shifted, pages } of rewrites) {
        if (shifted) await rowsOf(db, head.id, table).delete()
        await db.records.bulkPut(pages.map((page) => toRow(head.id, page)))
      }
      await db.heads.put({ ...head, count: await rowsOf(db, head.id).count(), nextOrder: 0 })
      return true
    })
  }

  remove(id: Id): Promise<void> {
    return this.#use('rw', async (db) => {
      await rowsOf(db, id).delete()
      await db.heads.delete(id)
    })
  }

  /** Gives up a database that is too damaged to open. */
  async erase(): Promise<void> {
    await this.close()
    await abandon(this.name)
  }

  async close(): Promise<void> {
    const connection = this.#connection
    this.#connection = undefined
    await connection?.then((db) => db.close()).catch(() => undefined)
  }

  /** `work` may await nothing but Dexie, or its transaction would commit halfway. */
  async #use<T>(mode: 'r' | 'rw', work: (db: Connection) => PromiseLike<T>): Promise<T> {
    try {
      const db = await (this.#connection ??= connect(this.name) as Promise<Connection>)
      return await db.transaction(mode, db.heads, db.records, async () => work(db))
    } catch (error) {
      // The browser may have closed or erased the database, so the next attempt starts afresh.
      await this.close()
      if (isFull(error as Error))
        throw new InputError('There is no room left for Veilkeeper’s database. Free some disk space.')
      throw error
    }
  }
}
