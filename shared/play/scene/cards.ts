import { sortBy, uniqBy } from 'es-toolkit'
import { dayOf, formatClock } from '@shared/world/calendar'
import type { Being, Bond, Campaign, Spirit } from '@shared/campaign'
import { InputError, orRefusal } from '@shared/base/errors'
import {
  isPartyTo,
  listedNames,
  type Action,
  type Combatant,
  type Rules,
  type RuleSystem,
  type StatEntry,
  type Status,
} from '@shared/rules'
import { BOND_KINDS, inPlainWords, sheetIn } from '@shared/systems'
import type { Names } from '@shared/world/prose'
import type { Attempt } from '../procedures/attempt'
import { actionsAt, SystemContext } from '../context'
import { allOngoing } from './ongoing'

/** What one rule system says about someone, or about the scene, and lets them do. */
export interface CardPart {
  system: RuleSystem
  status: Status[]
  actions: Action[]
  /** Why the system could not work this out, such as a sheet that lacks a figure. */
  problem?: string
  /** The figures come from a spirit's sheet in another system. */
  converted: boolean
  /** What to do about a sheet that is missing or has blanks: "Fill in INT and CHA". */
  wanted?: string
  /** The key of the first blank. */
  wantedKey?: string
  /** For the scene, whoever is fighting. */
  combatants: Combatant[]
}

export interface Card {
  /** Null for the scene itself. */
  being: Being | null
  parts: CardPart[]
  /** Debts, and any other bonds that the parts do not tell of. */
  bonds: Bond[]
  /** It is their turn. */
  acting: boolean
}

/** A card is read at a glance, so a time today goes without its date. */
class CardContext extends SystemContext {
  override formatTime(time: number): string {
    const { calendar } = this.campaign.settings
    return dayOf(calendar, time) === dayOf(calendar, this.now)
      ? formatClock(calendar, time)
      : super.formatTime(time)
  }
}

export function presentIn({ settings: { scene }, spirits, mortals }: Campaign): Being[] {
  return [
    ...scene.spiritIds.flatMap((id) => spirits.get(id) ?? []),
    ...scene.mortalIds.flatMap((id) => mortals.get(id) ?? []),
  ]
}

/** The system with a fight or trance under way, else the one that most of those present are in play in, or have a sheet in. */
export function fittingSystem(campaign: Campaign, systems: readonly RuleSystem[]): RuleSystem | undefined {
  const busy = new Set(allOngoing(campaign).map(({ system }) => system))
  const present = presentIn(campaign)
  const having = (key: 'state' | 'sheets', { id }: RuleSystem): number =>
    present.filter((being) => id in being[key]).length
  return sortBy(systems, [
    (system) => (busy.has(system) ? 0 : 1),
    (system) => -having('state', system),
    (system) => -having('sheets', system),
  ])[0]
}

/** What a spirit can do in these systems, each by its name once. */
export function abilitiesOf(
  spirit: Spirit,
  systems: readonly RuleSystem[],
  rules: Rules,
  names: Names,
): StatEntry[] {
  const entries = systems.flatMap((system) => {
    const sheet = sheetIn(spirit, system, rules)
    const sections = sheet ? inPlainWords(system.spirit.statblock(sheet, rules), names).sections : []
    return sections.flatMap(({ abilities, entries }) => (abilities ? entries : []))
  })
  return uniqBy(entries, ({ name }) => name)
}

function wantedOf(
  context: SystemContext,
  system: RuleSystem,
  being: Being,
  status: Status[],
): Pick<CardPart, 'wanted' | 'wantedKey'> {
  if (!context.sheetOf(being)) return { wanted: `Add a sheet for ${system.name}` }
  const blanks = orRefusal(() => system.play?.blanks?.(context, being)).value ?? []
  if (blanks[0]) return { wanted: `Fill in ${listedNames(blanks)}`, wantedKey: blanks[0].key }
  return status.length === 0 ? { wanted: `Fill in the ${system.name} sheet` } : {}
}

/** The scene's card, then one for each spirit and each mortal present. */
export function cardsFor(campaign: Campaign, systems: readonly RuleSystem[]): Card[] {
  const views = systems.map((system) => {
    const context = new CardContext(system, () => campaign)
    return {
      system,
      context,
      combatants: orRefusal(() => system.play?.combatants?.(context)).value ?? [],
      offered: orRefusal(() => actionsAt(context, system)),
    }
  })
  const isUntold = ({ kind, system }: Bond): boolean =>
    BOND_KINDS[kind]?.debt || !systems.some(({ id }) => id === system)
  const untold = [...campaign.bonds.values()].filter(isUntold)

  return [null, ...presentIn(campaign)].map((being) => {
    const parts = views.map(({ system, context, offered, combatants }): CardPart => {
      const { value: status = [], refusal } = orRefusal(() => system.play?.status(context, being))
      return {
        system,
        status,
        actions: offered.value?.filter(({ actorId }) => actorId === being?.id) ?? [],
        problem: refusal ?? (being ? undefined : offered.refusal),
        converted: Boolean(being && !being.sheets[system.id] && context.sheetOf(being)),
        ...(being && wantedOf(context, system, being, status)),
        combatants: being ? [] : combatants,
      }
    })
    return {
      being,
      parts: parts.filter(
        ({ status, actions, problem }) => being || status.length + actions.length > 0 || problem,
      ),
      bonds: being ? untold.filter((bond) => isPartyTo(bond, being)) : [],
      acting: views.some(({ combatants }) => combatants.some(({ id, acting }) => acting && id === being?.id)),
    }
  })
}

export const titled = (being: Being | null | undefined, label: string): string =>
  being ? `${being.name}: ${label}` : label

/** The GM's own number in place of a status line's. It is refused unless the card would then show it. */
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
    status.set?.(play, value)
    const after = system.play?.status(play, being).find(({ key }) => key === status.key)
    // A line that has nothing left to count leaves the card.
    const shown = after?.value ?? Math.max(0, value)
    if (shown !== value) throw new InputError(`${Number(shown) < value ? 'At most' : 'At least'} ${shown}.`)
  },
})
