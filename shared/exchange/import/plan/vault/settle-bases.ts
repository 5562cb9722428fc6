import type { Draft, PageTable, VaultFile } from '@shared/campaign'
import { inFile, notice, type Problem } from '../../batch'
import { parsePage } from '../../vault/page'
import type { VaultPage } from '../../vault/read'
import { sourceText } from '../../vault/source'
import { fingerprint } from '../fingerprint'
import type { KnownVault } from './known-vault'

/** The file as it was last imported, which has nothing to merge. */
const asBefore = (file: VaultPage, row: VaultFile): VaultPage => ({
  ...file,
  source: row.source,
  encoding: row.encoding,
  page: parsePage(file.page.path, sourceText(row)),
  table: row.readAs as PageTable,
})

/**
 * Not every difference between a file and its row is an edit in the vault. What our export wrote into a page is
 * part of its base, and properties that have stopped being readable were not deleted. Gives the pages to merge.
 */
export function settleBases(
  draft: Draft,
  files: VaultPage[],
  known: KnownVault,
): { pages: VaultPage[]; problems: Problem[] } {
  const problems: Problem[] = []
  const pages = files.map((file) => {
    const { page, sent } = file
    const row = known.rowsByPath.get(page.path)
    if (!row?.record) return file
    if (page.fault && !parsePage(row.path, sourceText(row)).fault) {
      const message = `${page.fault} Its record is left as it was. Mend them, and import it again.`
      problems.push(inFile(page.path, notice(message)))
      return asBefore(file, row)
    }
    if (!sent || sent.over !== fingerprint(sourceText(row))) return file
    // The row stays, or the vault that the GM still keeps would seem to have undone the edits made here.
    if (sent.text === sourceText(file)) return asBefore(file, row)
    draft.update('vaultFiles', row.id, { source: sent.text, encoding: null })
    return file
  })
  return { pages, problems }
}
