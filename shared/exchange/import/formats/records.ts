import { mapKeys } from 'es-toolkit'
import { LIMITS } from '@shared/base/limits'
import { isObject } from '@shared/base/values'
import { CUSTOM_PREFIX } from '../../columns/column'
import { targetOf } from '../../columns/sheet'
import { guard } from '../../csv'
import type { Batch, ReadOptions } from '../batch'
import { cellText } from '../cells'
import { readTable } from '../tables/table'
import { jsonImporter } from './json'

const objectOf = (json: unknown): Record<string, unknown> => (isObject(json) ? json : {})

/** Our own JSON nests its sheet and custom fields. Beside `fields`, its `stats` only follow from them. */
function flattened(record: unknown): Record<string, unknown> {
  const { stats, fields = stats, custom, ...own } = objectOf(record)
  const marked = Object.entries(objectOf(custom)).map(([name, text]) => [CUSTOM_PREFIX + name, text])
  const sheet = mapKeys(objectOf(fields), (_, key) => targetOf(key))
  const filled = Object.entries({ ...own, ...sheet }).filter(([, value]) => cellText(value) !== '[]')
  return Object.fromEntries([...filled, ...marked])
}

function readRecords(json: unknown, _title: string, options: ReadOptions): Batch {
  const records = (json as unknown[]).map(flattened)
  const headers = [...new Set(records.flatMap((record) => Object.keys(record)))].slice(
    0,
    LIMITS.importColumns + 1,
  )
  const rows = records.map((record, index) => ({
    number: index + 1,
    cells: headers.map((header) => (Object.hasOwn(record, header) ? guard(cellText(record[header])) : '')),
  }))
  const batch = readTable('JSON list', [{ number: 0, cells: headers }, ...rows], { ...options, headerRow: 0 })
  return { ...batch, unit: 'entry' }
}

/** A list of objects with names, such as our own JSON statblocks, read as a table. */
export const jsonListImporter = jsonImporter({
  readAs: ['spirits', 'mortals', 'locations'],
  recognises: (json) => Array.isArray(json) && isObject(json[0]),
  read: readRecords,
})
