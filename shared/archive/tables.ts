import { strToU8 } from 'fflate'
import { damaged, parseEntry, type Entries } from './container'
import type { StoredTables } from './migrations'

export const tableEntry = (table: string): string => `records/${table}.json`

/** One record to a line, which reads well in an editor and in a line-by-line comparison. */
export const encodeTable = (records: readonly unknown[]): Uint8Array =>
  strToU8(`[${records.map((record) => `\n${JSON.stringify(record)}`).join(',')}\n]\n`)

export const encodeTables = (tables: StoredTables): Entries =>
  new Map(Object.entries(tables).map(([table, records]) => [tableEntry(table), encodeTable(records)]))

export function decodeTables(entries: Entries): StoredTables {
  const tables = [...entries].flatMap(([name, bytes]) => {
    const table = /^records\/(\w+)\.json$/.exec(name)?.[1]
    if (!table) return []
    const records = parseEntry(name, bytes)
    if (!Array.isArray(records)) throw damaged(`${name} is not a list of records`)
    return [[table, records]]
  })
  return Object.fromEntries(tables)
}
