import { InputError } from '@shared/base/errors'
import type { Id } from './records/fields'
import {
  findRecord,
  NOUNS,
  recordsOf,
  TABLE_NAMES,
  type AnyRecord,
  type Campaign,
  type InputOf,
  type RecordOf,
  type TableName,
} from './tables'
import { checkLinks, parseRecord, type Lookup } from './validate'

/** A campaign as plain JSON: a list of records for each table. */
export type CampaignDocument = { [T in TableName]: RecordOf<T>[] }

export const toDocument = (campaign: Campaign): CampaignDocument =>
  Object.fromEntries(TABLE_NAMES.map((table) => [table, recordsOf(campaign, table)])) as CampaignDocument

/** Whether a stored record is known to be just what a valid campaign held. */
export type IsValidated = (record: unknown) => boolean

/** Validates every link, and every record but those that are validated already. */
export function fromDocument(
  document: Partial<Record<TableName, readonly unknown[]>>,
  isValidated?: IsValidated,
): Campaign {
  const tables = TABLE_NAMES.map((table): [TableName, unknown] => {
    const records: AnyRecord[] = (document[table] ?? []).map((record) =>
      isValidated?.(record) ? (record as AnyRecord) : parseRecord(table, record),
    )
    if (table === 'settings') {
      if (records.length !== 1) throw new InputError('The campaign has no name and settings.')
      return [table, records[0]]
    }
    const byId = new Map<Id, AnyRecord>()
    for (const record of records) byId.set(record.id, record)
    if (byId.size < records.length) throw new InputError(`The same ${NOUNS[table]} id is used twice.`)
    return [table, byId]
  })
  const campaign = Object.fromEntries(tables) as Campaign
  const find: Lookup = (table, id) => findRecord(campaign, table, id)
  for (const table of TABLE_NAMES)
    for (const record of recordsOf(campaign, table)) checkLinks(find, table, record)
  return campaign
}

export const emptyCampaign = (settings: InputOf<'settings'>): Campaign =>
  fromDocument({ settings: [settings] })
