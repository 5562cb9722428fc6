import { counted } from '@shared/base/text'
import type { z } from 'zod'
import { mortalSchema, spiritSchema } from './records/being'
import type { Id } from './records/fields'
import { homebrewSchema } from './records/homebrew'
import { crossingSchema, locationSchema } from './records/location'
import { mapSchema } from './records/map'
import { noteSchema } from './records/note'
import { bondSchema, logEntrySchema } from './records/play'
import { settingsSchema, type Settings } from './records/settings'
import { trashSchema } from './records/trash'
import { unfinishedSchema } from './records/unfinished'
import { eventSchema, veilChangeSchema } from './records/veil'
import { zoneSchema } from './records/zone'

/** The one definition of every record. */
export const SCHEMAS = {
  settings: settingsSchema,
  maps: mapSchema,
  locations: locationSchema,
  zones: zoneSchema,
  crossings: crossingSchema,
  veilChanges: veilChangeSchema,
  events: eventSchema,
  spirits: spiritSchema,
  mortals: mortalSchema,
  bonds: bondSchema,
  notes: noteSchema,
  homebrew: homebrewSchema,
  log: logEntrySchema,
  unfinished: unfinishedSchema,
  trash: trashSchema,
}

export type TableName = keyof typeof SCHEMAS
export type RecordOf<T extends TableName> = z.output<(typeof SCHEMAS)[T]>
/** A record before its defaults are filled in. */
export type InputOf<T extends TableName> = z.input<(typeof SCHEMAS)[T]>
export type AnyRecord = RecordOf<TableName>

export const TABLE_NAMES = Object.keys(SCHEMAS) as TableName[]

/** Every table but `settings`, which always holds exactly one record. */
export type ListName = Exclude<TableName, 'settings'>

export const NOUNS: Record<TableName, string> = {
  settings: 'campaign',
  maps: 'map',
  locations: 'location',
  zones: 'zone',
  crossings: 'crossing',
  veilChanges: 'Veil change',
  events: 'event',
  spirits: 'spirit',
  mortals: 'mortal',
  bonds: 'bond',
  notes: 'note',
  homebrew: 'homebrew entry',
  log: 'log entry',
  unfinished: 'unfinished play',
  trash: 'deleted item',
}

/** A table's records by id. Most references are optional, so looking up none finds nothing. */
export interface Records<R> extends ReadonlyMap<Id, R> {
  get(id: Id | null | undefined): R | undefined
  has(id: Id | null | undefined): boolean
}

/**
 * A whole campaign, immutable. An edit replaces only the tables and records that it touches, so
 * comparing by identity says what changed, and anything derived can be cached against it.
 */
export type Campaign = { readonly settings: Settings } & {
  readonly [T in ListName]: Records<RecordOf<T>>
}

export function recordsOf<T extends TableName>(campaign: Campaign, table: T): RecordOf<T>[] {
  const name: TableName = table
  return (name === 'settings' ? [campaign.settings] : [...campaign[name].values()]) as RecordOf<T>[]
}

export function findRecord<T extends TableName>(
  campaign: Campaign,
  table: T,
  id: Id | null | undefined,
): RecordOf<T> | undefined {
  const name: TableName = table
  return (name === 'settings' ? campaign.settings : campaign[name].get(id)) as RecordOf<T> | undefined
}

/** A record as a message names it: `location “Drowned Chapel”`. */
export function describeRecord(table: TableName, record: object): string {
  const name = 'name' in record && typeof record.name === 'string' ? record.name.trim().slice(0, 60) : ''
  return name ? `${NOUNS[table]} “${name}”` : NOUNS[table]
}

/** "2 maps, 15 locations, 20 spirits". */
export function summariseCampaign(campaign: Campaign): string {
  const tables = (['maps', 'locations', 'zones', 'spirits', 'mortals', 'notes'] as const).filter(
    (table) => campaign[table].size > 0,
  )
  return tables.map((table) => counted(campaign[table].size, NOUNS[table])).join(', ') || 'nothing yet'
}
