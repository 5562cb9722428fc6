import { memoize } from 'es-toolkit'
import {
  isWithin,
  nearestPin,
  pointersIn,
  TABLES,
  type Campaign,
  type Id,
  type RefTo,
} from '@shared/campaign'
import { linkingTexts, linksIn, type LinkedTable, type Names } from '@shared/world/prose'
import { siteOfLocation } from '@shared/world/veil'
import type { TimelineEntry } from './entries'

const pointersOf = memoize((table: TimelineEntry['table']) => pointersIn(TABLES[table].schema))

/** The entry's own record, and all that it refers or links to. A step is also the doing of its plot's owner. */
function* mentionsOf(campaign: Campaign, entry: TimelineEntry, names: Names): Generator<RefTo<string>> {
  const { table, record } = entry
  for (const { to, targets } of pointersOf(table)) for (const id of targets(record)) yield { table: to, id }
  const owner = entry.kind === 'step' && campaign.plots.get(entry.record.plotId)?.owner
  if (owner) yield owner
  for (const text of linkingTexts(table, record).values())
    for (const { target } of linksIn(text, names)) if (target) yield target
}

function holdsPlace(campaign: Campaign, { table, id }: RefTo<LinkedTable>, locationId: Id): boolean {
  if (table === 'locations') return isWithin(campaign, locationId, id)
  if (table === 'maps') return nearestPin(campaign, locationId, id) !== null
  return table === 'zones' && siteOfLocation(campaign, locationId).zones.some((zone) => zone.id === id)
}

/** A test of whether an entry refers or links to a record, or to a place within it. */
export function concerning(
  campaign: Campaign,
  subject: RefTo<LinkedTable>,
  names: Names,
): (entry: TimelineEntry) => boolean {
  const holds = memoize((locationId: Id) => holdsPlace(campaign, subject, locationId))
  return (entry) => {
    for (const { table, id } of mentionsOf(campaign, entry, names))
      if ((table === subject.table && id === subject.id) || (table === 'locations' && holds(id))) return true
    return false
  }
}
