import type { BackupReason } from '@shared/archive'
import { megabytes } from '@shared/text'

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
}

export const formatBytes = (bytes: number): string =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : megabytes(bytes)
