// Deleting a record empties the fields that pointed at it. Only the trash knows that they were ever filled.
import type { Campaign, Plot, PlotStep, TableName } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'

type Trash = Pick<Campaign, 'trash'>

/** The ids of the records whose field a deletion emptied. */
const emptied = (from: TableName, key: string): ((trash: Campaign['trash']) => Set<unknown>) =>
  byIdentity(
    (trash: Campaign['trash']) =>
      new Set(
        [...trash.values()]
          .flatMap(({ changes }) => changes)
          .filter(({ table, before, after }) => table === from && before[key] && after?.[key] === null)
          .map(({ before }) => before.id),
      ),
  )

const unplaced = emptied('plotSteps', 'locationId')
const unowned = emptied('plots', 'owner')

export const hasLostPlace = ({ trash }: Trash, { id, locationId }: PlotStep): boolean =>
  !locationId && unplaced(trash).has(id)

export const hasLostOwner = ({ trash }: Trash, { id, owner }: Plot): boolean =>
  !owner && unowned(trash).has(id)
