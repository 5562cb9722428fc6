import type { CalendarEvent, Minutes } from '@shared/campaign'

/** History is an event that happened once, by this time, and did nothing to the Veil. */
export const isHistory = ({ when, shift }: CalendarEvent, by: Minutes): boolean =>
  when.kind === 'once' && shift === 0 && when.start <= by
