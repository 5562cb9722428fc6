import { isEqual, lowerCase, union } from 'es-toolkit'
import { describeCondition, type Condition } from '@shared/world/calendar'
import {
  keyInWords,
  fieldOf,
  type Being,
  type BeingFields,
  type Campaign,
  type Id,
  type Json,
  type Location,
  type MapBackground,
  type Sheet,
} from '@shared/campaign'
import { currentSheet, kindName, nameOf, rulesOf, type RuleSystem } from '@shared/rules'
import { isPinned } from '@shared/story/sessions'
import { findSystem, sheetsOf } from '@shared/systems'
import { formatNumber } from '@shared/base/text'
import { inputColumns } from '../../columns/sheet'
import type { ImportedTable } from '../batch'
import { isUnset } from './unset'

/** One value that an import fills in or replaces. A blank is an empty text. */
export interface ValueChange {
  label: string
  before: string
  after: string
}

interface Shown {
  label: string
  /** As stored, since two values may read the same. */
  value: unknown
  text: string
}

function plainly(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  if (isUnset(value)) return ''
  if (Array.isArray(value)) return value.map(plainly).join(', ')
  if (typeof value !== 'object') return String(value)
  return Object.entries(Object(value))
    .map(([key, each]) => `${lowerCase(key)}: ${plainly(each)}`)
    .join('; ')
}

const BACKGROUNDS = { image: 'A picture', terrain: 'Generated land', regions: 'Imported land' }

export function fieldText(campaign: Campaign, key: string, value: unknown): string {
  const { locations, maps, settings } = campaign
  if (!value) return plainly(value)
  if (key === 'kind') return nameOf(value as string, campaign)
  if (key === 'locationId' || key === 'parentId') return locations.get(value as Id)?.name ?? ''
  if (key === 'mapId') return maps.get(value as Id)?.name ?? ''
  if (key === 'condition') return `Only ${describeCondition(settings.calendar, value as Condition)}`
  if (key === 'background') return BACKGROUNDS[(value as MapBackground).kind]
  if (key === 'land') return BACKGROUNDS.regions
  if (key === 'width' || key === 'height') return formatNumber(value as number)
  if (key === 'origin' && Array.isArray(value)) return value.map(formatNumber).join(' by ')
  if (key === 'angle') return `${formatNumber(((value as number) * 180) / Math.PI)}°`
  if (key !== 'pin') return plainly(value)
  const { mapId, at } = value as NonNullable<Location['pin']>
  return `${maps.get(mapId)?.name}, at ${at.map(formatNumber).join(' by ')}`
}

function sheetValues(
  campaign: Campaign,
  system: RuleSystem,
  sheet: Sheet,
  isMortal: boolean,
): [string, Shown][] {
  const rules = rulesOf(campaign)
  const sheetRules = isMortal ? system.mortal : system.spirit
  const columns = new Map(inputColumns(sheetRules, rules).map((column) => [column.key, column]))
  const figures = new Map(sheetRules.derive(sheet, rules).map(({ key, label }) => [key, label]))
  const shown = (key: string, label: string, value: unknown, text = plainly(value)): [string, Shown] => [
    `${system.id}/${key}`,
    { label: `${label} (${system.name})`, value, text },
  ]
  return [
    shown('kind', 'Kind', sheet.kind, kindName(system.spirit.kinds, sheet, rules)),
    shown(
      'convertedFrom',
      'Converted from',
      sheet.convertedFrom,
      findSystem(campaign, sheet.convertedFrom)?.name,
    ),
    ...Object.entries(sheet.fields).map(([key, value]: [string, Json]) => {
      const column = columns.get(key)
      const written = isUnset(value) ? null : column?.codec.write(value)
      return shown(`fields/${key}`, column?.aliases?.[0] ?? keyInWords(key), value, plainly(written ?? value))
    }),
    ...Object.entries(sheet.overrides).map(([key, value]) =>
      shown(`overrides/${key}`, `${figures.get(key) ?? keyInWords(key)} override`, value),
    ),
  ]
}

/** Every value of a record, by a key of its own. */
function valuesOf(campaign: Campaign, table: ImportedTable, id: Id): Map<string, Shown> {
  const record: Partial<Pick<BeingFields, 'name' | 'sheets' | 'custom'>> & { id?: Id; source?: unknown } =
    campaign[table].get(id) ?? {}
  // A map's source is the importer's own memory, and holds nothing of the GM's.
  const { sheets, custom = {}, id: _id, source: _source, ...fields } = record
  const pinned = isPinned(campaign, { table, id })
  return new Map([
    ...Object.entries(fields).map(([key, value]): [string, Shown] => [
      key,
      { label: fieldOf(table, key).label, value, text: fieldText(campaign, key, value) },
    ]),
    ['tonight', { label: 'Pinned for tonight', value: pinned, text: plainly(pinned) }],
    ...(sheets ? sheetsOf(record as Being, campaign) : []).flatMap(({ system, sheet }) =>
      sheetValues(campaign, system, currentSheet(sheet, campaign), table === 'mortals'),
    ),
    ...Object.entries(custom).map(([label, text]): [string, Shown] => [
      `custom/${label}`,
      { label, value: text, text },
    ]),
  ])
}

/** Each value of a record that differs between two campaigns, in the GM's words. `former` is what it was before. */
export function valueChanges(
  before: Campaign,
  after: Campaign,
  table: ImportedTable,
  id: Id,
  former = { table, id },
): ValueChange[] {
  const [olds, news] = [valuesOf(before, former.table, former.id), valuesOf(after, table, id)]
  return union([...news.keys()], [...olds.keys()]).flatMap((key) => {
    const [old, now] = [olds.get(key), news.get(key)]
    if (isEqual(old?.value, now?.value) || (isUnset(old?.value) && isUnset(now?.value))) return []
    const [was, is] = [old?.text ?? '', now?.text ?? '']
    const isRedrawn = was === is && (key === 'background' || key === 'land')
    return [{ label: (now ?? old)?.label ?? key, before: was, after: isRedrawn ? `${is}, redrawn` : is }]
  })
}
