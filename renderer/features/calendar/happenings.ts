import { covers, occurrences, skyEventsOn, timeAt, type Span } from '@shared/world/calendar'
import type { Campaign, PlotStep } from '@shared/campaign'
import { signed } from '@shared/base/text'
import { rulesOf } from '@shared/rules'
import { scheduleOf } from '@shared/story/plots'
import { timeShift } from '@shared/world/veil'

export interface Happening extends Span {
  label: string
  /** What it adds to the Veil's DC. */
  value: number
  description?: string
  /** The name of the location that it is confined to. */
  where?: string
  step?: PlotStep
}

/** "−2 Night of Lanterns", or the name alone of one that leaves the Veil be. */
export const withShift = ({ label, value }: Happening): string =>
  value ? `${signed(value)} ${label}` : label

/** The steps of plots that happened in a span, or will if nobody intervenes. */
function stepsIn(campaign: Campaign, span: Span): Happening[] {
  const { byStep } = scheduleOf(campaign)
  return [...campaign.plotSteps.values()].flatMap((step) => {
    const start = step.outcome?.kind === 'happened' ? step.outcome.at : (byStep.get(step.id)?.at ?? null)
    if (start === null || !covers(span, start)) return []
    const where = campaign.locations.get(step.locationId)?.name
    return { start, end: start + 1, label: step.name, value: 0, where, step }
  })
}

/** All that happens on a day, from the sky, the GM's events or a plot, earliest first. */
export function happeningsOn(campaign: Campaign, day: number): Happening[] {
  const { calendar } = campaign.settings
  const wholeDay = { start: timeAt(calendar, day), end: timeAt(calendar, day + 1) }
  return [
    ...skyEventsOn(calendar, day).map(({ kind, ...span }) => ({
      ...span,
      ...timeShift(kind, rulesOf(campaign)),
    })),
    ...[...campaign.events.values()].flatMap((event) =>
      occurrences(calendar, event, wholeDay).map((span) => ({
        ...span,
        label: event.name,
        value: event.shift,
        description: event.description,
        where: campaign.locations.get(event.locationId)?.name,
      })),
    ),
    ...stepsIn(campaign, wholeDay),
  ].sort((a, b) => a.start - b.start)
}
