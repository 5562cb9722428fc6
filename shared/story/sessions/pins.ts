import { differenceBy, uniqBy } from 'es-toolkit'
import { byIdentity } from '@shared/base/memo'
import type { Campaign, Draft, Id, RefTo, Session, Subject } from '@shared/campaign'
import { addressOf } from '@shared/world/prose'
import { addSession, currentSession, preparedSessions } from './sessions'

const addressesOf = byIdentity((pins: Session['pins']) => new Set(pins.map(addressOf)))

export const isPinnedIn = (session: Session | undefined, record: RefTo<string>): boolean =>
  session !== undefined && addressesOf(session.pins).has(addressOf(record))

/** Whether a record is pinned for tonight. */
export const isPinned = (campaign: Campaign, record: RefTo<string>): boolean =>
  isPinnedIn(currentSession(campaign), record)

function addPins(draft: Draft, { id, pins }: Session, records: readonly Subject[]): void {
  draft.update('sessions', id, { pins: uniqBy([...pins, ...records], addressOf) })
}

/** Pins records for tonight. If no session is to come, that makes one, with `newId` if given. */
export function pin(draft: Draft, records: readonly Subject[], newId?: () => Id): void {
  if (records.length > 0)
    addPins(draft, currentSession(draft.campaign) ?? addSession(draft, newId?.()), records)
}

export function unpin(draft: Draft, records: readonly Subject[]): void {
  const session = currentSession(draft.campaign)
  if (session) draft.update('sessions', session.id, { pins: differenceBy(session.pins, records, addressOf) })
}

/** Where a played session's pins are carried to, if there is such a session yet. */
const nextSession = (campaign: Campaign): Session | undefined => preparedSessions(campaign)[0]

/** The pins that nothing happened to in a session, and that the next one lacks. */
export function pinsToCarry(campaign: Campaign, { pins, beats }: Session): Subject[] {
  const settled = [...beats.map(({ what }) => what), ...(nextSession(campaign)?.pins ?? [])]
  return differenceBy(pins, settled, addressOf)
}

/** Pins a session's unused pins in the next one too, and returns that. */
export function carryPins(draft: Draft, from: Session): Session {
  const records = pinsToCarry(draft.campaign, from)
  const next = nextSession(draft.campaign) ?? addSession(draft)
  addPins(draft, next, records)
  return next
}
