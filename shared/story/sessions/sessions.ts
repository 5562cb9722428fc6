import { InputError } from '@shared/base/errors'
import { byIdentity } from '@shared/base/memo'
import {
  sceneBeats,
  sessionUnderWay,
  withBeats,
  type Campaign,
  type Draft,
  type Id,
  type LogEntry,
  type Session,
} from '@shared/campaign'

export const inPlayOrder = byIdentity((sessions: Campaign['sessions']): readonly Session[] =>
  [...sessions.values()].sort((a, b) => a.order - b.order),
)

const notBegun = byIdentity((sessions: Campaign['sessions']) =>
  inPlayOrder(sessions).filter(({ start }) => start === null),
)

/** The sessions that have not begun, soonest first. */
export const preparedSessions = ({ sessions }: Campaign): readonly Session[] => notBegun(sessions)

/** Tonight's session: the one being played, or else the next to be. */
export const currentSession = (campaign: Campaign): Session | undefined =>
  sessionUnderWay(campaign) ?? preparedSessions(campaign)[0]

/** The log's entries that were written during a session, in the order of writing. */
export const logOfSession = (log: Campaign['log'], id: Id): LogEntry[] =>
  [...log.values()].filter(({ sessionId }) => sessionId === id).sort((a, b) => a.sequence - b.sequence)

/** Adds a session after all the others, numbered on from the last whose name has a number. */
export function addSession(draft: Draft, id?: Id): Session {
  const all = inPlayOrder(draft.campaign.sessions)
  const numbers = all.map(({ name }) => /^\D*(\d{1,4})\b/.exec(name)?.[1])
  const last = numbers.findLastIndex(Boolean)
  const number = last < 0 ? all.length + 1 : Number(numbers[last]) + all.length - last
  return draft.put('sessions', { id, name: `Session ${number}`, order: (all.at(-1)?.order ?? 0) + 1 })
}

/** Begins a session, which goes before those still to be played, or goes on with one that has ended. */
export function beginSession(draft: Draft, id: Id): void {
  const { campaign } = draft
  const [session, underWay] = [campaign.sessions.get(id), sessionUnderWay(campaign)]
  if (!session) throw new InputError('That session no longer exists.')
  if (underWay) throw new InputError(`“${underWay.name}” is still being played. End it first.`)
  const { clock, scene } = campaign.settings
  const beats = withBeats(session, sceneBeats(scene))
  draft.update('sessions', id, { start: session.start ?? clock, end: null, beats })
  if (session.start !== null) return
  const played = inPlayOrder(campaign.sessions).filter(({ start }) => start !== null)
  const inOrder = [...played, session, ...preparedSessions(campaign).filter((each) => each !== session)]
  inOrder.forEach((each, index) => draft.update('sessions', each.id, { order: index + 1 }))
}

export function endSession(draft: Draft, id: Id): Session {
  if (sessionUnderWay(draft.campaign)?.id !== id) throw new InputError('That session is not being played.')
  return draft.update('sessions', id, { end: draft.campaign.settings.clock })
}

export const latestRecapped = ({ sessions }: Campaign): Session | undefined =>
  inPlayOrder(sessions).findLast(({ recap }) => recap.trim() !== '')
