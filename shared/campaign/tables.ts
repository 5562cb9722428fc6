import { isPlainObject, mapValues } from 'es-toolkit'
import { counted } from '@shared/base/text'
import type { z } from 'zod'
import type { RecordField, RefTo, TableOptions } from './descriptor'
import { mortalTable, spiritTable } from './records/being'
import type { Id } from './records/fields'
import { homebrewTable } from './records/homebrew'
import { crossingTable, locationTable } from './records/location'
import { mapTable } from './records/map'
import { noteTable } from './records/note'
import { pictureTable } from './records/picture'
import { bondTable, logTable } from './records/play'
import { routeTable } from './records/route'
import { settingsTable, type Settings } from './records/settings'
import { clueTable, truthTable } from './records/story/clue'
import { courtTable, membershipTable, relationTable } from './records/story/court'
import { plotStepTable, plotTable } from './records/story/plot'
import { sessionTable } from './records/story/session'
import { sightingTable } from './records/story/sighting'
import { systemTable } from './records/system'
import { trashTable } from './records/trash'
import { unfinishedTable } from './records/unfinished'
import { vaultFileTable } from './records/vault-file'
import { eventTable, veilChangeTable } from './records/veil'
import { zoneTable } from './records/zone'

/** Every record type. */
export const TABLES = {
  settings: settingsTable,
  maps: mapTable,
  locations: locationTable,
  zones: zoneTable,
  routes: routeTable,
  crossings: crossingTable,
  veilChanges: veilChangeTable,
  events: eventTable,
  spirits: spiritTable,
  mortals: mortalTable,
  bonds: bondTable,
  notes: noteTable,
  pictures: pictureTable,
  courts: courtTable,
  memberships: membershipTable,
  relations: relationTable,
  plots: plotTable,
  plotSteps: plotStepTable,
  truths: truthTable,
  clues: clueTable,
  sightings: sightingTable,
  sessions: sessionTable,
  vaultFiles: vaultFileTable,
  systems: systemTable,
  homebrew: homebrewTable,
  log: logTable,
  unfinished: unfinishedTable,
  trash: trashTable,
}

export type TableName = keyof typeof TABLES
export type RecordOf<T extends TableName> = z.output<(typeof TABLES)[T]['schema']>
/** A record before its defaults are filled in. */
export type InputOf<T extends TableName> = z.input<(typeof TABLES)[T]['schema']>
export type AnyRecord = RecordOf<TableName>

export const TABLE_NAMES = Object.keys(TABLES) as TableName[]

/** Every table but `settings`, which always holds exactly one record. */
export type ListName = Exclude<TableName, 'settings'>

/** The tables whose descriptors have this option. */
export type TableWith<Option extends keyof TableOptions> = {
  [T in TableName]: Option extends keyof (typeof TABLES)[T] ? T : never
}[TableName]

/** The tables whose records have this field. */
export type TableHaving<Key> = { [T in TableName]: Key extends keyof RecordOf<T> ? T : never }[TableName]

export const tablesWith = <Option extends keyof TableOptions>(option: Option): TableWith<Option>[] =>
  TABLE_NAMES.filter((table): table is TableWith<Option> => option in TABLES[table])

export const NOUNS: Record<TableName, string> = mapValues(TABLES, ({ noun }) => noun)

/** For each table, the fields that pass a test. */
export const fieldsWhere = (test: (field: RecordField) => unknown): Record<TableName, RecordField[]> =>
  mapValues(TABLES, ({ fields }) => fields.filter(test))

export function fieldOf(table: TableName, key: string): RecordField {
  const field = TABLES[table].fields.find((each) => each.key === key)
  if (!field) throw new Error(`A ${NOUNS[table]} has no field ${key}.`)
  return field
}

/** A table's records by id. Most references are optional, so looking up none finds nothing. */
interface Records<R extends { id: Id }> extends ReadonlyMap<Id, R> {
  get(id: R['id'] | null | undefined): R | undefined
  has(id: R['id'] | null | undefined): boolean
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

export const isRef = (value: unknown): value is RefTo<TableName> =>
  isPlainObject(value) && Object.hasOwn(TABLES, value.table) && typeof value.id === 'string'

/** The one record that a field refers to, if it does. */
export function targetOf({ key, to }: RecordField, record: object): RefTo<TableName> | undefined {
  const value: unknown = Reflect.get(record, key)
  const ref = to ? { table: to, id: value } : value
  return isRef(ref) ? ref : undefined
}

const ownName = (record: object = {}): string =>
  'name' in record && typeof record.name === 'string' ? record.name : ''

/** A record's name, or else its table's phrase: "Ash serves Elm". Blank if it has neither. */
export function nameOrPhrase(campaign: Campaign, table: TableName, record: object): string {
  const { phrase }: Pick<TableOptions, 'noun' | 'phrase'> = TABLES[table]
  const wordsOf = (key: string): string => {
    const target = targetOf(fieldOf(table, key), record)
    return target ? ownName(findRecord(campaign, target.table, target.id)) : (Reflect.get(record, key) ?? '')
  }
  return phrase?.replace(/\{(\w+)\}/g, (_, key: string) => wordsOf(key)) ?? ownName(record)
}

/** A record as a message names it: `location “Drowned Chapel”`. A phrase needs the campaign. */
export function describeRecord(table: TableName, record: object, campaign?: Campaign): string {
  const name = (campaign ? nameOrPhrase(campaign, table, record) : ownName(record)).trim().slice(0, 60)
  return name ? `${NOUNS[table]} “${name}”` : NOUNS[table]
}

/** "2 maps, 15 locations, 20 spirits". */
export function summariseCampaign(campaign: Campaign): string {
  const tables = tablesWith('linkRank').filter((table) => campaign[table].size > 0)
  return tables.map((table) => counted(campaign[table].size, NOUNS[table])).join(', ') || 'nothing yet'
}
