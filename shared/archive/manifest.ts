import { z } from 'zod'
import { line } from '@shared/campaign/records/fields'
import { assetHash } from '@shared/base/images/schema'
import { lineageSchema } from './lineage'

/** It names a folder of backups, so it can hold nothing that a path could use. */
export const campaignIdSchema = z.uuid()

export const BACKUP_REASONS = [
  'created',
  'opened',
  'editing',
  'closed',
  'asked',
  'import',
  'restore',
  'migration',
  'deleted',
  'set-aside',
] as const
export type BackupReason = (typeof BACKUP_REASONS)[number]

/** Which campaign a copy is of, and how far its history goes. */
export const headSchema = z.object({
  id: campaignIdSchema,
  name: line,
  format: z.int().positive(),
  lineage: lineageSchema,
  /** When it was put in the trash, in wall-clock milliseconds, only to show. */
  deletedAt: z.number().nullable(),
})
export type CampaignHead = z.infer<typeof headSchema>

const backupSchema = z.object({
  head: headSchema,
  /** Orders a campaign's backups, whatever the clock said. */
  sequence: z.int().positive(),
  takenAt: z.number().min(-8e15).max(8e15),
  reason: z.enum(BACKUP_REASONS),
  /** Tells apart the data folders that share a second folder. Format 1 did not say. */
  computer: z.string().max(100).optional(),
  /** The GM's name for it. A named backup is kept for good. */
  label: line,
  /** The images it needs, which are stored beside it. */
  images: z.array(assetHash),
})
export type BackupInfo = z.infer<typeof backupSchema>

/** The part that every version of the format must keep. */
export const versionSchema = z.object({ application: z.literal('Veilkeeper'), format: z.int().positive() })

export const manifestSchema = versionSchema.extend({
  /** The SHA-256 of every other entry, by name. */
  checksums: z.record(z.string(), assetHash),
  backup: backupSchema.optional(),
})
export type Manifest = z.infer<typeof manifestSchema>
