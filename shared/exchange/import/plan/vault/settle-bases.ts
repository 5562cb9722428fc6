import { union, without } from 'es-toolkit'
import { lastPart } from '@shared/base/paths'
import type { Draft, PageTable, VaultFile } from '@shared/campaign'
import { inFile, notice, type Problem } from '../../batch'
import { parsePage } from '../../vault/page'
import type { Vault, VaultPage } from '../../vault/read'
import { sourceText, type Source } from '../../vault/source'
import { fingerprint } from '../fingerprint'
import type { KnownVault } from './known-vault'

type History = Pick<VaultFile, 'earlier' | 'copy'>

export interface SettledPage extends VaultPage, History {
  /** Its base was written in another copy of the vault, so what differs from that may only be older. */
  isDoubtful?: boolean
}

export const SEEN_BEFORE = 'This is a version that was imported earlier, so the later one is kept.'

const versionOf = (source: Source): string => fingerprint(sourceText(source))

/** The file as it was last imported, which has nothing to merge. */
const asBefore = (file: VaultPage, { source, encoding, readAs, earlier, copy }: VaultFile): SettledPage => ({
  ...file,
  source,
  encoding,
  earlier,
  copy,
  page: parsePage(file.page.path, sourceText({ source, encoding })),
  table: readAs as PageTable,
})

/** What the campaign that exported a page knew of it. A page that went out as it came is still its first copy's. */
function historyOf(file: VaultPage, copy: string): History {
  if (!file.exported) return { earlier: [], copy }
  const { earlier = [], sent, written, copy: first = '' } = file.exported
  const version = versionOf(file)
  return {
    earlier: without(union(earlier, [sent?.over ?? written, written]), version),
    copy: !sent && version === written ? first : copy,
  }
}

/**
 * Not every difference between a file and its row is an edit in the vault. The file may be an older version, or
 * from another copy; what our export wrote into a page is part of its base; and properties that have stopped being
 * readable were not deleted. Gives the pages to merge.
 */
export function settleBases(
  draft: Draft,
  { pages: files, copy }: Vault,
  known: KnownVault,
): { pages: SettledPage[]; problems: Problem[] } {
  const problems: Problem[] = []
  const pages = files.map((file): SettledPage => {
    const { page, exported } = file
    const row = known.rowsByPath.get(page.path)
    const history = historyOf(file, copy)
    if (!row?.record) return { ...file, ...history }
    const report = (message: string): void => void problems.push(inFile(page.path, notice(message)))
    if (page.fault && !parsePage(row.path, sourceText(row)).fault) {
      report(`${page.fault} Its record is left as it was. Mend them, and import it again.`)
      return asBefore(file, row)
    }

    const [version, current] = [versionOf(file), versionOf(row)]
    const seen = [...row.earlier, current]
    const exportedFrom = exported?.sent?.over ?? exported?.written
    const isOurExport = exportedFrom !== undefined && seen.includes(exportedFrom)
    // What went out is the page's own ancestor, until a later version from that export has been imported.
    const sent = isOurExport && (row.copy !== copy || exportedFrom === current) ? exported?.sent : undefined
    const isAncestor =
      (sent !== undefined || exportedFrom === current) &&
      lastPart(exported?.path ?? '') === lastPart(row.path)
    const isDoubtful = row.copy !== copy && !isAncestor

    // The row stays, or the vault that the GM still keeps would seem to have undone the edits made here.
    const isUntouched = isOurExport && version === exported?.written
    if (isUntouched || row.earlier.includes(version)) {
      if (!isUntouched) report(SEEN_BEFORE)
      return { ...asBefore(file, row), isDoubtful }
    }
    if (sent) draft.update('vaultFiles', row.id, { source: sent.text, encoding: null })
    const isAsItWas = version === current && known.wholePath(page.path) === row.path
    const earlier = isAsItWas ? row.earlier : without(union(seen, history.earlier), version)
    return { ...file, earlier, copy: isAsItWas ? row.copy : copy, isDoubtful }
  })
  return { pages, problems }
}
