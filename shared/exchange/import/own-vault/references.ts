import { isPlainObject, mapValues } from 'es-toolkit'
import { REFERENCES, withoutDangling, type AnyRecord, type Id, type TableName } from '@shared/campaign'

export interface Placed {
  table: TableName
  record: AnyRecord
}

/** The value with other ids. Play state has no schema here, so an id is known by its key. */
export function withIds<T>(value: T, ids: ReadonlyMap<Id, Id>, key = ''): T {
  if (ids.size === 0) return value
  if (typeof value === 'string') return ((/^id$|Ids?$/.test(key) && ids.get(value)) || value) as T
  if (Array.isArray(value)) return value.map((item: unknown) => withIds(item, ids, key)) as T
  return isPlainObject(value)
    ? (mapValues(value, (part: unknown, name) => withIds(part, ids, String(name))) as T)
    : value
}

/** The records without their references to what is not there. One that cannot outlive its target is left out. */
export function allWithoutDangling(
  records: Placed[],
  exists: (table: TableName, id: Id) => boolean,
): Placed[] {
  const present = new Set(records.map(({ table, record }) => `${table}/${record.id}`))
  const kept = records.flatMap(({ table, record }) => {
    const left = withoutDangling(table, record, (to, id) => present.has(`${to}/${id}`) || exists(to, id))
    return left ? { table, record: left } : []
  })
  return kept.length === records.length ? kept : allWithoutDangling(kept, exists)
}

export const targetsOf = ({ table, record }: Placed): { table: TableName; id: Id }[] =>
  REFERENCES.filter(({ from }) => from === table).flatMap(({ to, targets }) =>
    targets(record).map((id) => ({ table: to, id })),
  )
