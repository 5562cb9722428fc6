import Dexie, { type Collection, type Table } from 'dexie'
import { chunk } from 'es-toolkit'
import {
  sameRevision,
  type CampaignHead,
  type JournalEntry,
  type RecordChange,
  type WholeCampaign,
} from '@shared/archive'
import type { Campaign, Id } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { abandon, connect } from './saving/connection'
import { asWholeRecords, withChanges, type RowChange } from './saving/recent-changes'

interface HeadRow extends CampaignHead {
  /** How many rows it has, so that lost rows are noticed. */
  count: number
  nextOrder: number
  /** How many changes wait in its `RECENT` rows. */
  recent?: number
}

interface RecordRow {
  campaign: Id
  table: string
  id: Id
  /** Keeps records in the order in which they were made. */
  order: number
  record: unknown
}

type RecordKey = [campaign: Id, table: string, record: Id]
type Connection = Dexie & { heads: Table<HeadRow, Id>; records: Table<RecordRow, RecordKey> }

/** Rows are copied on the window's thread. Between batches it gets to draw, though the transaction stays open. */
const ROWS_AT_ONCE = 250

/** The table whose rows are lists of changes to the other tables, so that a keystroke need not write its whole note. */
const RECENT = 'recent changes'

/** Past this many, the changes are folded into their records. Opening a campaign replays no more. */
export const MOST_RECENT_CHANGES = 1000

/** The rows of a campaign, or of one of its tables. */
const rowsOf = ({ records }: Connection, ...prefix: string[]): Collection<RecordRow, RecordKey> =>
  records.where(':id').between(prefix, [...prefix, []])

const inOrder = (rows: RecordRow[]): RecordRow[] => rows.sort((a, b) => a.order - b.order)

const toHead = ({ count, nextOrder, recent, ...head }: HeadRow): CampaignHead => head

/** Dexie wraps the cause of an aborted transaction. */
const isFull = (error: Error & { inner?: Error }): boolean =>
  [error.name, error.inner?.name].includes(Dexie.errnames.QuotaExceeded)

/** Every campaign's records in IndexedDB. Each method is one transaction, flushed before it resolves. */
export class CampaignDatabase {
  #connection: Promise<Connection> | undefined

  constructor(readonly name: string) {}

  async heads(): Promise<CampaignHead[]> {
    return (await this.#use('r', ({ heads }) => heads.toArray())).map(toHead)
  }

  async load(id: Id): Promise<WholeCampaign> {
    const [head, rows] = await this.#use('r', (db) =>
      Promise.all([db.heads.get(id), rowsOf(db, id).toArray()]),
    )
    if (head?.count !== rows.length) throw new InputError('Some of its records are missing.')
    const tables: Record<string, unknown[]> = {}
    for (const { table, record } of inOrder(rows)) (tables[table] ??= []).push(record)
    const { [RECENT]: recent = [], ...folded } = tables
    return { head: toHead(head), tables: withChanges(folded, recent.flat() as RecordChange[]) }
  }

  /** Stores a campaign in place of whatever had its id. */
  replace({ head, tables }: WholeCampaign): Promise<void> {
    const rows = Object.entries(tables)
      .flatMap(([table, records]) =>
        records.map((record) => ({ table, id: (record as { id: Id }).id, record })),
      )
      .map((row, order) => ({ ...row, campaign: head.id, order }))
    return this.#use('rw', async (db) => {
      await rowsOf(db, head.id).delete()
      for (const batch of chunk(rows, ROWS_AT_ONCE)) await db.records.bulkAdd(batch)
      await db.heads.put({ ...head, count: rows.length, nextOrder: rows.length })
    })
  }

  /** Stores edits, which led to `head` and `campaign`. False if what is stored is not what they were made to. */
  commit(head: CampaignHead, edits: readonly JournalEntry[], campaign: Campaign): Promise<boolean> {
    return this.#use('rw', async (db) => {
      const { heads, records } = db
      const stored = await heads.get(head.id)
      if (!stored || !edits[0] || !sameRevision(stored.lineage[0], edits[0].from)) return false
      let { count, nextOrder, recent = 0 } = stored
      const made = edits.flatMap(({ changes }) => changes)
      let passes: RowChange[][] = [[{ table: RECENT, id: String(nextOrder), after: made }]]
      recent += made.length
      if (recent > MOST_RECENT_CHANGES) {
        const rows = inOrder(await rowsOf(db, head.id, RECENT).toArray())
        const all = [...rows.flatMap(({ record }) => record as RecordChange[]), ...made]
        passes = [rows.map(({ table, id }) => ({ table, id, after: null })), ...asWholeRecords(all, campaign)]
        recent = 0
      }
      for (const changes of passes.flatMap((pass) => chunk(pass, ROWS_AT_ONCE))) {
        const keys = changes.map(({ table, id }): RecordKey => [head.id, table, id])
        const existing = await records.bulkGet(keys)
        const rows = changes.flatMap(({ table, id, after }, index) =>
          after
            ? [{ campaign: head.id, table, id, order: existing[index]?.order ?? nextOrder++, record: after }]
            : [],
        )
        await records.bulkPut(rows)
        await records.bulkDelete(keys.filter((_, index) => !changes[index]?.after))
        count += rows.length - existing.filter(Boolean).length
      }
      await heads.put({ ...head, count, nextOrder, recent })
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
