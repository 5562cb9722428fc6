import { occurrences, skyEventsOn, timeAt, type Span } from '@shared/world/calendar'
import type { Campaign } from '@shared/campaign'
import { rulesOf } from '@shared/rules'
import { timeShift } from '@shared/world/veil'

export interface Happening extends Span {
  label: string
  value: number
  /** The name of the location that it is confined to. */
  where?: string
}

/** All that shifts the Veil on a day, from the sky or the GM's events, earliest first. */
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
        where: campaign.locations.get(event.locationId)?.name,
      })),
    ),
  ].sort((a, b) => a.start - b.start)
}
