import { z } from 'zod'

/** A campaign after `number` edits, the last of them made by `writer`: one window, until it closes. */
export const revisionSchema = z.object({ writer: z.string().max(100), number: z.int().min(0) })
export type Revision = z.infer<typeof revisionSchema>

/** Older writers are forgotten. A copy that far behind counts as diverged, so both are kept. */
const WRITERS_REMEMBERED = 200

/** How a copy came to be: its revision, then the last revision of each earlier writer, newest first. */
export const lineageSchema = z.tuple([revisionSchema], revisionSchema)
export type Lineage = z.infer<typeof lineageSchema>

export const sameRevision = (a: Revision, b: Revision): boolean =>
  a.writer === b.writer && a.number === b.number

export const extendLineage = ([head, ...earlier]: Lineage, next: Revision): Lineage =>
  head.writer === next.writer ? [next, ...earlier] : [next, head, ...earlier.slice(0, WRITERS_REMEMBERED)]

/** The lineage after one more edit by `writer`. */
export const advance = (lineage: Lineage, writer: string): Lineage =>
  extendLineage(lineage, { writer, number: lineage[0].number + 1 })

/** Whether a copy with this lineage has every edit up to that revision. */
export const hasRevision = (lineage: Lineage, { writer, number }: Revision): boolean =>
  lineage.some((revision) => revision.writer === writer && revision.number >= number)

/** Where one copy of a campaign stands against another. The computer's clock plays no part. */
export function compareLineages(ours: Lineage, theirs: Lineage): 'same' | 'ahead' | 'behind' | 'diverged' {
  if (sameRevision(ours[0], theirs[0])) return 'same'
  if (hasRevision(ours, theirs[0])) return 'ahead'
  return hasRevision(theirs, ours[0]) ? 'behind' : 'diverged'
}
