import type { Campaign, Plot, PlotStep } from '@shared/campaign'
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
