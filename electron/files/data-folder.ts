import { randomUUID } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmdirSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import envPaths from 'env-paths'
import { InputError } from '@shared/base/errors'
import { causeOf, ifPresent } from './errors'
import { lockFolder } from './lock'
import { writeWhole } from './write'

export interface DataFolder {
  path: string
  id: string
  /** Lets another process take the folder. */
  release(): Promise<void>
}

/** The same for both hosts, so that each finds the other's backups. */
export const dataFolderPath = (chosen?: string): string =>
  resolve(chosen || process.env.VEILKEEPER_DATA_DIR || envPaths('veilkeeper', { suffix: '' }).data)

/** Where a browser host that holds the folder says how to reach it. Each new holder clears it. */
export const addressFile = (folder: string): string => join(folder, 'address')

/** Makes the folder if need be, and throws an InputError unless it can be written to. */
export function prepareDataFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 })
    // Only a write tells: on Windows, `access` takes no account of a folder's permissions.
    rmdirSync(mkdtempSync(join(path, 'check-')))
  } catch (error) {
    throw new InputError(
      `The data folder ${path} cannot be written to. ${causeOf(error)} Put that right, or choose another with --data-dir.`,
      { cause: error },
    )
  }
}

/** Prepares the folder and takes it for this process. Throws FolderInUse if another has it. */
export async function openDataFolder(path: string): Promise<DataFolder> {
  prepareDataFolder(path)
  const release = await lockFolder(path)
  try {
    await rm(addressFile(path), { force: true })
    return { path, id: await keptValue(join(path, 'id'), randomUUID), release }
  } catch (error) {
    await release()
    throw error
  }
}

/** A line of text that is made once and then kept in a file that only its owner can read. */
export async function keptValue(file: string, make: () => string): Promise<string> {
  const kept = (await ifPresent(readFile(file, 'utf8')))?.trim()
  if (kept) return kept
  const value = make()
  await writeWhole(file, `${value}\n`, { mode: 0o600 })
  return value
}
