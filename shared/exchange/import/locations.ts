import { fromNumbered, numberedConditionSchema, type Calendar } from '@shared/world/calendar'
import type { Shape } from '@shared/campaign'
import { LOCATION_COLUMNS, ZONE_COLUMNS } from '../columns/sites'
import type { Column } from '../columns/column'
import type { Incoming } from './batch'
import { placeRefOf, readColumns, filledText, withCustom, type FilledCell, type SourceRow } from './cells'

/** Reads a place's cells. Its condition counts months and weekdays, which become the calendar's own. */
export function readSite(
  source: SourceRow,
  columns: Column[],
  calendar: Calendar,
): ReturnType<typeof readColumns> {
  const read = readColumns(source, columns)
  const numbered = numberedConditionSchema.optional().parse(read.fields.condition)
  if (numbered) read.fields.condition = fromNumbered(calendar, numbered)
  return read
}

export function readLocationRow(source: SourceRow, calendar: Calendar): Incoming<'locations'> {
  const { values, fields, rest } = readSite(source, LOCATION_COLUMNS, calendar)
  const place = placeRefOf(values.parent, values.parent_id)
  const [id, tonight] = [filledText(values.id), values.tonight as boolean | undefined]
  return withCustom<'locations'>({ row: source.row, id, values: fields, place, tonight }, rest)
}

/** The zone, and the cells that it has no field for. */
export function readZoneRow(
  source: SourceRow,
  shape: Shape,
  calendar: Calendar,
): { zone: Incoming<'zones'>; rest: FilledCell[] } {
  const { values, fields, rest } = readSite(source, ZONE_COLUMNS, calendar)
  const [id, tonight] = [filledText(values.id), values.tonight as boolean | undefined]
  return { zone: { row: source.row, id, values: { ...fields, shape }, tonight }, rest }
}
