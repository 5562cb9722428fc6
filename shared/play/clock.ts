import type { Bond, Campaign, Draft, Minutes } from '@shared/campaign'
import type { RuleSystem, Timer } from '@shared/rules'
import { SYSTEMS } from '@shared/systems'
import { compareText } from '@shared/base/text'
import { replay, type Attempt } from './procedures/attempt'
import { fallsDue, openDates, remindersOf } from './bonds/debts'
import { appendToLog, type NewLogEntry } from './log'
import { contextFor } from './context'

/** A jump of centuries over a daily timer stops after this many, instead of freezing the window. */
const MOST_TIMERS = 1000

export type SystemTimer = Timer & { system: RuleSystem }

export interface Passage {
  reached: Minutes
  /** What happened on the way, in order. */
  happened: { at: Minutes; label: string }[]
  /** Why the clock stopped short: the roll that is needed. */
  stoppedFor: string | null
}

export const allTimers = (campaign: Campaign): SystemTimer[] =>
  SYSTEMS.flatMap((system) =>
    (system.play?.timers(contextFor(campaign, system)) ?? []).map((timer) => ({
      ...timer,
      id: `${system.id}/${timer.id}`,
      system,
    })),
  ).sort(soonestFirst)

export type AgendaItem = Pick<Timer, 'id' | 'at' | 'label'> & ({ timer: SystemTimer } | { bond: Bond })

const soonestFirst = (a: Pick<Timer, 'id' | 'at'>, b: Pick<Timer, 'id' | 'at'>): number =>
  a.at - b.at || compareText(a.id, b.id)

/** The bonds whose dates no timer looks after. */
function debtsIn({ bonds }: Campaign, timers: SystemTimer[]): Bond[] {
  const timed = new Set(timers.map(({ bondId }) => bondId))
  return [...bonds.values()].filter(({ id }) => !timed.has(id))
}

/** Every timer and debt, soonest first. */
export function agenda(campaign: Campaign): AgendaItem[] {
  const timers = allTimers(campaign)
  const debts = debtsIn(campaign, timers).flatMap((bond) =>
    openDates(campaign.settings.calendar, bond, campaign.settings.clock).map((at) => ({
      id: `${bond.id}@${at}`,
      at,
      label: fallsDue(campaign, bond),
      bond,
    })),
  )
  return [
    ...timers.map((timer) => ({ id: timer.id, at: timer.at, label: timer.label, timer })),
    ...debts,
  ].sort(soonestFirst)
}

export const timerAttempt = ({ system, id, at, label, run }: SystemTimer): Attempt => ({
  system,
  title: label,
  run,
  seed: `${id}@${at}`,
})

/** Runs a timer and gives what the log should say, unless it needs the GM. */
function fire(draft: Draft, timer: SystemTimer): NewLogEntry | null {
  const { play, prompt } = replay(draft.campaign, timerAttempt(timer), [])
  if (prompt) return null
  draft.apply(play.draft.finish())
  return { at: play.now, title: timer.label, lines: play.lines }
}

/** Moves the clock on over a stretch with no timer in it, and gives the debts that fell due. */
function passTo(draft: Draft, to: Minutes, timers: SystemTimer[]): NewLogEntry[] {
  const { campaign } = draft
  const { clock } = campaign.settings
  if (to <= clock) return []
  draft.updateSettings({ clock: to })
  return debtsIn(campaign, timers)
    .flatMap((bond) => remindersOf(campaign, bond, clock, to))
    .sort((a, b) => a.at - b.at)
}

const keyOf = ({ id, at }: SystemTimer): string => `${id}@${at}`

/**
 * Moves the clock, letting every timer and debt on the way happen at its own minute, so one long jump
 * equals many short ones. It stops where a roll is needed, unless the GM says to pass those by; they
 * then wait at the table, overdue. Going back only sets the clock.
 */
export function advanceClock(draft: Draft, to: Minutes, { passRolls = false } = {}): Passage {
  const start = draft.campaign.settings.clock
  if (to < start)
    return { reached: draft.updateSettings({ clock: to }).clock, happened: [], stoppedFor: null }

  /** Written at the end, since the log is copied whenever the campaign is read after a change to it. */
  const entries: NewLogEntry[] = []
  const fired = new Set<string>()
  /** Those that need the GM are tried again after each that fires, which may have changed that. */
  const waiting = new Set<string>()
  let stoppedFor: string | null = null

  // A stop still lets the rest of its minute happen.
  while (fired.size < 2 * MOST_TIMERS) {
    const until: Minutes = stoppedFor ? draft.campaign.settings.clock : to
    const timers = allTimers(draft.campaign)
    const next = timers.find(
      (each) => each.at <= until && !fired.has(keyOf(each)) && !waiting.has(keyOf(each)),
    )
    for (const reminder of passTo(draft, next?.at ?? until, timers)) entries.push(reminder)
    if (!next) break
    const entry = fire(draft, next)
    if (entry) {
      entries.push(entry)
      fired.add(keyOf(next))
      waiting.clear()
    } else {
      waiting.add(keyOf(next))
      if (!passRolls && next.at >= start) stoppedFor ??= next.label
    }
    if (fired.size === MOST_TIMERS) stoppedFor ??= 'A thousand things have happened'
  }
  const reached = draft.campaign.settings.clock
  appendToLog(draft, entries)
  return { reached, happened: entries.map(({ at, title }) => ({ at, label: title })), stoppedFor }
}
