import { compareLineages, type BackupReason, type Lineage } from '@shared/archive'
import { counted, megabytes } from '@shared/base/text'

export const REASONS: Record<BackupReason, string> = {
  created: 'First backup',
  opened: 'On opening',
  editing: 'While editing',
  closed: 'On closing',
  asked: 'On request',
  import: 'Before an import',
  restore: 'Before a restore',
  migration: 'Before an upgrade',
  deleted: 'On deleting',
  'set-aside': 'Kept as its own campaign',
}

/** How far a backup lies behind the campaign, which tells apart those of one minute. */
export function describeLag(backup: Lineage, now: Lineage): string {
  const relation = compareLineages(backup, now)
  if (relation === 'same') return 'Same as now'
  return relation === 'behind' ? `${counted(now[0].number - backup[0].number, 'edit')} ago` : 'Other work'
}

export const formatBytes = (bytes: number): string =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : megabytes(bytes)
