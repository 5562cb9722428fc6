import { z } from 'zod'
import { revisionSchema } from './lineage'
import { headSchema, type BackupInfo, type CampaignHead } from './manifest'

const tableName = z.string().regex(/^\w{1,40}$/)

/** The host stores records without interpreting them, so it can back up any version of the format. */
const storedRecord = z.looseObject({ id: z.string() })

/** One edit, and the revisions on either side of it. */
export const journalEntrySchema = z.object({
  from: revisionSchema,
  to: revisionSchema,
  changes: z.array(z.object({ table: tableName, id: z.string(), after: storedRecord.nullable() })),
})
export type JournalEntry = z.infer<typeof journalEntrySchema>

export const wholeCampaignSchema = z.object({
  head: headSchema,
  tables: z.record(tableName, z.array(z.unknown()).readonly()),
})
export type WholeCampaign = z.infer<typeof wholeCampaignSchema>

/** A backup file. `problem` says why it cannot be restored. */
export type BackupListing = { file: string; bytes: number } & (
  { info: BackupInfo; problem?: undefined } | { info?: undefined; problem: string; newer: boolean }
)

/** What the data folder knows of one campaign. */
export interface DiskCampaign {
  id: string
  /** Of the newest whole backup with the journal after it; null if there is none, or it is of a newer format. */
  head: CampaignHead | null
  newer: boolean
  /** Damaged backups that were passed over to reach it. */
  passedOver: string[]
  /** When that backup was taken, if anything was passed over. The journal may not have all that followed. */
  doubtAfter?: number
}

export interface BackupStatus {
  folder: string
  /** By campaign id, in wall-clock milliseconds, only to show. */
  lastBackups: Record<string, number>
  problem: string | null
  second: { folder: string; problem: string | null } | null
}
