import { pick, union, without } from 'es-toolkit'
import { lastPart } from '@shared/base/paths'
import type { Draft, Id, PageTable, PageVersion, VaultFile } from '@shared/campaign'
import { inFile, notice, type Problem } from '../../batch'
import { hasBrokenFence } from '../../formats/pasted/fenced'
import { parsePage, type Page } from '../../vault/page'
import type { Vault, VaultPage } from '../../vault/read'
import { sourceText, type Source } from '../../vault/source'
import { fingerprint } from '../fingerprint'
import { ancestorOf, type KnownVersion } from './ancestor'
import type { KnownVault } from './known-vault'

type History = Pick<VaultFile, 'earlier' | 'previous' | 'copy'>

export type SettledPage = VaultPage & History

export interface SettledVault {
  pages: SettledPage[]
  /** By row, what its file may have been edited from, where that is not what was last imported. */
  ancestors: Map<Id, PageVersion>
  problems: Problem[]
}

/** How many of a page's latest versions are kept whole, beside its first. */
const VERSIONS_KEPT = 3

const versionOf = (source: Source): string => fingerprint(sourceText(source))

const thinned = (versions: PageVersion[]): PageVersion[] =>
  versions.filter((_, at) => at === 0 || at >= versions.length - VERSIONS_KEPT)

/** The file as it was last imported, which has nothing to merge. */
const asBefore = (file: VaultPage, row: VaultFile): SettledPage => ({
  ...file,
  ...pick(row, ['source', 'encoding', 'earlier', 'previous', 'copy']),
  page: parsePage(file.page.path, sourceText(row)),
  table: row.readAs as PageTable,
})

/** What is wrong with a page's properties or statblock, if they could be read when it was last imported. */
function newFaultIn(page: Page, row: VaultFile): string | undefined {
  const last = (): Page => parsePage(row.path, sourceText(row))
  if (page.fault && !last().fault) return page.fault
  const hasSheet = row.readAs === 'spirits' || row.readAs === 'mortals'
  const isBroken = hasSheet && hasBrokenFence(page.body) && !hasBrokenFence(last().body)
  return isBroken ? 'Its statblock is not valid YAML.' : undefined
}

/** What the campaign that exported a page knew of it. A page that went out as it came is still its first copy's. */
function historyOf(file: VaultPage, copy: string): History {
  if (!file.exported) return { earlier: [], previous: [], copy }
  const { earlier = [], sent, written, path, copy: first = '' } = file.exported
  const version = versionOf(file)
  const own = !sent && version === written ? first : copy
  return {
    earlier: without(union(earlier, [sent?.over ?? written, written]), version),
    previous: own ? [{ path, source: null, copy: '' }] : [],
    copy: own,
  }
}

/** Whether a file is as our export wrote it, and nothing that was written over it has been imported since. */
function isUntouched(file: VaultPage, row: VaultFile, copy: string): boolean {
  const { sent, written } = file.exported ?? {}
  const isOurs = [...row.earlier, versionOf(row)].includes(sent?.over ?? written ?? '')
  return isOurs && versionOf(file) === written && (row.copy !== copy || versionOf(row) === sent?.over)
}

/** The page as our export wrote it, where the file can only have been edited from that. */
function sentVersion({ exported }: VaultPage, row: VaultFile, copy: string): KnownVersion | undefined {
  if (!exported) return undefined
  const { sent, written } = exported
  const current = versionOf(row)
  const path = lastPart(exported.path) === lastPart(row.path) ? row.path : exported.path
  if (written === current) return { path, source: sourceText(row), copy }
  const isFirstBack = sent && [...row.earlier, current].includes(sent.over) && !row.earlier.includes(written)
  return isFirstBack ? { path, source: sent.text, copy } : undefined
}

/**
 * Not every difference between a file and its row is an edit in the vault. The file may be an older version, or
 * from another copy; what our export wrote into a page is part of its base; and properties that have stopped being
 * readable were not deleted.
 */
export function settleBases(draft: Draft, vault: Vault, known: KnownVault): SettledVault {
  const problems: Problem[] = []
  const ancestors = new Map<Id, PageVersion>()
  const isOlder = (file: VaultPage): boolean =>
    !!known.rowsByPath.get(file.page.path)?.earlier.includes(versionOf(file))
  const isStale = vault.pages.some(isOlder)

  const pages = vault.pages.map((file): SettledPage => {
    const { page } = file
    const row = known.rowsByPath.get(page.path)
    const copy = vault.copy || (known.copy ?? row?.copy ?? '')
    const history = historyOf(file, copy)
    if (!row?.record) return { ...file, ...history }
    const fault = newFaultIn(page, row)
    if (fault) {
      const message = `${fault} Its record is left as it was. Mend the page, and import it again.`
      problems.push(inFile(page.path, notice(message)))
      return asBefore(file, row)
    }
    // The row stays, or the vault that the GM still keeps would seem to have undone the edits made here.
    if (isUntouched(file, row, copy)) return asBefore(file, row)

    const now = { path: known.wholePath(page.path), source: sourceText(file), copy }
    const last = { path: row.path, source: sourceText(row), copy: row.copy }
    if (now.source === last.source && now.path === last.path)
      return { ...file, ...pick(row, ['earlier', 'previous', 'copy']) }

    const sent = sentVersion(file, row, copy)
    if (sent) draft.update('vaultFiles', row.id, { source: sent.source, encoding: null })
    const ancestor = sent ?? (isOlder(file) ? now : ancestorOf(now, last, row.previous, isStale))
    if (ancestor && (ancestor !== sent || sent.path !== row.path)) ancestors.set(row.id, ancestor)
    return {
      ...file,
      earlier: without(union([...row.earlier, versionOf(row)], history.earlier), versionOf(file)),
      previous: thinned([...row.previous, last, ...(sent && sent.source !== last.source ? [sent] : [])]),
      copy,
    }
  })
  return { pages, ancestors, problems }
}
