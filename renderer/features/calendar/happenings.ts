import { occurrences, skyEventsOn, timeAt, type Span } from '@shared/world/calendar'
import type { Campaign } from '@shared/campaign'
import { signed } from '@shared/base/text'
import { rulesOf } from '@shared/rules'
import { timeShift } from '@shared/world/veil'

export interface Happening extends Span {
  label: string
  /** What it adds to the Veil's DC. */
  value: number
  description?: string
  /** The name of the location that it is confined to. */
  where?: string
}

/** "−2 Night of Lanterns", or the name alone of one that leaves the Veil be. */
export const withShift = ({ label, value }: Happening): string =>
  value ? `${signed(value)} ${label}` : label

/** All that happens on a day, from the sky or the GM's events, earliest first. */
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
  ].sort((a, b) => a.start - b.start)
}
