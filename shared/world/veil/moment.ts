import { covers, dayOf, isNight, occurrences, skyEventsOn, timeOfDayAt } from '@shared/world/calendar'
import type { Id, Minutes } from '@shared/campaign'
import { byInputs, byValue } from '@shared/base/memo'
import { DEFAULT_RULES, type Rules } from '@shared/rules'
import { shiftingEvents } from './events'
import { timeShift, witchingHour } from './house'
import type { World } from './world'

export interface Shift {
  label: string
  value: number
}

/** What the time does to the Veil, worked out once for every place. */
export interface Moment {
  rules: Rules
  /** Night and the Witching Hour, which compete with a dark place. */
  gloom: Shift[]
  /** The sky's events and the GM's. Some hold only within one location. */
  events: (Shift & { locationId?: Id | null })[]
}

/** The cache holds more moments than the longest forecast has. */
const CAPACITY = 20_000

const momentsOf = byInputs(
  ({ events, settings }: World) => [events, settings.calendar, settings.house],
  ({ events, settings: { calendar, house } }) =>
    byValue(CAPACITY, (time: Minutes): Moment => {
      const rules = { ...DEFAULT_RULES, house }
      const gloom: Shift[] = []
      if (covers(witchingHour(rules), timeOfDayAt(calendar, time)))
        gloom.push(timeShift('witchingHour', rules))
      if (isNight(calendar, time)) gloom.push(timeShift('night', rules))
      const inTheSky = skyEventsOn(calendar, dayOf(calendar, time)).filter((event) => covers(event, time))
      const running = shiftingEvents(events).filter(
        (event) => occurrences(calendar, event, { start: time, end: time + 1 }).length > 0,
      )
      return {
        rules,
        gloom,
        events: [
          ...inTheSky.map(({ kind }) => timeShift(kind, rules)),
          ...running.map(({ name, shift, locationId }) => ({ label: name, value: shift, locationId })),
        ],
      }
    }),
)

export const momentAt = (world: World, time: Minutes): Moment => momentsOf(world)(time)
