import type { Campaign, Id, Plot, PlotStep } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import { compareText } from '@shared/base/text'

const byPlot = byIdentity((steps: Campaign['plotSteps']) =>
  groupBy(
    [...steps.values()].sort((a, b) => a.order - b.order || compareText(a.id, b.id)),
    ({ plotId }) => plotId,
  ),
)

const NONE: readonly PlotStep[] = []

/** A plot's steps, first to last. */
export const stepsOf = (
  { plotSteps }: Pick<Campaign, 'plotSteps'>,
  plotId: Plot['id'],
): readonly PlotStep[] => byPlot(plotSteps).get(plotId) ?? NONE

/** The steps of every plot that have neither happened nor been averted. */
export const pendingSteps = ({ plotSteps }: Pick<Campaign, 'plotSteps'>): PlotStep[] =>
  [...plotSteps.values()].filter(({ outcome }) => !outcome)

/** "The Drowning: The bell tolls". */
export const titleOfStep = ({ plots }: Pick<Campaign, 'plots'>, { plotId, name }: PlotStep): string =>
  `${plots.get(plotId)?.name}: ${name}`

/** The steps that a deletion in the trash has left without their place. */
const unplacedBy = byIdentity(
  (trash: Campaign['trash']) =>
    new Set(
      [...trash.values()]
        .flatMap(({ changes }) => changes)
        .filter(
          ({ table, before, after }) =>
            table === 'plotSteps' && before.locationId && after?.locationId === null,
        )
        .map(({ before }) => before.id as Id),
    ),
)

/** Whether a step is nowhere because its place was deleted, rather than because it needs none. */
export const hasLostPlace = ({ trash }: Pick<Campaign, 'trash'>, { id, locationId }: PlotStep): boolean =>
  locationId === null && unplacedBy(trash).has(id)
