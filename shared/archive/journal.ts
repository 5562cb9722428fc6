import { z } from 'zod'
import type { Diff } from '@shared/campaign'
import { revisionSchema, type Revision } from './lineage'
import { headSchema, type BackupInfo, type CampaignHead } from './manifest'
import { patchBetween, patchSchema } from './patch'

const tableName = z.string().regex(/^\w{1,40}$/)

/** The host stores records without interpreting them, so it can back up any version of the format. */
const storedRecord = z.custom<{ id: string }>((value) => typeof Object(value).id === 'string')

const whichRecord = z.object({ table: tableName, id: z.string() })

/** A record as it now is, or null if it is gone. A journal of format 1 has no other kind of change. */
const wholeChange = whichRecord.extend({ after: storedRecord.nullable() })

/** One edit, and the revisions on either side of it. */
export const journalEntrySchema = z.object({
  from: revisionSchema,
  to: revisionSchema,
  changes: z.array(wholeChange.or(whichRecord.extend({ patch: patchSchema }))),
})
export type JournalEntry = z.infer<typeof journalEntrySchema>
export type RecordChange = JournalEntry['changes'][number]

export const journalChanges = (diff: Diff): RecordChange[] =>
  diff.map(({ table, id, before, after }) =>
    before && after ? { table, id, patch: patchBetween(before, after) } : { table, id, after },
  )

export const wholeCampaignSchema = z.object({
  head: headSchema,
  tables: z.record(tableName, z.array(z.unknown()).readonly()),
})
export type WholeCampaign = z.infer<typeof wholeCampaignSchema>

/** A backup file. `problem` says why it cannot be restored. */
export type BackupListing = { file: string; bytes: number } & (
  { info: BackupInfo; problem?: undefined } | { info?: undefined; problem: string; newer: boolean }
)

/** What the two folders know of one campaign. */
export interface DiskCampaign {
  id: string
  /** The head of the latest work, another computer's first; null if no backup is whole, or one is newer in format. */
  head: CampaignHead | null
  /** It was edited in several places apart, so `head` is not the only history. */
  forked: boolean
  newer: boolean
  /** Damaged backups that were passed over to reach it. */
  passedOver: string[]
  /** When that backup was taken, if anything was passed over. The journal may not have all that followed. */
  doubtAfter?: number
}

export interface BackupStatus {
  folder: string
  /** When each campaign was last backed up, by id, in wall-clock milliseconds. It is only for showing. */
  lastBackups: Record<string, number>
  problem: string | null
  second: { folder: string; problem: string | null } | null
  /** Work in the second folder that this computer's backups lack. */
  elsewhere: { id: string; revision: Revision }[]
}
