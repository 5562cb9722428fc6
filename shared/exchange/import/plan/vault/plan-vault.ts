import {
  discard,
  type Campaign,
  type Draft,
  type Id,
  type PageVersion,
  type VaultFile,
} from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import type { Problem } from '../../batch'
import { parsePage } from '../../vault/page'
import type { Vault } from '../../vault/read'
import { vaultRecords, type PlacedPage, type VaultRecords } from '../../vault/records'
import { sourceText } from '../../vault/source'
import type { PlannedRecord, PlanOptions } from '../plan'
import { knownVault, type KnownVault } from './known-vault'
import { markersOf, rememberMarkers } from './markers'
import { mergePictures, picturesOf } from './merge-pictures'
import { RecordsMerge } from './merge-records'
import { mergeTies, type SaidTie } from './merge-ties'
import { idMaker, PagePlacer, type ListedFile } from './place-pages'
import { settleBases } from './settle-bases'

/** How a vault stands to those that were imported before. */
export interface VaultSync {
  /** The names of them all. */
  vaults: string[]
  /** The one that this is taken to be. */
  same: string | null
  /** The files that it no longer has, whose records are still here. */
  gone: ListedFile[]
  /** The pages whose records were deleted here. */
  deleted: ListedFile[]
  /** The pictures that are as an earlier import had them. */
  older: ListedFile[]
}

export interface VaultPlan {
  placed: Omit<PlannedRecord, 'action'>[]
  problems: Problem[]
  matched: boolean
  sync: VaultSync
}

/** The vault's rows as they now stand. */
function rowsOf({ vaultFiles }: Campaign, { name, rows }: KnownVault): VaultFile[] {
  const ids = new Set(rows.map(({ id }) => id))
  return [...vaultFiles.values()].filter(({ id, vault }) => vault === name || ids.has(id))
}

const pagesOf = (rows: VaultFile[], instead?: ReadonlyMap<Id, PageVersion>): PlacedPage[] =>
  rows.flatMap((row) => {
    const { table, id } = row.record ?? {}
    const version = instead?.get(row.id)
    const [path, text] = version ? [version.path, version.source ?? ''] : [row.path, sourceText(row)]
    return table && id && table !== 'pictures' ? { page: parsePage(path, text), table, id } : []
  })

const tiesIn = ({ pages }: VaultRecords): SaidTie[] =>
  pages.flatMap(({ id, ties }) => ties.map((tie) => ({ ...tie, ownerId: id })))

/** Lists the records whose files are gone, and puts the ticked ones in the trash. */
function trashGone(draft: Draft, missing: VaultFile[], ticked: ReadonlySet<Id>): ListedFile[] {
  const gone = missing.flatMap(({ id, path }) => {
    const record = draft.get('vaultFiles', id)?.record
    const name = record && draft.get(record.table, record.id)?.name
    return record && name ? { file: { id, name, path }, record } : []
  })
  const records = gone.flatMap(({ file, record }) => (ticked.has(file.id) ? record : []))
  for (const [table, group] of groupBy(records, ({ table }) => table))
    discard(
      draft,
      table,
      group.map(({ id }) => id),
      Date.now(),
    )
  return gone.map(({ file }) => file)
}

/**
 * Puts a vault's records, pictures and files into the draft. What it said when it was last imported is read
 * again from its rows, and is the base of the merge. `unread` are the files that had errors.
 */
export function planVault(
  draft: Draft,
  vault: Vault,
  options: PlanOptions,
  unread: ReadonlySet<string | undefined>,
): VaultPlan {
  const { original } = draft
  const known = knownVault(original, vault, options.mode === 'copy' ? null : options.sameVault, unread)
  const freeId = idMaker(draft)
  const { pages, ancestors, problems } = settleBases(draft, vault, known)
  const placer = new PagePlacer(draft, { ...vault, pages }, known, freeId, options)
  placer.revive()
  // Pages that came in only as notes drew no maps, and those that drew maps go on doing so.
  const wereNotes = known.rows.every(({ readAs }) => readAs === 'notes' || readAs === 'pictures')
  const asNotes = wereNotes && vault.asNotes
  const steps = ancestors.size > 0 ? 3 : 2
  const read = (
    campaign: Campaign,
    pages: PlacedPage[],
    step: number,
    asNotes: boolean,
    before?: VaultRecords,
  ): VaultRecords => {
    const rows = rowsOf(campaign, known)
    const placed = { pages, pictures: picturesOf(campaign, rows), markers: markersOf(rows), asNotes, before }
    const onProgress = (done: number): void => options.onProgress?.((step + done) / steps)
    return vaultRecords({ ...placed, made: vault.made }, campaign, onProgress)
  }
  const rows = rowsOf(draft.campaign, known)
  const wasAsNotes = asNotes || (wereNotes && vault.pages.some(({ table }) => table !== 'notes'))
  const last = read(draft.campaign, pagesOf(rows), 0, wasAsNotes)
  const base = ancestors.size > 0 ? read(draft.campaign, pagesOf(rows, ancestors), 1, wasAsNotes, last) : last

  const pictures = mergePictures(draft, vault, known, freeId, new Set(options.revived))
  rememberMarkers(draft, known.name, vault.markers)
  const filed = placer.place()
  // The pages that were not chosen, or are gone, are still there for links to lead to.
  const chosenRows = new Set(filed.map(({ row }) => row.id))
  const others = pagesOf(rowsOf(draft.campaign, known).filter(({ id }) => !chosenRows.has(id)))
  const theirs = read(draft.campaign, [...filed, ...others], steps - 1, asNotes, last)

  const baseless = new Set(filed.flatMap(({ id, row }) => (ancestors.get(row.id)?.source === null ? id : [])))
  const merge = new RecordsMerge(draft, { last, base, theirs }, placer.heirs, baseless, options)
  const merged = merge.merge()
  const mergedIds = new Set(merged.map(({ id }) => id))
  for (const { id, row } of filed) if (mergedIds.has(id)) draft.put('vaultFiles', row)
  const said = (reading: VaultRecords): SaidTie[] =>
    tiesIn(reading).filter(({ ownerId }) => mergedIds.has(placer.heirs.get(ownerId) ?? ownerId))
  const saidTies = { last: said(last), base: said(base), theirs: said(theirs) }
  const mergedTies = mergeTies(draft, saidTies, placer.heirs, options)
  const gone = trashGone(draft, known.missing, new Set(options.trashed))
  if (vault.choices) draft.updateSettings({ pageChoices: vault.choices })

  const byPath = new Map(filed.map((each) => [each.page.path, each]))
  const tiesOf = groupBy(mergedTies.changes, ({ ownerId }) => ownerId)
  const tieConflictsOf = groupBy(mergedTies.conflicts, ({ ownerId }) => ownerId)
  const formerIds = new Map([...placer.heirs].map(([former, id]) => [id, former]))
  const placed = merged.flatMap(({ table, id, path, conflicts: own }) => {
    const [name, page] = [draft.get(table, id)?.name, byPath.get(path)]
    if (name === undefined || !page) return []
    const ties = tiesOf.get(id)?.map(({ label, before, after }) => ({ label, before, after }))
    const conflicts = [...own, ...(tieConflictsOf.get(id) ?? [])]
    const identity = page.id === id ? page.identity : undefined
    return { table, id, name, row: null, identity, conflicts, ties, wasNote: formerIds.get(id) }
  })
  const vaults = [...new Set([...original.vaultFiles.values()].map((row) => row.vault))]
  return {
    placed,
    problems: [
      ...theirs.problems.filter(({ file }) => file === undefined || byPath.has(file)),
      ...problems,
      ...placer.problems,
      ...merge.problems,
      ...pictures.problems,
    ],
    matched: !known.isNew || filed.some(({ identity }) => identity?.same),
    sync: {
      vaults,
      same: known.isNew ? null : known.name,
      gone,
      deleted: placer.deleted,
      older: pictures.older,
    },
  }
}
