import { dayOf, formatClock } from '@shared/calendar'
import type { Being, Bond, BondKind, Campaign } from '@shared/campaign'
import { InputError } from '@shared/errors'
import { isPartyTo, type Action, type RuleSystem, type Status } from '@shared/rules'
import type { Attempt } from './attempt'
import { SystemTable } from './table'

const DEBTS: BondKind[] = ['pact', 'service']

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
  /** The systems that have no sheet to go by, or only a blank one. */
  lacking: RuleSystem[]
  /** Debts, and any other bonds that the parts do not tell of. */
  bonds: Bond[]
  /** It is their turn. */
  acting: boolean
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
    return {
      system,
      table,
      actingId: orProblem(() => [system.table?.actingId?.(table)]).found[0],
      offered: orProblem(() => system.table?.actions(table) ?? []),
    }
  })
  const isUntold = ({ kind, system }: Bond): boolean =>
    DEBTS.includes(kind) || !systems.some(({ id }) => id === system)
  const untold = [...campaign.bonds.values()].filter(isUntold)

  return [null, ...presentIn(campaign)].map((being) => {
    const parts = views.map(({ system, table, offered }) => {
      const status = orProblem(() => system.table?.status(table, being) ?? [])
      const actions = offered.found.filter(({ actorId }) => actorId === being?.id)
      const problem = status.problem ?? (being ? undefined : offered.problem)
      const lacks = being && (!table.sheetOf(being) || status.found.length === 0)
      return { part: { system, status: status.found, actions, problem }, lacks }
    })
    return {
      being,
      parts: parts
        .map(({ part }) => part)
        .filter(({ status, actions, problem }) => status.length + actions.length > 0 || problem),
      lacking: parts.filter(({ lacks }) => lacks).map(({ part }) => part.system),
      bonds: being ? untold.filter((bond) => isPartyTo(bond, being)) : [],
      acting: views.some(({ actingId }) => being && actingId === being.id),
    }
  })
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
