import { uniqBy } from 'es-toolkit'
import { hasRevision, type BackupInfo } from '@shared/archive'
import { backupsHolding, isSpent, latestHistories } from './histories'
import type { JournalFile } from './journal'
import { sequenceOf, type WholeBackup } from './backup-store'

type Dated = Pick<BackupInfo, 'sequence' | 'takenAt' | 'label'>

const RECENT = 10

/** A period is the start of an ISO date, such as `2026-03-14T09` for an hour. */
const PERIODS = [
  { digits: 13, kept: 24 },
  { digits: 10, kept: 30 },
  { digits: 7, kept: Infinity },
]

/**
 * The backups worth keeping: the named ones, the last ten, and the last of each of 24 hours, 30 days and
 * every month. Only periods with a backup count, so neither a long break nor a wrong clock expires any.
 */
export function worthKeeping<T extends Dated>(backups: readonly T[]): Set<T> {
  const newestFirst = backups.toSorted((a, b) => b.sequence - a.sequence || b.takenAt - a.takenAt)
  const kept = new Set(newestFirst.filter(({ label }, index) => label !== '' || index < RECENT))
  for (const { digits, kept: count } of PERIODS) {
    const periodOf = ({ takenAt }: T): string => new Date(takenAt).toISOString().slice(0, digits)
    for (const backup of uniqBy(newestFirst, periodOf).slice(0, count)) kept.add(backup)
  }
  return kept
}

/** The backups that can go: those not worth keeping, if the rest hold every edit of theirs. */
export function spareBackups(
  backups: readonly WholeBackup[],
  journals: readonly JournalFile[],
): Set<WholeBackup> {
  const kept = worthKeeping(backups)
  for (const { backup } of latestHistories(backups, journals)) kept.add(backup)
  // Another computer's journal may arrive at any time, and it follows that computer's newest backup.
  const newestFirst = backups.toSorted((a, b) => b.sequence - a.sequence)
  for (const backup of uniqBy(newestFirst, ({ computer }) => computer)) kept.add(backup)
  // A journal that is still being copied needs the backup that it follows, though none of it can be read yet.
  const followed = journals.filter((file) => !isSpent(file, backups)).map(({ name }) => sequenceOf(name))
  for (const backup of backups)
    if (followed.includes(backup.sequence) || backup.reason === 'set-aside') kept.add(backup)
  const spare = new Set<WholeBackup>()
  for (const backup of backups.toSorted((a, b) => a.sequence - b.sequence)) {
    if (kept.has(backup)) continue
    const rest = backups.filter((other) => other !== backup && !spare.has(other))
    const { lineage } = backup.head
    // A lineage forgets its oldest writers. This one may be all that links an old backup to the later ones.
    const isLink = rest.some(
      ({ head: { lineage: older } }) =>
        hasRevision(lineage, older[0]) &&
        !backupsHolding(rest, older[0]).some(({ head }) => head.lineage[0].number > older[0].number),
    )
    if (!isLink && backupsHolding(rest, lineage[0]).length > 0) spare.add(backup)
  }
  return spare
}
