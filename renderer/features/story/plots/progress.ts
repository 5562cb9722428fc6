import type { Campaign, Plot } from '@shared/campaign'
import { scheduleOf, stepsOf } from '@shared/story/plots'
import { describeFromNow } from '@shared/world/calendar'

/** How a plot stands, in a few words: its next step and when, or why it has none. */
export function describeProgress(campaign: Campaign, plot: Plot): string {
  const steps = stepsOf(campaign, plot.id)
  if (steps.length === 0) return 'No steps yet'
  const next = scheduleOf(campaign).coming.find((each) => each.plot.id === plot.id)
  if (next) return `${next.step.name}, ${describeFromNow(campaign.settings.clock, next.at)}`
  const stuck = steps.find(({ outcome }) => !outcome)
  return stuck ? `${stuck.name} cannot happen` : 'Over'
}
