import { range } from 'es-toolkit'
import {
  clausesOf,
  clockChange,
  covers,
  daylightOn,
  dayOf,
  occurrences,
  skyEventsOn,
  timesAt,
  type Calendar,
  type Span,
} from '@shared/world/calendar'
import type { Minutes } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { DEFAULT_RULES } from '@shared/rules'
import { changesAt, turnsOf } from './changes'
import { shiftingEvents } from './events'
import { witchingHour } from './house'
import { siteReader } from './reading'
import type { Site } from './site'
import type { World } from './world'

/** A time during which the Veil at one place stays as it is. */
export interface Stretch extends Span {
  dc: number
  holy: boolean
}

const edges = ({ start, end }: Span): Minutes[] => [start, end]

const eachDay = (calendar: Calendar, span: Span, turns: (day: number) => Minutes[]): Minutes[] =>
  range(dayOf(calendar, span.start), dayOf(calendar, span.end) + 1).flatMap(turns)

/** When something changes everywhere. Midnight covers the moons, weekdays and days of the year. */
const turnsOfTime = byIdentity(({ settings: { calendar, house }, events }: World) =>
  byIdentity((span: Span): Minutes[] => [
    ...eachDay(calendar, span, (day) => [
      ...[0, ...edges(witchingHour({ ...DEFAULT_RULES, house }))].flatMap((timeOfDay) =>
        timesAt(calendar, day, timeOfDay),
      ),
      ...[...daylightOn(calendar, day), ...skyEventsOn(calendar, day)].flatMap(edges),
      clockChange(calendar, day) ?? span.start,
    ]),
    ...shiftingEvents(events).flatMap((event) => occurrences(calendar, event, span).flatMap(edges)),
  ]),
)

function turnsOfPlace(world: World, { locations, zones }: Site, span: Span): Minutes[] {
  const { calendar } = world.settings
  return [...locations, ...zones].flatMap((place) => [
    ...changesAt(world, place).flatMap(turnsOf),
    ...clausesOf(place.condition).flatMap((clause) => {
      if (clause.kind === 'between') return [clause.from, clause.to]
      if (clause.kind !== 'hours') return []
      return eachDay(calendar, span, (day) =>
        [clause.from, clause.to].flatMap((hour) => timesAt(calendar, day, hour)),
      )
    }),
  ])
}

/** The Veil at one place through a span of time, to the minute: it is read whenever anything changes. */
export function timeline(world: World, site: Site, span: Span): Stretch[] {
  const turns = new Set([span.start, ...turnsOfTime(world)(span), ...turnsOfPlace(world, site, span)])
  const read = siteReader(world, site)
  const stretches: Stretch[] = []
  for (const start of [...turns].filter((turn) => covers(span, turn)).sort((a, b) => a - b)) {
    const { value: dc, holy } = read(start)
    const last = stretches.at(-1)
    if (last?.dc === dc && last.holy === holy) continue
    if (last) last.end = start
    stretches.push({ start, end: span.end, dc, holy })
  }
  return stretches
}

/** The first unbroken run of stretches that pass a test, with the DC at its start. */
export function firstRun(stretches: Stretch[], passes: (stretch: Stretch) => boolean): Stretch | null {
  const first = stretches.find(passes)
  if (!first) return null
  const after = stretches.find((stretch) => stretch.start > first.start && !passes(stretch))
  return { ...first, end: after?.start ?? (stretches.at(-1) as Stretch).end }
}
