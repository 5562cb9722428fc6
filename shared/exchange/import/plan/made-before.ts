import { countBy } from 'es-toolkit'
import { newId, type Campaign, type Id } from '@shared/campaign'
import type { Batch, ImportedTable, Incoming } from '../batch'
import { digest } from './told'
import { trashedIds } from './world-numbers'

type MapBatch = Batch & { map: Incoming<'maps'> }

const FEATURES = ['locations', 'zones', 'routes'] as const

const idOf = ({ map }: MapBatch, table: ImportedTable, name: string): Id =>
  `${table}-${digest(map.values.name)}-${digest(name)}`

/** A GeoJSON file may have no ids. Its new records get ones made from its names, to be known by once renamed. */
export function lastingIds(campaign: Campaign, batch: MapBatch): (table: ImportedTable, name: string) => Id {
  const taken = trashedIds(campaign)
  return (table, name) => {
    const id = idOf(batch, table, name)
    if (taken.has(id) || campaign[table].has(id)) return newId()
    taken.add(id)
    return id
  }
}

/** Points a file's rows at the records that they made before, under the names that the GM has given those. */
export function asMadeBefore(campaign: Campaign, batch: MapBatch): Batch {
  const mapId = batch.map.id ?? idOf(batch, 'maps', batch.map.values.name)
  const named = FEATURES.flatMap((table) => {
    const rows: Incoming[] = batch[table]
    const counts = countBy(rows, ({ values }) => values.name)
    return rows
      .filter(({ id, values: { name } }) => !id && name && counts[name] === 1)
      .map((row) => ({ row, record: campaign[table].get(idOf(batch, table, row.values.name)) }))
  })
  const made = new Map<object, { id: Id; name: string }>()
  for (const { row, record } of named)
    if (record && (!('mapId' in record) || record.mapId === mapId)) made.set(row, record)
  // Another file may have the same name.
  if (made.size === 0 || made.size * 2 < named.length) return batch
  const map = batch.map.id ? undefined : campaign.maps.get(mapId)
  if (map) made.set(batch.map, map)

  const parentIds = new Map(batch.locations.map((row) => [row.values.name, made.get(row)?.id]))
  function known<T extends Incoming>(row: T): T {
    const record = made.get(row)
    const parentId = row.place?.id ?? parentIds.get(row.place?.name ?? '')
    return {
      ...row,
      ...(record && { id: record.id, values: { ...row.values, name: record.name } }),
      ...(parentId && { place: { ...row.place, id: parentId } }),
    }
  }
  const [locations, zones, routes] = [
    batch.locations.map(known),
    batch.zones.map(known),
    batch.routes.map(known),
  ]
  return { ...batch, map: known(batch.map), locations, zones, routes }
}
