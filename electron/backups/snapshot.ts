import { setImmediate } from 'node:timers/promises'
import { promisify } from 'node:util'
import { chunk } from 'es-toolkit'
import { zip, type Zippable } from 'fflate'
import { imagesIn, type BackupInfo, type StoredTables } from '@shared/archive'
import { openContainer, sealContainer, type Entries } from '@shared/archive/container'
import { decodeTables, encodeTable, tableEntry } from '@shared/archive/tables'
import { backupFileName, type Backup } from './backup-store'

// Electron's main process also delivers the window's input. So compressing is left to fflate's worker
// threads, and the rest is done in short stretches.
const zipInWorkers = promisify<Zippable, Uint8Array>(zip)
const RECORDS_AT_A_TIME = 1000

async function pack(info: BackupInfo, entries: Entries): Promise<Backup> {
  const bytes = await zipInWorkers(await sealContainer({ format: info.head.format, backup: info }, entries))
  return { file: await backupFileName(info, bytes), info, bytes }
}

export async function packBackup(about: Omit<BackupInfo, 'images'>, tables: StoredTables): Promise<Backup> {
  const entries: Entries = new Map()
  const images = new Set<string>()
  for (const [table, records] of Object.entries(tables)) {
    await setImmediate()
    entries.set(tableEntry(table), encodeTable(records))
    for (const some of chunk(records, RECORDS_AT_A_TIME)) {
      await setImmediate()
      for (const { hash } of imagesIn(some)) images.add(hash)
    }
  }
  return pack({ ...about, images: [...images] }, entries)
}

export async function relabel({ info, bytes }: Backup, label: string): Promise<Backup> {
  return pack({ ...info, label }, (await openContainer(bytes)).entries)
}

export async function unpackBackup(backup: Backup): Promise<StoredTables> {
  const tables: StoredTables = {}
  for (const entry of (await openContainer(backup.bytes)).entries) {
    await setImmediate()
    Object.assign(tables, decodeTables(new Map([entry])))
  }
  return tables
}
