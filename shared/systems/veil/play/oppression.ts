import { sumBy } from 'es-toolkit'
import type { Being, Bond, Spirit } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import {
  realmModifiers,
  withTarget,
  type ActionSpec,
  type Play,
  type PlayContext,
  type Procedure,
  type Timer,
} from '@shared/rules'
import { counted, figure } from '@shared/base/text'
import { describeMargin, rollD20, type D20Term } from '../../d20-kit/d20'
import { oppressionRules } from '../house'
import { willSave } from '../mortal'
import { dayBreak, nextDay, reachAcross, forToday, whyNoCheck } from './checks'
import { oppressionState, spiritState } from './state'

/** The levels on a mortal: from one spirit if it is named, else from all. */
export const oppressionOn = (context: PlayContext, ...parties: Being[]): number =>
  sumBy(context.bondsOf('oppression', ...parties), (bond) => oppressionState.of(context, bond).levels)

function writeLevels(play: Play, bond: Bond, levels: number, fadesAt: number): void {
  if (levels <= 0) return play.draft.remove('bonds', [bond.id])
  oppressionState.set(play, bond, { levels, fadesAt })
}

/** Sets the levels, and counts today as troubled: they next fade at the end of tomorrow. */
export function setOppression(play: Play, spirit: Being, mortal: Being, levels: number): void {
  const [existing] = play.bondsOf('oppression', spirit, mortal)
  if (!existing && levels <= 0) return
  const bond = existing ?? play.addBond({ kind: 'oppression', spiritId: spirit.id, mortalId: mortal.id })
  writeLevels(play, bond, levels, nextDay(play, nextDay(play)))
}

export function adoptOppression(play: Play, bond: Bond): void {
  const { spirit, mortal } = play.partiesTo(bond)
  if (play.bondsOf('oppression', spirit, mortal).length > 1)
    throw new InputError(
      `${spirit.name} already oppresses ${mortal.name}. Change the levels on the mortal’s card.`,
    )
  setOppression(play, spirit, mortal, 1)
}

export const trouble = (play: Play, spirit: Being, mortal: Being): void =>
  setOppression(play, spirit, mortal, oppressionOn(play, spirit, mortal))

export function willSaveOf(context: PlayContext, mortal: Being): { bonuses: D20Term[]; target: number } {
  const { bonus, target } = willSave(context.sheetOf(mortal) ?? undefined, context.rules)
  return {
    bonuses: [
      ['Will bonus', bonus],
      ['Oppression', -oppressionOn(context, mortal)],
      ...realmModifiers(context, mortal),
    ],
    target,
  }
}

/** Returns the margin: 0 or more is a pass. */
export function* rollWill(play: Play, mortal: Being, outcome: (margin: number) => string): Procedure<number> {
  const { bonuses, target } = willSaveOf(play, mortal)
  const margin = yield* rollD20(`${mortal.name}’s Will save`, bonuses, ['Target', target], outcome)
  play.say(`Total ${figure(target + margin)}, against ${target}. ${describeMargin(margin)}.`)
  return margin
}

function* oppress(play: Play, spirit: Being, mortal: Being): Procedure {
  if (!(yield* reachAcross(play, spirit))) return play.say(`${mortal.name} feels nothing.`)
  const resists = (yield* rollWill(play, mortal, (margin) => (margin < 0 ? 'Oppressed' : 'Resists'))) >= 0
  const levels = oppressionOn(play, spirit, mortal) + (resists ? 0 : 1)
  setOppression(play, spirit, mortal, levels)
  if (!resists) return play.say(`${mortal.name} bears ${counted(levels, 'level')} of its Oppression.`)
  forToday(play, spirit, { cannotOppress: [...spiritState.of(play, spirit).cannotOppress, mortal.id] })
  play.say(`${mortal.name} is proof against its Oppression until ${dayBreak(play)}.`)
}

export const oppressAction = (context: PlayContext, spirit: Spirit): ActionSpec | null =>
  withTarget(
    {
      label: 'Oppress',
      ask: 'Oppress whom?',
      common: true,
      topic: 'veil.oppression',
      barred: whyNoCheck(context, spirit),
      whyNot: ({ id, name }) =>
        spiritState.of(context, spirit).cannotOppress.includes(id)
          ? `${name} resisted it, and is immune until ${dayBreak(context)}.`
          : undefined,
    },
    context.mortals,
    (play, mortal) => oppress(play, spirit, mortal),
  )

export function oppressionTimers(context: PlayContext): Timer[] {
  const fade = Math.round(oppressionRules.get(context.rules, 'fade'))
  return context.bondsOf('oppression').flatMap((bond): Timer[] => {
    const { levels, fadesAt } = oppressionState.of(context, bond)
    const { spirit, mortal } = context.partiesTo(bond)
    if (fadesAt === null || fade <= 0 || context.bondsOf('possession', spirit, mortal).length > 0) return []
    const run = (play: Play): void => {
      writeLevels(play, bond, levels - fade, nextDay(play))
      play.say(`${mortal.name} is down to ${counted(Math.max(0, levels - fade), 'level')}.`)
    }
    return [{ id: bond.id, at: fadesAt, label: `${spirit.name}’s Oppression of ${mortal.name} fades`, run }]
  })
}
