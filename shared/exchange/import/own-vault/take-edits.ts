import { mapValues, omitBy, pick, pickBy } from 'es-toolkit'
import { TABLES, type Draft, type Id } from '@shared/campaign'
import { addressOf, isLinked, namesOf } from '@shared/world/prose'
import { attemptFile, type Problem } from '../batch'
import { RecordMerge, type Conflict, type ConflictChoices, type Values } from '../plan/vault/merge-record'
import { hasEdit, relinker } from './edits'
import type { OwnPage } from './read'

/** A page made in Veilkeeper, and the id that its record has here. */
export type PlacedOwnPage = OwnPage & { id: Id }

const isText = (_value: unknown, field: string): boolean => field === 'notes' || field === 'secrets'

function mergeEdits(
  draft: Draft,
  { table, id, values: base }: PlacedOwnPage,
  edits: Values,
  choices: ConflictChoices,
): Conflict[] {
  const ours = draft.get(table, id) as Values
  const isFresh = (value: unknown, field: string): boolean =>
    TABLES[table].fields.some(({ key }) => key === field) &&
    !(typeof value === 'string' && hasEdit(String(base[field]), String(ours[field]), value))
  const fresh = pickBy(edits, isFresh)
  if (Object.keys(fresh).length === 0) return []
  const versions = { base, ours, theirs: { ...base, ...fresh } }
  const merge = new RecordMerge(table, versions, choices, draft.original)
  const fields = [...Object.keys(fresh), 'secrets'].filter((field) => field in ours)
  draft.update(table, id, pick(merge.merged(), fields))
  return merge.conflicts
}

/** Merges what was edited on these pages into their records. Gives the conflicts by each record's address. */
export function takeEdits(
  draft: Draft,
  pages: PlacedOwnPage[],
  choices: ConflictChoices,
): { conflicts: Map<string, Conflict[]>; problems: Problem[] } {
  const problems: Problem[] = []
  const conflicts = new Map(pages.map((page) => [addressOf(page), [] as Conflict[]]))
  function merge(page: PlacedOwnPage, edits: Values): void {
    const found = attemptFile(problems, page.path, () => mergeEdits(draft, page, edits, choices))
    conflicts.get(addressOf(page))?.push(...(found ?? []))
  }
  // Names first, since the links in the texts are written by them.
  for (const page of pages) merge(page, omitBy(page.edits, isText))
  const { campaign } = draft
  const files = [
    ...[...campaign.vaultFiles.values()].flatMap(({ path, record }) => (record ? { path, ...record } : [])),
    ...pages,
  ].flatMap(({ path, table, id }) =>
    isLinked(table) ? { path, target: { table, id, name: campaign[table].get(id)?.name ?? '' } } : [],
  )
  const relinked = relinker(files, namesOf(campaign))
  for (const page of pages)
    merge(
      page,
      mapValues(pickBy(page.edits, isText), (text) => relinked(String(text))),
    )
  return { conflicts, problems }
}
