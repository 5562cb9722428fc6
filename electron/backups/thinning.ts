import type { BackupInfo } from '@shared/archive'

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
  const newestFirst = backups.toSorted((a, b) => b.sequence - a.sequence)
  const kept = new Set(newestFirst.filter(({ label }, index) => label !== '' || index < RECENT))
  for (const { digits, kept: count } of PERIODS) {
    const seen = new Set<string>()
    for (const backup of newestFirst) {
      const period = new Date(backup.takenAt).toISOString().slice(0, digits)
      if (seen.size >= count || seen.has(period)) continue
      seen.add(period)
      kept.add(backup)
    }
  }
  return kept
}
