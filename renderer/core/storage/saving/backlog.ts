import type { JournalEntry, WholeEdit } from '@shared/archive'
import { findRecord, type Campaign, type TableName } from '@shared/campaign'

/** Small enough for the host to answer at once, so that a long backlog shows steady progress. */
const PIECE_CHARACTERS = 64_000

/** The edits to send to the journal next: at least one, however large. */
export function firstPiece(edits: readonly JournalEntry[]): JournalEntry[] {
  if (edits.length <= 1) return [...edits]
  let size = 0
  const end = edits.findIndex((edit) => (size += JSON.stringify(edit).length) > PIECE_CHARACTERS)
  return edits.slice(0, end < 0 ? undefined : Math.max(end, 1))
}

/** Edits that led to `campaign`, as the database takes them: each record once, however often it changed. */
export function joinEdits(edits: readonly JournalEntry[], campaign: Campaign): WholeEdit[] {
  const [first, last] = [edits[0], edits.at(-1)]
  if (!first || !last) return []
  const removed = new Map<string, WholeEdit['changes'][number]>()
  const stored = new Map<string, WholeEdit['changes'][number]>()
  for (const { table, id, ...change } of edits.flatMap(({ changes }) => changes)) {
    const key = `${table}/${id}`
    if ('patch' in change || change.after) {
      stored.set(key, { table, id, after: findRecord(campaign, table as TableName, id) ?? null })
    } else {
      stored.delete(key)
      removed.set(key, { table, id, after: null })
    }
  }
  // Removals go first, so that a record which came back takes its new place at the end of its table.
  return [removed, stored].map((changes) => ({
    from: first.from,
    to: last.to,
    changes: [...changes.values()],
  }))
}
