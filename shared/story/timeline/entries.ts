import { byIdentity, byValue } from '@shared/base/memo'
import type { CalendarEvent, Campaign, Clue, Minutes, PlotStep, Session, Sighting } from '@shared/campaign'
import { DAY, occurrences, type Calendar } from '@shared/world/calendar'
import { scheduleOf } from '../plots'
import { isHistory } from './history'

export type TimelineEntry = { at: Minutes } & (
  | { kind: 'history' | 'event'; table: 'events'; record: CalendarEvent }
  /** One with no outcome is foreseen. */
  | { kind: 'step'; table: 'plotSteps'; record: PlotStep }
  | { kind: 'sighting'; table: 'sightings'; record: Sighting }
  | { kind: 'session'; table: 'sessions'; record: Session }
  | { kind: 'clue'; table: 'clues'; record: Clue }
)

/** Days ahead, nearest first, since each day is tried. The last reaches a leap day that a century skips. */
const REACHES = [8, 40, 400, 3000]

const nextRun = byIdentity((calendar: Calendar) =>
  byIdentity((event: CalendarEvent) =>
    byValue(1, (now: Minutes): Minutes => {
      for (const days of REACHES) {
        const [run] = occurrences(calendar, event, { start: now, end: now + days * DAY })
        if (run) return run.start
      }
      return now
    }),
  ),
)

/** An event that repeats is entered once, where it next happens. */
function eventEntry({ settings: { calendar, clock } }: Campaign, record: CalendarEvent): TimelineEntry {
  const at = record.when.kind === 'once' ? record.when.start : nextRun(calendar)(record)(clock)
  return { kind: isHistory(record, clock) ? 'history' : 'event', table: 'events', record, at }
}

function* entriesIn(campaign: Campaign): Generator<TimelineEntry> {
  const { events, sessions, plotSteps, sightings, clues, settings } = campaign
  for (const record of events.values()) yield eventEntry(campaign, record)
  for (const record of sessions.values())
    if (record.start !== null) yield { kind: 'session', table: 'sessions', record, at: record.start }
  for (const record of [...plotSteps.values()].sort((a, b) => a.order - b.order))
    if (record.outcome) yield { kind: 'step', table: 'plotSteps', record, at: record.outcome.at }
  // The clock may have been put back to before a sighting.
  for (const record of sightings.values())
    if (record.at <= settings.clock) yield { kind: 'sighting', table: 'sightings', record, at: record.at }
  for (const record of clues.values())
    if (record.foundAt !== null) yield { kind: 'clue', table: 'clues', record, at: record.foundAt }
  for (const { step, at } of scheduleOf(campaign).coming)
    yield { kind: 'step', table: 'plotSteps', record: step, at }
}

/** All that has a time in the story, earliest first. */
export const timelineOf = byIdentity((campaign: Campaign): readonly TimelineEntry[] =>
  [...entriesIn(campaign)].sort((a, b) => a.at - b.at),
)

/** Whether it will happen only if nobody intervenes. */
export const isForeseen = (entry: TimelineEntry): boolean => entry.kind === 'step' && !entry.record.outcome
