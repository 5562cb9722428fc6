import { difference } from 'es-toolkit'
import {
  choose,
  chooseOne,
  listedNames,
  type ActionSpec,
  type ActionSpecs,
  type Maybe,
  type MaybeProcedure,
  type Ongoing,
  type Option,
  type Play,
  type PlayContext,
  type Procedure,
  type Timer,
} from '@shared/rules'
import { InputError } from '@shared/base/errors'
import { counted } from '@shared/base/text'
import { chooseSome, type Actor, type ActorActions, type Participants } from '../actor'
import { bindingState } from '../bond-state'
import { attitudeOf, bindingOn, isBound } from '../bonds'
import { goHome, isHelpless, pointsHint, stateOf, update } from '../state'
import { applyEvent } from './defeat'
import { heldBecause, type Clash, type SpecialEffect } from './effects'
import { exchange } from './exchange'
import {
  begin,
  DAMAGE_OPTIONS,
  foesOf,
  isOver,
  join,
  passTurn,
  spendAction,
  standing,
  takeTurn,
  targetsOf,
  type DamageOption,
  type Fight,
  type Fighter,
} from './fight'
import { flee } from './flight'
import {
  sceneState,
  currentFight,
  damageOptionOf,
  leftTo,
  newFight,
  newFighter,
  spentIn,
  storeFight,
} from './store'

const ROUNDS_PER_MINUTE = 12
const NO_EFFECT = { value: 'None', label: 'None' }

function end(play: Play, { round }: Pick<Fight, 'round'>): void {
  sceneState.set(play, null, { fight: null })
  play.say(`The combat ends after ${counted(round, 'round')}.`)
}

function finish(play: Play, fight: Fight): void {
  end(play, fight)
  play.spend(Math.floor(fight.round / ROUNDS_PER_MINUTE))
}

export function ongoingFight(context: PlayContext): Ongoing[] {
  const { fight } = sceneState.of(context, null)
  return fight
    ? [{ id: 'fight', name: 'the spirit combat', progress: fight, end: (play) => end(play, fight) }]
    : []
}

/** Stores the fight, and settles whatever has just come of it. */
function* settleFight(play: Play, fight: Fight): Procedure {
  storeFight(play, fight)
  for (const event of fight.events) yield* applyEvent(play, fight, event)
  for (const { actor, name } of standing(fight)) {
    const { draggedBy } = stateOf(play, actor)
    if (!fight.fighters.some(({ id, out }) => out && id === draggedBy)) continue
    goHome(play, actor)
    play.say(`${name}’s soul is free, and returns to the body.`)
  }
  if (isOver(fight)) finish(play, fight)
}

/** To reach someone in the flesh, a spirit has to come through. */
function comeThrough(play: Play, fight: Fight): void {
  if (standing(fight).some(({ actor, discorporate }) => actor.mortal && !discorporate))
    for (const { actor } of standing(fight)) if (actor.spirit) update(play, actor, { away: true })
}

function* start(play: Play, sides: [Actor[], Actor[]], option: DamageOption): Procedure {
  const fight = newFight(play, sides, option, (line) => play.say(line))
  play.say(`${listedNames(sides[0])} against ${listedNames(sides[1])}.`)
  comeThrough(play, fight)
  yield* begin(fight)
  yield* settleFight(play, fight)
}

export function fightActions({ context, spirits, mortals }: Participants): ActionSpecs {
  const fight = currentFight(context)
  if (fight) return [{ label: 'End spirit combat', run: (play) => finish(play, fight) }]
  const everyone = [...mortals, ...spirits]
  const unbound = spirits.filter((spirit) => !isBound(context, spirit))
  const unfriendly = unbound.filter((spirit) =>
    mortals.some((mortal) => attitudeOf(context, spirit, mortal) !== 'friendly'),
  )
  const foes = unfriendly.length > 0 ? unfriendly : unbound
  const isSpent = (actor: Actor): boolean => isHelpless(context, actor)
  const beaten = [mortals, foes].find((side) => side.every(isSpent))
  const able = (side: Actor[]): Actor[] =>
    side.every(isSpent) ? side : side.filter((actor) => !isSpent(actor))
  const about = (actor: Actor): string | undefined =>
    isSpent(actor) ? 'Helpless, and would be defeated at once' : pointsHint(context, actor)
  return [
    mortals.length > 0 &&
      unbound.length > 0 && {
        label: 'Start spirit combat',
        common: true,
        barred: beaten && `${listedNames(beaten)} would be defeated at once, with no points left.`,
        *run(play) {
          const sides: [Actor[], Actor[]] = [able(mortals), able(foes)]
          for (const { name } of difference([...mortals, ...foes], sides.flat()))
            play.say(`${name} is helpless, and takes no part.`)
          yield* start(play, sides, damageOptionOf(play))
        },
      },
    everyone.length > 1 && {
      label: 'Start spirit combat, choosing sides and rules',
      topic: 'mythras.combat-options',
      common: everyone.length > 2,
      *run(play) {
        const first = yield* chooseSome('Who is on one side?', everyone, everyone.length - 1, about)
        const rest = everyone.filter((actor) => !first.includes(actor))
        const second = yield* chooseSome('Who is against them?', rest, rest.length, about)
        const options = Object.entries(DAMAGE_OPTIONS).map(([value, label]) => ({ value, label }))
        const option = yield* choose('How is damage taken?', options as Option<DamageOption>[])
        yield* start(play, [first, second], option)
      },
    },
  ]
}

function* askForEffects(
  legal: SpecialEffect[],
  count: number,
  { winner }: Clash,
): Procedure<SpecialEffect[]> {
  const chosen: SpecialEffect[] = []
  while (chosen.length < count) {
    const open = legal.filter((effect) => !chosen.includes(effect))
    const options = open.map(({ name, hint }) => ({ value: name, label: name, hint }))
    const which = count > 1 ? ` ${chosen.length + 1} of ${count}` : ''
    const name = yield* choose(`${winner.name}’s Special Effect${which}`, [...options, NO_EFFECT])
    const effect = open.find((candidate) => candidate.name === name)
    if (!effect) break
    chosen.push(effect)
  }
  return chosen
}

type Move = (fight: Fight, fighter: Fighter) => MaybeProcedure

const attack = (parried: boolean): Move =>
  function* (fight, fighter) {
    const seen = targetsOf(fight, fighter)
    const foes = seen.length > 0 ? seen : foesOf(fight, fighter)
    const target = yield* chooseOne('Attack whom?', foes, (foe) => ({ hint: leftTo(fight, foe) }))
    yield* exchange(fight, [fighter, target], askForEffects, { parried })
  }

const hold: Move = (fight, fighter) => {
  fighter.holding = true
  fight.say(`${fighter.name} keeps ${counted(fighter.actions, 'Action Point')} for parries.`)
}

const doOtherwise: Move = (fight, fighter) => {
  spendAction(fighter)
  fight.say(`${fighter.name} spends an Action on something else.`)
}

function* enter(play: Play, actor: Actor): Procedure {
  const fight = currentFight(play, (line) => play.say(line))
  if (!fight) throw new InputError('The combat is over.')
  const sides = [0, 1].map((side) => standing(fight).filter((fighter) => fighter.side === side))
  const master = standing(fight).find(({ id }) => id === bindingOn(play, actor)?.mortalId)
  const options = sides.map((allies, side) => ({ value: `${side}`, label: `Beside ${listedNames(allies)}` }))
  const side = Number(yield* choose('On which side?', options, master && `${master.side}`))
  play.say(`${actor.name} joins ${listedNames(sides[side] ?? [])}.`)
  yield* join(fight, newFighter(play, actor, fight.option, side))
  comeThrough(play, fight)
  yield* settleFight(play, fight)
}

function joinAction(context: PlayContext, actor: Actor): ActionSpec {
  const binding = actor.spirit && bindingOn(context, actor)
  const spent = isHelpless(context, actor)
  const uncalled = binding && !bindingState.of(context, binding).called
  return {
    label: 'Join the combat',
    common: !spent,
    barred:
      (spent && `${actor.name} is helpless.`) ||
      (uncalled && `${actor.name} is bound, and must first be commanded.`),
    run: (play) => enter(play, actor),
  }
}

export const combatActions: ActorActions = ({ context }, actor) => {
  const shown = currentFight(context)
  if (!shown || isOver(shown)) return []
  const self = standing(shown).find(({ id }) => id === actor.id)
  if (!self) return [joinAction(context, actor)]
  const current = shown.fighters[shown.turn]
  const waiting = current !== self && `It is ${current?.name}’s turn.`
  const cannotAttack =
    waiting ||
    (self.reeling > 0 && `A serious wound stops ${self.name} attacking.`) ||
    (targetsOf(shown, self).length === 0 && `${self.name} can perceive no foe.`)
  const turn = (label: string, move: Move, barred: Maybe<string>, common = false): ActionSpec => ({
    label,
    common: common && !waiting,
    barred,
    *run(play) {
      const fight = currentFight(play, (line) => play.say(line))
      const fighter = fight?.fighters.find(({ id }) => id === actor.id)
      if (!fight || !fighter || isOver(fight)) throw new InputError(`${actor.name} is no longer fighting.`)
      yield* takeTurn(fight, fighter, () => move(fight, fighter))
      yield* settleFight(play, fight)
    },
  })
  return [
    turn('Attack', attack(true), cannotAttack, true),
    turn('Attack, with no parry', attack(false), cannotAttack),
    turn('Hold to parry', hold, waiting, true),
    turn('Flee', flee, waiting || heldBecause(shown, self), true),
    turn('Cast a spell or act otherwise', doOtherwise, waiting),
  ]
}

/** Takes the Action that a command or a recall costs, if its animist is fighting. */
export function* inTurn(play: Play, actor: Actor): Procedure {
  const fight = currentFight(play, (line) => play.say(line))
  const fighter = fight && standing(fight).find(({ id }) => id === actor.id)
  if (!fight || !fighter) return
  yield* takeTurn(fight, fighter, () => spendAction(fighter))
  yield* settleFight(play, fight)
}

function* catchUp(play: Play): Procedure {
  const fight = currentFight(play, (line) => play.say(line))
  if (!fight) return
  for (const fighter of spentIn(play, fight)) {
    fighter.out = true
    play.say(`${fighter.name} has no points left, and is out of the fight.`)
  }
  if (fight.fighters[fight.turn]?.out) passTurn(fight)
  yield* settleFight(play, fight)
}

/** A fight catches up at once with what was done outside it: someone has no points, or a side has left. */
export function fightTimers(context: PlayContext): Timer[] {
  const fight = currentFight(context)
  return fight && (isOver(fight) || spentIn(context, fight).length > 0)
    ? [{ id: 'fight', at: context.now, label: 'Someone is out of the spirit combat', run: catchUp }]
    : []
}
