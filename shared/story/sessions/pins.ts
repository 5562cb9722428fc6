import { differenceBy, uniqBy } from 'es-toolkit'
import { byIdentity } from '@shared/base/memo'
import type { Campaign, Draft, Id, RefTo, Session, Subject } from '@shared/campaign'
import { addSession, currentSession, preparedSessions } from './sessions'

const keyOf = ({ table, id }: RefTo<string>): string => `${table}/${id}`

const keysOf = byIdentity((pins: Session['pins']) => new Set(pins.map(keyOf)))

export const isPinnedIn = (session: Session | undefined, record: RefTo<string>): boolean =>
  session !== undefined && keysOf(session.pins).has(keyOf(record))

/** Whether a record is pinned for tonight. */
export const isPinned = (campaign: Campaign, record: RefTo<string>): boolean =>
  isPinnedIn(currentSession(campaign), record)

function addPins(draft: Draft, { id, pins }: Session, records: readonly Subject[]): void {
  draft.update('sessions', id, { pins: uniqBy([...pins, ...records], keyOf) })
}

/** Pins records for tonight. If no session is to come, that makes one, with `newId` if given. */
export function pin(draft: Draft, records: readonly Subject[], newId?: () => Id): void {
  if (records.length > 0)
    addPins(draft, currentSession(draft.campaign) ?? addSession(draft, newId?.()), records)
}

export function unpin(draft: Draft, records: readonly Subject[]): void {
  const session = currentSession(draft.campaign)
  if (session) draft.update('sessions', session.id, { pins: differenceBy(session.pins, records, keyOf) })
}

/** Where a played session's pins are carried to, if there is such a session yet. */
const nextSession = (campaign: Campaign): Session | undefined => preparedSessions(campaign)[0]

/** The pins that nothing happened to in a session, and that the next one lacks. */
export function pinsToCarry(campaign: Campaign, { pins, beats }: Session): Subject[] {
  const settled = [...beats.map(({ what }) => what), ...(nextSession(campaign)?.pins ?? [])]
  return differenceBy(pins, settled, keyOf)
}

/** Pins a session's unused pins in the next one too, and returns that. */
export function carryPins(draft: Draft, from: Session): Session {
  const records = pinsToCarry(draft.campaign, from)
  const next = nextSession(draft.campaign) ?? addSession(draft)
  addPins(draft, next, records)
  return next
}
