import { followTrip } from '@shared/world/travel'
import type { Bond, Campaign, Draft, Id, Minutes } from '@shared/campaign'
import type { RuleSystem, Timer } from '@shared/rules'
import {
  inputsOfSchedule,
  nextHorizonShift,
  scheduleOf,
  titleOfStep,
  type ScheduledStep,
} from '@shared/story/plots'
import { systemsOf } from '@shared/systems'
import { sameItems } from '@shared/base/memo'
import { compareText } from '@shared/base/text'
import { replay, type Attempt } from './procedures/attempt'
import { fallsDue, openDates, remindersOf } from './bonds/debts'
import { appendToLog, type NewLogEntry } from './log'
import { contextFor } from './context'
import { fireStep } from './plots'
import { sightingRecorder, type RecorderOptions, type SightingRecorder } from './sighting-recorder'

/** A jump of centuries over a daily timer stops after this many, instead of freezing the window. */
const MOST_TIMERS = 1000

export type SystemTimer = Timer & { system: RuleSystem }

export interface Passage {
  reached: Minutes
  /** What happened on the way, in order. */
  happened: Happening[]
  /** Why the clock stopped short: the roll that is needed, or the step that is due. */
  stoppedFor: string | null
}

export interface MoveOptions extends RecorderOptions {
  /** Rolls that are needed do not stop the clock, and wait at the table, overdue. */
  passRolls?: boolean
  /** Steps happen as they come due. The campaign's setting is the default. */
  letStepsHappen?: boolean
}

interface Happening {
  at: Minutes
  label: string
  /** The step that happened, unless it was a timer or a debt. */
  stepId?: Id
}

type Entry = NewLogEntry & Pick<Happening, 'stepId'>

export const allTimers = (campaign: Campaign): SystemTimer[] =>
  systemsOf(campaign)
    .flatMap((system) =>
      (system.play?.timers(contextFor(campaign, system)) ?? []).map((timer) => ({
        ...timer,
        id: `${system.id}/${timer.id}`,
        system,
      })),
    )
    .sort(soonestFirst)

export type AgendaItem = Pick<Timer, 'id' | 'at' | 'label'> &
  ({ timer: SystemTimer } | { bond: Bond } | Omit<ScheduledStep, 'at'>)

const soonestFirst = (a: Pick<Timer, 'id' | 'at'>, b: Pick<Timer, 'id' | 'at'>): number =>
  a.at - b.at || compareText(a.id, b.id)

/** The bonds whose dates no timer looks after. */
export function debtsIn({ bonds }: Campaign, timers: SystemTimer[]): Bond[] {
  const timed = new Set(timers.map(({ bondId }) => bondId))
  return [...bonds.values()].filter(({ id }) => !timed.has(id))
}

/** Every timer, debt and step of a plot, soonest first. */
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
  const steps = scheduleOf(campaign).coming.map((each) => ({
    ...each,
    id: each.step.id,
    label: titleOfStep(campaign, each.step),
  }))
  const others = [
    ...timers.map((timer) => ({ id: timer.id, at: timer.at, label: timer.label, timer })),
    ...debts,
  ]
  // The steps of one minute keep the order in which they happen.
  return [...others.sort(soonestFirst), ...steps].sort((a, b) => a.at - b.at)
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

/** Moves the clock on over a stretch with no timer or step in it, and gives the debts that fell due. */
function passTo(draft: Draft, to: Minutes, timers: SystemTimer[], recorder: SightingRecorder): NewLogEntry[] {
  const { campaign } = draft
  const { clock } = campaign.settings
  if (to <= clock) return []
  draft.updateSettings({ clock: to })
  followTrip(draft)
  recorder.add({ campaign, start: clock, end: to })
  return debtsIn(campaign, timers)
    .flatMap((bond) => remindersOf(campaign, bond, clock, to))
    .sort((a, b) => a.at - b.at)
}

const keyOf = ({ id, at }: SystemTimer): string => `${id}@${at}`

/** The steps to come, and the time until which they can be trusted if only they change the campaign. */
function planOf(campaign: Campaign): { steps: ScheduledStep[]; until: Minutes } {
  const { coming, stuck } = scheduleOf(campaign)
  return {
    steps: [...coming],
    until: stuck.length > 0 ? nextHorizonShift(campaign.settings.clock) : Infinity,
  }
}

/**
 * Moves the clock, letting every timer, debt and step on the way happen at its own minute, so one long jump
 * equals many short ones. It stops where a roll is needed or a step comes due. Going back only sets the clock.
 */
export function advanceClock(draft: Draft, to: Minutes, options: MoveOptions = {}): Passage {
  const { clock: start, letStepsHappen: always } = draft.campaign.settings
  const { passRolls = false, letStepsHappen = always } = options
  if (to < start)
    return { reached: draft.updateSettings({ clock: to }).clock, happened: [], stoppedFor: null }

  /** Written at the end, since the log is copied whenever the campaign is read after a change to it. */
  const entries: Entry[] = []
  const fired = new Set<string>()
  /** Those that need the GM are tried again after each that fires, which may have changed that. */
  const waiting = new Set<string>()
  let stoppedFor: string | null = null
  followTrip(draft)
  let plan = planOf(draft.campaign)
  const recorder = sightingRecorder(draft, { start, end: to }, options)
  function replan(): void {
    recorder.record()
    plan = planOf(draft.campaign)
  }

  // A stop still lets the rest of its minute happen.
  while (fired.size < 2 * MOST_TIMERS) {
    const end: Minutes = stoppedFor ? draft.campaign.settings.clock : to
    const [next] = plan.steps
    const until = Math.min(end, plan.until, next?.at ?? end)
    const timers = allTimers(draft.campaign)
    const timer = timers.find(
      (each) => each.at <= until && !fired.has(keyOf(each)) && !waiting.has(keyOf(each)),
    )
    for (const reminder of passTo(draft, timer?.at ?? until, timers, recorder)) entries.push(reminder)
    if (timer) {
      const inputs = inputsOfSchedule(draft.campaign)
      const entry = fire(draft, timer)
      if (entry) {
        entries.push(entry)
        fired.add(keyOf(timer))
        waiting.clear()
        if (!sameItems(inputs, inputsOfSchedule(draft.campaign))) replan()
      } else {
        waiting.add(keyOf(timer))
        if (!passRolls && timer.at >= start) stoppedFor ??= timer.label
      }
      if (fired.size === MOST_TIMERS) stoppedFor ??= 'A thousand things have happened'
    } else if (until === plan.until) replan()
    else if (next?.at !== until) break
    else if (letStepsHappen) {
      entries.push({ ...fireStep(draft, next.step.id), stepId: next.step.id })
      plan.steps.shift()
    } else {
      stoppedFor ??= titleOfStep(draft.campaign, next.step)
      break
    }
  }
  recorder.record()
  const reached = draft.campaign.settings.clock
  appendToLog(draft, entries)
  const happened = entries.map(({ at, title, stepId }) => ({ at, label: title, stepId }))
  return { reached, happened, stoppedFor }
}
