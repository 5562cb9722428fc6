import type { JournalEntry } from '@shared/archive'

/** A piece is small enough for the host to answer at once, so that a long backlog shows steady progress. */
const PIECE_CHARACTERS = 64_000

/** The edits to send to the journal next: at least one, however large. */
export function firstPiece(edits: readonly JournalEntry[]): JournalEntry[] {
  if (edits.length <= 1) return [...edits]
  let size = 0
  const end = edits.findIndex((edit) => (size += JSON.stringify(edit).length) > PIECE_CHARACTERS)
  return edits.slice(0, end < 0 ? undefined : Math.max(end, 1))
}
