import { createHash } from 'node:crypto'
import path from 'node:path'
import type { JournalEntry } from '@shared/archive'
import { shortWrite, type Disk } from './disk'
import { sequenceOf } from './shelf'

const checksum = (json: string): string => createHash('sha256').update(json).digest('hex').slice(0, 16)

/** The line break comes first, so that a line torn by a crash cannot spoil the next. */
function toLine(entry: JournalEntry): string {
  const json = JSON.stringify(entry)
  return `\n${checksum(json)} ${json}`
}

function fromLine(line: string): JournalEntry[] {
  const json = line.slice(line.indexOf(' ') + 1)
  return line.startsWith(checksum(json)) ? [JSON.parse(json) as JournalEntry] : []
}

/** One campaign's edits on disk: a file of those made after each backup, named by its sequence number. */
export class Journal {
  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
  ) {}

  /** Oldest first. */
  async sequences(): Promise<number[]> {
    const files = (await this.disk.list(this.folder)).filter((name) => /^\d+\.journal$/.test(name))
    return files.map(sequenceOf).sort((a, b) => a - b)
  }

  async append(sequence: number, entries: readonly JournalEntry[]): Promise<void> {
    const file = this.#file(sequence)
    const bytes = Buffer.from(entries.map(toLine).join(''))
    const before = (await this.disk.stat(file))?.size ?? 0
    if (before === 0) await this.disk.makeFolder(this.folder)
    await this.disk.append(file, bytes)
    if ((await this.disk.stat(file))?.size !== before + bytes.length) throw shortWrite()
    if (before === 0) await this.disk.flushFolder(this.folder)
  }

  /** Every whole entry written since the backup with this sequence number. */
  async since(sequence: number): Promise<JournalEntry[]> {
    const texts: string[] = []
    for (const each of await this.sequences())
      if (each >= sequence) texts.push((await this.disk.read(this.#file(each))).toString())
    return texts.flatMap((text) => text.split('\n').flatMap(fromLine))
  }

  async dropBefore(sequence: number): Promise<void> {
    for (const each of await this.sequences()) if (each < sequence) await this.disk.remove(this.#file(each))
  }

  erase(): Promise<void> {
    return this.disk.remove(this.folder)
  }

  #file(sequence: number): string {
    return path.join(this.folder, `${sequence}.journal`)
  }
}
