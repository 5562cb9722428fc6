import type { Stats } from 'node:fs'
import fs from 'node:fs/promises'
import stubborn from 'stubborn-fs'
import { onCodes } from './errors'

interface Part {
  start: number
  length: number
}

/** Every file operation that backups and `writeWhole` use, so that a test can fail each one in turn. */
export interface Disk {
  read(file: string): Promise<Buffer>
  /** Gives fewer bytes than were asked for if the file ends first. */
  readPart(file: string, part: Part): Promise<Buffer>
  /** `write` and `append` resolve only once the bytes are flushed. */
  write(file: string, bytes: Uint8Array, mode?: number): Promise<void>
  append(file: string, bytes: Uint8Array): Promise<void>
  rename(from: string, to: string): Promise<void>
  /** A file or a whole folder; it need not exist. */
  remove(target: string): Promise<void>
  makeFolder(folder: string): Promise<void>
  /** Makes a new name in the folder survive a power cut. */
  flushFolder(folder: string): Promise<void>
  /** The names in a folder, or none if it does not exist. */
  list(folder: string): Promise<string[]>
  stat(target: string): Promise<Stats | null>
  /** The path with every link followed. */
  realPath(target: string): Promise<string>
}

/** A file's stamp changes whenever the file does, even if a sync client puts the old date back. */
export const stampOf = ({ size, mtimeMs, ctimeMs }: Stats): string => `${size} ${mtimeMs} ${ctimeMs}`

async function flushFolder(folder: string): Promise<void> {
  const handle = await fs.open(folder)
  await handle.sync().finally(() => handle.close())
}

async function readPart(file: string, { start, length }: Part): Promise<Buffer> {
  const handle = await fs.open(file)
  const { buffer, bytesRead } = await handle
    .read(Buffer.allocUnsafe(length), 0, length, start)
    .finally(() => handle.close())
  return buffer.subarray(0, bytesRead)
}

export const realDisk: Disk = {
  read: (file) => fs.readFile(file),
  readPart,
  write: (file, bytes, mode) => fs.writeFile(file, bytes, { flush: true, mode }),
  append: (file, bytes) => fs.appendFile(file, bytes, { flush: true }),
  // On Windows, a virus scanner or sync client holds a new file for a moment.
  rename: stubborn.retry.rename({ timeout: 3000 }),
  remove: (target) => fs.rm(target, { recursive: true, force: true, maxRetries: 3 }),
  makeFolder: async (folder) => void (await fs.mkdir(folder, { recursive: true })),
  // A folder cannot be flushed on Windows, on some network drives, or where it may be written to but not read.
  flushFolder: (folder) =>
    flushFolder(folder).catch(onCodes(['EACCES', 'EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'], undefined)),
  list: (folder) => fs.readdir(folder).catch(onCodes(['ENOENT', 'ENOTDIR'], [])),
  stat: (target) => fs.stat(target).catch(onCodes(['ENOENT', 'ENOTDIR'], null)),
  realPath: (target) => fs.realpath(target),
}
