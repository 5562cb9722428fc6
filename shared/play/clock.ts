import type { Bond, BondKind, Campaign, Draft, Minutes } from '@shared/campaign'
import type { RuleSystem, Timer } from '@shared/rules'
import { SYSTEMS } from '@shared/systems'
import { capitalise, compareText } from '@shared/text'
import { replay } from './attempt'
import { writeLog } from './log'
import { tableFor } from './table'

/** A jump of centuries over a daily debt stops after this many happenings, instead of freezing the window. */
const MOST_HAPPENINGS = 1000

/** These are conditions that a rule system times itself, not debts. */
const AFFLICTIONS: BondKind[] = ['oppression', 'possession', 'hosting', 'disease']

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

type Happening = Pick<Timer, 'id' | 'at' | 'label'> & ({ timer: SystemTimer } | { bond: Bond })

const soonestFirst = (a: Pick<Timer, 'id' | 'at'>, b: Pick<Timer, 'id' | 'at'>): number =>
  a.at - b.at || compareText(a.id, b.id)

function debtsDueAfter(campaign: Campaign, start: Minutes): Happening[] {
  return [...campaign.bonds.values()].flatMap((bond) => {
    if (bond.due === null || (bond.system && AFFLICTIONS.includes(bond.kind))) return []
    // A recurring debt whose date was set in the past comes round at its next turn.
    const missed = bond.every && bond.due <= start ? Math.floor((start - bond.due) / bond.every) + 1 : 0
    const at = bond.due + missed * (bond.every ?? 0)
    const parties = `${campaign.spirits.get(bond.spiritId)?.name} and ${campaign.mortals.get(bond.mortalId)?.name}`
    return at > start
      ? [{ id: bond.id, at, label: `${capitalise(bond.kind)} falls due: ${parties}`, bond }]
      : []
  })
}

/** Lets it happen, unless it needs the GM. */
function happens(draft: Draft, happening: Happening): boolean {
  const { id, at, label } = happening
  if ('bond' in happening) {
    const { every, spiritOwes, mortalOwes } = happening.bond
    if (every) draft.update('bonds', id, { due: at + every })
    writeLog(
      draft,
      label,
      [spiritOwes && `The spirit owes: ${spiritOwes}`, mortalOwes && `The mortal owes: ${mortalOwes}`].filter(
        Boolean,
      ),
    )
    return true
  }
  const { system, run } = happening.timer
  const { play, prompt } = replay(draft.campaign, { system, title: label, run, seed: `${id}@${at}` }, [])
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
  const keyOf = ({ id, at }: Happening): string => `${id}@${at}`
  let stoppedFor: string | null = null

  while (to >= start) {
    const { campaign } = draft
    const timers = allTimers(campaign).map((timer) => ({
      id: timer.id,
      at: timer.at,
      label: timer.label,
      timer,
    }))
    const until: Minutes = stoppedFor ? campaign.settings.clock : to
    const [next] = [...timers, ...debtsDueAfter(campaign, start)]
      .filter((candidate) => candidate.at <= until && !met.has(keyOf(candidate)))
      .sort(soonestFirst)
    if (!next) break
    met.add(keyOf(next))
    draft.updateSettings({ clock: Math.max(campaign.settings.clock, next.at) })
    if (happens(draft, next)) happened.push({ at: next.at, label: next.label })
    else if (!passRolls && next.at >= start) stoppedFor ??= next.label
    if (happened.length === MOST_HAPPENINGS) stoppedFor ??= 'A thousand things have happened'
    if (happened.length > 2 * MOST_HAPPENINGS) break
  }
  if (!stoppedFor) draft.updateSettings({ clock: to })
  return { reached: draft.campaign.settings.clock, happened, stoppedFor }
}
