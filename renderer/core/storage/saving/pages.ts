// IndexedDB's cost is mostly by the row, so records are kept many to a row, as JSON.
import { chunk } from 'es-toolkit'
import { strToU8 } from 'fflate'
import type { RecordChange } from '@shared/archive'
import { parseEntry, sha256 } from '@shared/archive/container'
import { recordsOf, type Campaign, type TableName } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { groupBy } from '@shared/base/group-by'

export const RECORDS_TO_A_PAGE = 100

/** A run of one table's records, in the order in which they were made. */
export interface Page {
  table: string
  /** Its place among the table's pages. */
  order: number
  json: Uint8Array
  checksum: string
}

/** One curly quote or dash would make a whole page's text two bytes to a letter, and a third slower to read. */
const encodePage = (records: readonly unknown[]): Uint8Array =>
  strToU8(
    JSON.stringify(records).replace(/[\u2010-\u2026]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`),
  )

/** A table's pages, or only those that are `wanted`. The window gets to draw after each. */
export async function toPages<Stored>(
  table: string,
  records: readonly Stored[],
  wanted: (records: Stored[]) => boolean = () => true,
): Promise<Page[]> {
  const pages: Page[] = []
  for (const [order, run] of chunk(records, RECORDS_TO_A_PAGE).entries()) {
    if (!wanted(run)) continue
    const json = encodePage(run)
    pages.push({ table, order, json, checksum: await sha256(json) })
  }
  return pages
}

export async function readPage({ table, json, checksum }: Page): Promise<unknown[]> {
  if ((await sha256(json)) !== checksum) throw new InputError('Some of its records are damaged.')
  return parseEntry(table, json) as unknown[]
}

/** What to store in place of a table's pages: some of them, or all if its records have `shifted`. */
export interface Rewrite {
  table: string
  shifted: boolean
  pages: Page[]
}

/** The pages that differ once `changes` have led to `campaign`. */
export async function rewritesFor(changes: readonly RecordChange[], campaign: Campaign): Promise<Rewrite[]> {
  const rewrites: Rewrite[] = []
  for (const [table, inTable] of groupBy(changes, ({ table }) => table)) {
    const shifted = inTable.some((change) => 'after' in change && !change.after)
    const changed = new Set(inTable.map(({ id }) => id))
    const pages = await toPages(
      table,
      recordsOf(campaign, table as TableName),
      (records) => shifted || records.some(({ id }) => changed.has(id)),
    )
    rewrites.push({ table, shifted, pages })
  }
  return rewrites
}
