import { upperFirst } from 'es-toolkit'
import { formatTime } from '@shared/world/calendar'
import { sameValue } from '@shared/base/values'
import {
  findRecord,
  isRef,
  nameOrPhrase,
  NOUNS,
  recordsOf,
  TABLE_NAMES,
  TABLES,
  type AnyRecord,
  type Bond,
  type Campaign,
  type Id,
  type TableName,
} from '@shared/campaign'
import { titleOf } from '@shared/play'
import { byName } from '@shared/base/text'

/** One record, as a backup has it and as it is now. */
export interface RecordComparison {
  table: TableName
  id: Id
  name: string
  status: 'deleted' | 'changed' | 'rearranged' | 'added' | 'same'
  earlier?: AnyRecord
  now?: AnyRecord
}

export const STATUS_LABELS: Record<RecordComparison['status'], string> = {
  deleted: 'Deleted since',
  changed: 'Changed since',
  rearranged: 'Pins or zones changed',
  added: 'Added since',
  same: 'Unchanged',
}

function nameOf(table: TableName, record: AnyRecord, campaign: Campaign): string {
  if (table === 'bonds') return titleOf(campaign, record as Bond)
  const { title, reason } = record as { title?: string; reason?: string }
  return nameOrPhrase(campaign, table, record) || title || reason || upperFirst(NOUNS[table])
}

/** The maps with a pin, zone or line that is no longer as the backup has it, and would come back with them. */
function rearrangedMaps(backup: Campaign, { zones, routes, locations }: Campaign): Set<Id | undefined> {
  const reshaped = [
    ...[...backup.zones.values()].filter((zone) => !sameValue(zone, zones.get(zone.id))),
    ...[...backup.routes.values()].filter((route) => !sameValue(route, routes.get(route.id))),
  ]
  const moved = [...backup.locations.values()].filter(
    ({ id, pin }) => !sameValue(pin, locations.get(id)?.pin),
  )
  return new Set([...reshaped.map(({ mapId }) => mapId), ...moved.map(({ pin }) => pin?.mapId)])
}

/** Every record of either campaign, with what a GM is most likely to want back at the top. */
export function compareCampaigns(backup: Campaign, current: Campaign): RecordComparison[] {
  const rearranged = rearrangedMaps(backup, current)
  const all = TABLE_NAMES.filter((table) => table !== 'trash' && table !== 'unfinished').flatMap((table) => {
    const records = new Map(
      [...recordsOf(current, table), ...recordsOf(backup, table)].map((each) => [each.id, each]),
    )
    return [...records]
      .map(([id, record]): RecordComparison => {
        const [earlier, now] = [findRecord(backup, table, id), findRecord(current, table, id)]
        const alike = table === 'maps' && rearranged.has(id) ? 'rearranged' : 'same'
        const status = !now ? 'deleted' : !earlier ? 'added' : sameValue(earlier, now) ? alike : 'changed'
        return { table, id, name: nameOf(table, record, earlier ? backup : current), status, earlier, now }
      })
      .sort(byName)
  })
  return Object.keys(STATUS_LABELS).flatMap((status) => all.filter((each) => each.status === status))
}

export interface FieldComparison {
  label: string
  earlier: string
  now: string
}

const hasParts = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !isRef(value)

/** A record's values as text, by their path in words. An id shows as the name of what it refers to. */
function fieldsOf(table: TableName, record: object | undefined, campaign: Campaign): Map<string, string> {
  const fields = new Map<string, string>()
  const show = (value: unknown): string => {
    if (typeof value === 'boolean') return value ? 'yes' : ''
    if (typeof value === 'number' && !Number.isInteger(value)) return String(Number(value.toPrecision(6)))
    if (isRef(value)) return show(value.id)
    if (Array.isArray(value) && !value.some(hasParts)) return value.map(show).join(', ')
    if (typeof value !== 'string') return value == null ? '' : JSON.stringify(value)
    const to = TABLE_NAMES.find((each) => each !== 'settings' && campaign[each].has(value))
    return to ? nameOf(to, findRecord(campaign, to, value) as AnyRecord, campaign) : value
  }
  const visit = (object: object, path: string[]): void => {
    for (const [key, value] of Object.entries(object)) {
      const field = object === record ? TABLES[table].fields.find((each) => each.key === key) : undefined
      const words =
        field?.label ??
        key.replace(/Id(s?)$/, '$1').replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
      const here = ['sheets', 'fields'].includes(key) ? path : [...path, words]
      const label = upperFirst(here.join(' › '))
      if (hasParts(value) && !Array.isArray(value)) visit(value, here)
      else if (field?.type === 'time' && typeof value === 'number')
        fields.set(label, formatTime(campaign.settings.calendar, value))
      else if (key !== 'id') fields.set(label, show(value))
    }
  }
  visit(record ?? {}, [])
  return fields
}

/** The fields that differ, or all that are filled in if the record is unchanged. */
export function compareFields(
  record: RecordComparison,
  backup: Campaign,
  current: Campaign,
): FieldComparison[] {
  const [earlier, now] = [
    fieldsOf(record.table, record.earlier, backup),
    fieldsOf(record.table, record.now, current),
  ]
  return [...new Set([...earlier.keys(), ...now.keys()])]
    .map((label) => ({ label, earlier: earlier.get(label) ?? '', now: now.get(label) ?? '' }))
    .filter((field) =>
      sameValue(record.earlier, record.now) ? field.earlier !== '' : field.earlier !== field.now,
    )
}
