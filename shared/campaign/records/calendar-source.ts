import { z } from 'zod'
import { customCalendar } from './calendar'

/** What a campaign remembers of the file that its calendar came from, so that another import can update it. */
export const calendarSource = z.object({
  /** As the file last gave it, but under the ids that its parts have here. */
  calendar: customCalendar,
  /** By the id of each event, a digest of each field as last imported, and the file's `key` for it. */
  told: z.record(z.string(), z.record(z.string(), z.string())),
})
export type CalendarSource = z.infer<typeof calendarSource>
