import { range, upperFirst } from 'es-toolkit'
import { formatTime, keepingDay, turnAfter, turnsBy, type Calendar } from '@shared/world/calendar'
import type { Bond, Campaign, Draft, Minutes } from '@shared/campaign'
import { debtsOf, partiesOf } from './bonds'
import { writeLog, type NewLogEntry } from '../log'

/** A debt that nobody honours is still counted after this, but years of it would bury the log. */
const MOST_REMINDERS = 12

/** A bond's `due` is its oldest date that has not been honoured. This counts those that have come. */
export function paymentsOwed(calendar: Calendar, { due, every }: Bond, now: Minutes): number {
  if (due === null || due > now) return 0
  return every ? turnsBy(calendar, due, every, now) : 1
}

/** The dates on which it is unpaid: the oldest, if one has come, and the next that is still to come. */
export function openDates(calendar: Calendar, bond: Bond, now: Minutes): Minutes[] {
  const { due, every } = bond
  if (due === null) return []
  return due <= now && every
    ? [due, turnAfter(calendar, due, every, paymentsOwed(calendar, bond, now))]
    : [due]
}

/** When a debt falls due with so many payments already unpaid. */
const dateDue = (calendar: Calendar, { due, every }: Bond, unpaid: number): Minutes =>
  every ? turnAfter(calendar, due as Minutes, every, unpaid) : (due as Minutes)

export const fallsDue = (campaign: Campaign, bond: Bond): string =>
  `${upperFirst(bond.kind)} falls due: ${partiesOf(campaign, bond)}`

/** Each time that a debt falls due, after one time and up to another. */
export function dueDates(calendar: Calendar, bond: Bond, after: Minutes, until: Minutes): Minutes[] {
  const [first, end] = [paymentsOwed(calendar, bond, after), paymentsOwed(calendar, bond, until)]
  return range(first, end).map((unpaid) => dateDue(calendar, bond, unpaid))
}

/** What the log says each time that a debt falls due, after one time and up to another. */
export function remindersOf(campaign: Campaign, bond: Bond, after: Minutes, until: Minutes): NewLogEntry[] {
  const { calendar } = campaign.settings
  const first = paymentsOwed(calendar, bond, after)
  const end = Math.min(paymentsOwed(calendar, bond, until), MOST_REMINDERS)
  if (first >= end) return []
  const [title, debts] = [fallsDue(campaign, bond), debtsOf(campaign, bond)]
  return range(first, end).map((unpaid) => ({
    at: dateDue(calendar, bond, unpaid),
    title,
    lines: [
      ...debts,
      ...(unpaid > 0 ? [`${unpaid + 1} payments are now owed.`] : []),
      ...(unpaid + 1 === MOST_REMINDERS ? ['Any more are counted under Due now, and not logged.'] : []),
    ],
  }))
}

/** Records that the oldest payments have been made. With none owed, that is the next one, in advance. */
export function settleBond(draft: Draft, bond: Bond, payments = 1): void {
  const { campaign } = draft
  const { due, every } = bond
  if (due === null) return
  const { calendar } = campaign.settings
  const date = formatTime(calendar, due)
  draft.update('bonds', bond.id, {
    due: every && turnAfter(calendar, due, every, payments),
    every: every && keepingDay(calendar, due, every),
  })
  writeLog(draft, `${upperFirst(bond.kind)} honoured: ${partiesOf(campaign, bond)}`, [
    ...debtsOf(campaign, bond),
    payments > 1 ? `${payments} payments, the first of them due ${date}.` : `The payment due ${date}.`,
  ])
}
