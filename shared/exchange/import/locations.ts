import { locationSchema, zoneSchema, type Shape } from '@shared/campaign'
import { LOCATION_COLUMNS, ZONE_COLUMNS } from '../columns/sites'
import type { Incoming } from './batch'
import { placeOf, readColumns, textOf, withCustom, type FilledCell, type SourceRow } from './cells'

export function readLocation(source: SourceRow): Incoming<'locations'> {
  const { values, fields, rest } = readColumns(source, LOCATION_COLUMNS, locationSchema.shape)
  const place = placeOf(values.parent, values.parent_id)
  return withCustom<'locations'>({ row: source.row, id: textOf(values.id), values: fields, place }, rest)
}

/** The zone, and the cells that it has no field for. */
export function readZone(source: SourceRow, shape: Shape): { zone: Incoming<'zones'>; rest: FilledCell[] } {
  const { values, fields, rest } = readColumns(source, ZONE_COLUMNS, zoneSchema.shape)
  return { zone: { row: source.row, id: textOf(values.id), values: { ...fields, shape } }, rest }
}
