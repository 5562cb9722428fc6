import { sessionUnderWay, type Campaign, type Session } from '@shared/campaign'
import { currentSession } from '@shared/story/sessions'
import { formatDate } from '@shared/world/calendar'

/** Where a session stands: "Up next", or the days of the campaign that it covered. */
export function describeSession(campaign: Campaign, session: Session): string {
  const { start, end } = session
  if (start === null) return session === currentSession(campaign) ? 'Up next' : 'Prepared for later'
  const [from, to] = [start, end ?? start].map((time) => formatDate(campaign.settings.calendar, time))
  if (end === null) return `${session === sessionUnderWay(campaign) ? 'Being played' : 'Begun'}, from ${from}`
  return from === to ? `Played, ${from}` : `Played, ${from} to ${to}`
}
