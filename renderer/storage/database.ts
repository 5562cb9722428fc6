import Dexie from 'dexie'
import {
  fromDocument,
  recordsOf,
  TABLE_NAMES,
  type Campaign,
  type Diff,
  type Id,
  type Settings,
  type TableName,
} from '@shared/campaign'

interface Row {
  campaignId: Id
  table: TableName
  id: Id
  record: object
}

const database = new Dexie('veilkeeper', { chromeTransactionDurability: 'strict' })
database.version(1).stores({ records: '[campaignId+table+id], campaignId, table' })
const rows = database.table<Row, [Id, TableName, Id]>('records')

export async function listCampaigns(): Promise<{ id: Id; name: string }[]> {
  const settings = await rows.where({ table: 'settings' }).toArray()
  return settings.map(({ campaignId, record }) => ({ id: campaignId, name: (record as Settings).name }))
}

export async function loadCampaign(campaignId: Id): Promise<Campaign> {
  const stored = await rows.where({ campaignId }).toArray()
  const inTable = (table: TableName): object[] =>
    stored.filter((row) => row.table === table).map((row) => row.record)
  return fromDocument(Object.fromEntries(TABLE_NAMES.map((table) => [table, inTable(table)])))
}

export async function addCampaign(campaignId: Id, campaign: Campaign): Promise<void> {
  await rows.bulkAdd(
    TABLE_NAMES.flatMap((table) =>
      recordsOf(campaign, table).map((record) => ({ campaignId, table, id: record.id, record })),
    ),
  )
}

export const commitDiff = (campaignId: Id, diff: Diff): Promise<void> =>
  database.transaction('rw', rows, async () => {
    await rows.bulkPut(
      diff.flatMap(({ table, id, after }) => (after ? [{ campaignId, table, id, record: after }] : [])),
    )
    await rows.bulkDelete(diff.filter(({ after }) => !after).map(({ table, id }) => [campaignId, table, id]))
  })
