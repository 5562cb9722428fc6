import { upperFirst } from 'es-toolkit'
import type { Bond, Campaign, Draft, Minutes } from '@shared/campaign'
import type { RuleSystem, Timer } from '@shared/rules'
import { SYSTEMS } from '@shared/systems'
import { compareText } from '@shared/text'
import { replay, type Attempt } from './attempt'
import { debtsOf, nextDue, partiesOf } from './bonds'
import { writeLog } from './log'
import { tableFor } from './table'

/** A jump of centuries over a daily debt stops after this many happenings, instead of freezing the window. */
const MOST_HAPPENINGS = 1000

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
    (system.table?.timers(tableFor(campaign, system)) ?? []).map((timer) => ({
      ...timer,
      id: `${system.id}/${timer.id}`,
      system,
    })),
  ).sort(soonestFirst)

export type Happening = Pick<Timer, 'id' | 'at' | 'label'> & ({ timer: SystemTimer } | { bond: Bond })

const soonestFirst = (a: Pick<Timer, 'id' | 'at'>, b: Pick<Timer, 'id' | 'at'>): number =>
  a.at - b.at || compareText(a.id, b.id)

/** Every timer, and every bond that has a date and no timer of its own, soonest first. */
export function agenda(campaign: Campaign, after = campaign.settings.clock): Happening[] {
  const timers = allTimers(campaign)
  const timed = new Set(timers.map(({ bondId }) => bondId))
  const debts = [...campaign.bonds.values()].flatMap((bond) => {
    const at = nextDue(bond, after)
    if (at === null || timed.has(bond.id)) return []
    return {
      id: bond.id,
      at,
      label: `${upperFirst(bond.kind)} falls due: ${partiesOf(campaign, bond)}`,
      bond,
    }
  })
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

/** Lets it happen, unless it needs the GM. */
function happens(draft: Draft, happening: Happening): boolean {
  const { id, at, label } = happening
  if ('bond' in happening) {
    const { bond } = happening
    if (bond.every) draft.update('bonds', id, { due: at + bond.every })
    writeLog(draft, label, debtsOf(draft.campaign, bond))
    return true
  }
  const { play, prompt } = replay(draft.campaign, timerAttempt(happening.timer), [])
  if (!prompt) draft.apply(play.draft.finish())
  return !prompt
}

/**
 * Moves the clock, letting every timer and debt on the way happen at its own minute, so one long jump
 * equals many short ones. It stops where a roll is needed, unless the GM says to pass those by; they
 * then wait at the table, overdue. Going back only sets the clock.
 */
export function advanceClock(draft: Draft, to: Minutes, { passRolls = false } = {}): Passage {
  const start = draft.campaign.settings.clock
  const happened: Passage['happened'] = []
  const met = new Set<string>()
  /** Those that need the GM are tried again after each happening, which may have changed that. */
  const waiting = new Set<string>()
  const keyOf = ({ id, at }: Happening): string => `${id}@${at}`
  let stoppedFor: string | null = null

  while (to >= start) {
    const { campaign } = draft
    const until: Minutes = stoppedFor ? campaign.settings.clock : to
    const next = agenda(campaign, start).find(
      (each) =>
        each.at <= until &&
        !met.has(keyOf(each)) &&
        !waiting.has(keyOf(each)) &&
        ('timer' in each || each.at > start),
    )
    if (!next) break
    draft.updateSettings({ clock: Math.max(campaign.settings.clock, next.at) })
    if (happens(draft, next)) {
      met.add(keyOf(next))
      waiting.clear()
      happened.push({ at: next.at, label: next.label })
    } else {
      waiting.add(keyOf(next))
      if (!passRolls && next.at >= start) stoppedFor ??= next.label
    }
    if (happened.length === MOST_HAPPENINGS) stoppedFor ??= 'A thousand things have happened'
    if (happened.length > 2 * MOST_HAPPENINGS) break
  }
  if (!stoppedFor) draft.updateSettings({ clock: to })
  return { reached: draft.campaign.settings.clock, happened, stoppedFor }
}
