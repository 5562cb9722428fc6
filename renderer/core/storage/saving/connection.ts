import Dexie from 'dexie'
import { NewerFormatError } from '@shared/archive'

/** The version of the object stores. The records in them have their own version, each campaign's `format`. */
const SCHEMA_VERSION = 1

/** Chromium's Storage Buckets, which TypeScript does not describe yet. */
interface Buckets {
  keys(): Promise<string[]>
  open(name: string, options: { persisted: boolean }): Promise<{ indexedDB: IDBFactory }>
  delete(name: string): Promise<void>
}

const buckets = (globalThis.navigator as { storageBuckets?: Buckets } | undefined)?.storageBuckets

export async function connect(name: string): Promise<Dexie> {
  // Buckets are only the way round a damaged database, so trouble with them must not stop a sound one opening.
  const moved = (await buckets?.keys().catch((): string[] => []))?.includes(name)
  const { indexedDB } = buckets && moved ? await buckets.open(name, { persisted: true }) : globalThis

  // Dexie would open a newer database and write to it. It stores ten times its own version number.
  const stored = (await indexedDB.databases()).find((database) => database.name === name)
  if (Math.floor((stored?.version ?? 0) / 10) > SCHEMA_VERSION) throw new NewerFormatError('The database')

  // With `autoOpen`, it would also reopen after another version had upgraded it, and skip that check.
  const db = new Dexie(name, {
    indexedDB,
    IDBKeyRange,
    autoOpen: false,
    chromeTransactionDurability: 'strict',
    cache: 'disabled',
  })
  db.version(SCHEMA_VERSION).stores({ heads: 'id', records: '[campaign+table+id]' })
  db.on('versionchange', () => {
    db.close()
    return false
  })
  return db.open()
}

/**
 * Gives up on a database that will not open. With some damage Chromium cannot delete it either, nor make
 * another beside it, so the new one gets a storage bucket: a separate set of files.
 */
export async function abandon(name: string): Promise<void> {
  if (!buckets) return new Dexie(name).delete()
  await buckets.delete(name)
  await buckets.open(name, { persisted: true })
}

/** Throws if this window could keep no database at all. One that is only damaged can be rebuilt. */
export async function checkDatabase(): Promise<void> {
  const name = 'veilkeeper-check'
  await navigator.locks.request(name, async () => {
    const db = await connect(name).catch(() => abandon(name).then(() => connect(name)))
    await db.delete()
  })
}
