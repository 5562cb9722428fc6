import { dayOf, formatClock } from '@shared/calendar'
import type { Being, Campaign } from '@shared/campaign'
import { InputError } from '@shared/errors'
import type { Action, RuleSystem, Status } from '@shared/rules'
import type { Attempt } from './attempt'
import { SystemTable } from './table'

/** What one rule system says about someone, or about the scene, and lets them do. */
export interface CardPart {
  system: RuleSystem
  status: Status[]
  actions: Action[]
  /** Why the system could not work this out, such as a sheet that lacks a figure. */
  problem?: string
}

export interface Card {
  /** Null for the scene itself. */
  being: Being | null
  parts: CardPart[]
}

/** A card is read at a glance, so a time today goes without its date. */
class CardTable extends SystemTable {
  override formatTime(time: number): string {
    const { calendar } = this.campaign.settings
    return dayOf(calendar, time) === dayOf(calendar, this.now)
      ? formatClock(calendar, time)
      : super.formatTime(time)
  }
}

function orProblem<T>(work: () => T[]): { found: T[]; problem?: string } {
  try {
    return { found: work() }
  } catch (error) {
    if (error instanceof InputError) return { found: [], problem: error.message }
    throw error
  }
}

export function presentIn({ settings: { scene }, spirits, mortals }: Campaign): Being[] {
  return [
    ...scene.spiritIds.flatMap((id) => spirits.get(id) ?? []),
    ...scene.mortalIds.flatMap((id) => mortals.get(id) ?? []),
  ]
}

/** The scene's card, then one for each spirit and each mortal present. */
export function cardsFor(campaign: Campaign, systems: readonly RuleSystem[]): Card[] {
  const views = systems.map((system) => {
    const table = new CardTable(system, () => campaign)
    return { system, table, offered: orProblem(() => system.table?.actions(table) ?? []) }
  })
  return [null, ...presentIn(campaign)].map((being) => ({
    being,
    parts: views
      .map(({ system, table, offered }): CardPart => {
        const status = orProblem(() => system.table?.status(table, being) ?? [])
        const actions = offered.found.filter(({ actorId }) => actorId === being?.id)
        const problem = status.problem ?? (being ? undefined : offered.problem)
        return { system, status: status.found, actions, problem }
      })
      .filter(({ status, actions, problem }) => status.length + actions.length > 0 || problem),
  }))
}

export const titled = (being: Being | null | undefined, label: string): string =>
  being ? `${being.name}: ${label}` : label

/** The GM's own number in place of a status line's. */
export const overruling = (
  system: RuleSystem,
  being: Being | null,
  status: Status,
  value: number,
): Attempt => ({
  system,
  title: titled(being, status.label),
  seed: '',
  run(play) {
    play.say(`The GM changes it from ${status.value} to ${value}.`)
    return void status.set?.(play, value)
  },
})
