import { byIdentity } from '@shared/base/memo'
import type { CalendarEvent } from '@shared/campaign'
import type { World } from './world'

/** The events that the Veil feels. A long history is made of the others, and must cost a reading nothing. */
export const shiftingEvents = byIdentity((events: World['events']): readonly CalendarEvent[] =>
  [...events.values()].filter(({ shift }) => shift !== 0),
)
