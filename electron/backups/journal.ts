import { createHash } from 'node:crypto'
import type { Stats } from 'node:fs'
import path from 'node:path'
import { sameRevision, type JournalEntry, type Revision } from '@shared/archive'
import { stampOf, type Disk } from '../files/disk'
import { shortWrite } from '../files/write'
import { sequenceOf } from './backup-store'

/** Edits that one writer made in a row, by the revisions on either side of them. */
export interface EditRun {
  from: Revision
  to: Revision
}

export interface JournalFile {
  name: string
  size: number
  runs: EditRun[]
  /** The file's whole entries, read as they are asked for. */
  entries(): AsyncIterable<JournalEntry>
}

/** Anything may follow the number, since a sync client renames a file that two computers wrote to. */
const JOURNAL_FILE = /^\d+.*\.journal$/
const CHECKSUM_LENGTH = 16
const BYTES_AT_A_TIME = 2 ** 20

const checksum = (json: string | Buffer): string =>
  createHash('sha256').update(json).digest('hex').slice(0, CHECKSUM_LENGTH)

/** The line break comes first, so that a line torn by a crash cannot spoil the next. */
function toLine(entry: JournalEntry): string {
  const json = JSON.stringify(entry)
  return `\n${checksum(json)} ${json}`
}

function fromLine(line: Buffer): JournalEntry[] {
  const json = line.subarray(CHECKSUM_LENGTH + 1)
  const whole = line.toString('latin1', 0, CHECKSUM_LENGTH) === checksum(json)
  return whole ? [JSON.parse(json.toString()) as JournalEntry] : []
}

function addToRuns(runs: EditRun[], { from, to }: JournalEntry): void {
  const at = from.writer === to.writer ? runs.findLastIndex((run) => sameRevision(run.to, from)) : -1
  const run = runs[at]
  if (run) runs[at] = { from: run.from, to }
  else runs.push({ from, to })
}

/** One campaign's edits on disk: a file of those made after each backup, named by its sequence number. */
export class Journal {
  /** What each file holds, good for as long as its stamp stays the same. */
  readonly #known = new Map<string, { stamp: string; runs: EditRun[] }>()

  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
  ) {}

  async sequences(): Promise<number[]> {
    return (await this.#names()).map(sequenceOf)
  }

  async files(): Promise<JournalFile[]> {
    const files = []
    for (const name of await this.#names()) {
      const stat = await this.disk.stat(this.#path(name))
      if (!stat) continue
      const entries = (): AsyncIterable<JournalEntry> => this.#entries(name, stat.size)
      const known = this.#knownRuns(name, stat)
      const runs = known ?? []
      if (!known) for await (const entry of entries()) addToRuns(runs, entry)
      this.#known.set(name, { stamp: stampOf(stat), runs })
      files.push({ name, size: stat.size, runs, entries })
    }
    return files
  }

  async append(sequence: number, entries: readonly JournalEntry[]): Promise<void> {
    const name = `${sequence}.journal`
    const before = await this.disk.stat(this.#path(name))
    const runs = before ? this.#knownRuns(name, before)?.slice() : []
    const after = await this.#appendBytes(name, before?.size ?? 0, Buffer.from(entries.map(toLine).join('')))
    if (!runs) return
    for (const entry of entries) addToRuns(runs, entry)
    this.#known.set(name, { stamp: stampOf(after), runs })
  }

  /** Brings its copy of another journal's file up to date. The name ensures that no other computer writes to it. */
  async copy(source: Journal, file: JournalFile): Promise<void> {
    const [first] = file.runs
    if (!first) return
    const name = `${sequenceOf(file.name)}-${checksum(JSON.stringify([first.from, first.to.writer]))}.journal`
    let size = (await this.disk.stat(this.#path(name)))?.size ?? 0
    for await (const bytes of source.#read(file.name, size, file.size)) {
      const stat = await this.#appendBytes(name, size, bytes)
      size = stat.size
      if (size === file.size) this.#known.set(name, { stamp: stampOf(stat), runs: file.runs })
    }
  }

  remove({ name }: JournalFile): Promise<void> {
    this.#known.delete(name)
    return this.disk.remove(this.#path(name))
  }

  erase(): Promise<void> {
    return this.disk.remove(this.folder)
  }

  #path(name: string): string {
    return path.join(this.folder, name)
  }

  async #names(): Promise<string[]> {
    return (await this.disk.list(this.folder)).filter((name) => JOURNAL_FILE.test(name))
  }

  #knownRuns(name: string, stat: Stats): EditRun[] | undefined {
    const known = this.#known.get(name)
    return known?.stamp === stampOf(stat) ? known.runs : undefined
  }

  async #appendBytes(name: string, size: number, bytes: Buffer): Promise<Stats> {
    if (size === 0) await this.disk.makeFolder(this.folder)
    await this.disk.append(this.#path(name), bytes)
    const stat = await this.disk.stat(this.#path(name))
    if (stat?.size !== size + bytes.length) throw shortWrite()
    if (size === 0) await this.disk.flushFolder(this.folder)
    return stat
  }

  async *#read(name: string, from: number, end: number): AsyncIterable<Buffer> {
    for (let start = from; start < end;) {
      const length = Math.min(BYTES_AT_A_TIME, end - start)
      const bytes = await this.disk.readPart(this.#path(name), { start, length })
      if (bytes.length === 0) return
      start += bytes.length
      yield bytes
    }
  }

  /** One line is held at a time, where `readline` would read far ahead of a slow consumer. */
  async *#entries(name: string, size: number): AsyncIterable<JournalEntry> {
    const line: Buffer[] = []
    for await (let bytes of this.#read(name, 0, size)) {
      for (let end = bytes.indexOf('\n'); end >= 0; end = bytes.indexOf('\n')) {
        yield* fromLine(Buffer.concat([...line.splice(0), bytes.subarray(0, end)]))
        bytes = bytes.subarray(end + 1)
      }
      line.push(bytes)
    }
    yield* fromLine(Buffer.concat(line))
  }
}
