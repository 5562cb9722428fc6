import { takeWhile } from 'es-toolkit'
import type { Change, Diff } from './diff'
import type { Draft } from './draft'
import { placesOutward } from './places'
import type { Id } from './records/fields'
import type { Location } from './records/location'
import { deletionOf, reinstate, strandedError, type Waiting } from './reinstate'
import type { Campaign, ListName, TableName } from './tables'
import { restorePlace, tidyTrash } from './trash'

/**
 * Makes one record as it is in `earlier`, and returns whatever went with it. A map comes back with its
 * zones, lines and pins as they were, and a place or map with the deleted places around it, which its Veil depends on.
 * Nothing made since is removed.
 */
export function bringBack(draft: Draft, earlier: Campaign, table: TableName, id: Id): void {
  if (table === 'settings')
    return void reinstateOver(draft, [{ table, id, before: earlier.settings, after: null }])
  // The trash has the later copy.
  const missing = takeWhile(placesAround(earlier, table, id), (place) => !restorePlace(draft, place.id))
  for (const place of missing.reverse()) rewind(draft, earlier, 'locations', place.id)
  rewind(draft, earlier, table, id)
}

function placesAround(campaign: Campaign, table: ListName, id: Id): Location[] {
  if (table === 'maps') return placesOutward(campaign, campaign.maps.get(id)?.locationId ?? null)
  return table === 'locations' ? placesOutward(campaign, id).slice(1) : []
}

function rewind(draft: Draft, earlier: Campaign, table: ListName, id: Id): void {
  const deletion = deletionOf(earlier, table, [id])
  const isRoot = (change: Change): boolean => change.table === table && change.id === id
  const isRewound = (change: Change): boolean =>
    isRoot(change) || (table === 'maps' && (change.table === 'zones' || change.table === 'routes'))
  const changes = deletion.map((change): Change => {
    if (table !== 'maps' || change.table !== 'locations' || !change.before) return change
    const current = draft.get('locations', change.id)
    return current
      ? { ...change, before: { ...current, pin: change.before.pin }, after: current }
      : { ...change, after: null }
  })
  const stranded = reinstateOver(draft, changes, isRewound).find(({ change }) => isRoot(change))
  if (stranded && !draft.get(table, id)) throw strandedError(stranded)
  tidyTrash(draft)
}

/** Like `reinstate`, but the chosen records replace their present selves. */
function reinstateOver(
  draft: Draft,
  deletion: Diff,
  chosen: (change: Change) => boolean = () => true,
): Waiting[] {
  const replacing = (change: Change): Change =>
    ({ ...change, after: draft.get(change.table, change.id) ?? null }) as Change
  return reinstate(
    draft,
    deletion.map((change) => (chosen(change) ? replacing(change) : change)),
  )
}
