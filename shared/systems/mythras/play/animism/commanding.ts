import {
  applicable,
  withTarget,
  type ActionSpec,
  type ActionSpecs,
  type Play,
  type PlayContext,
  type Procedure,
} from '@shared/rules'
import type { Actor, ActorActions } from '../actor'
import { enforceLimit, tooStrong, unbind } from './binding'
import { bindingState } from '../bond-state'
import { attitudeOf, bindingsOf, isBound, type ActorBond } from '../bonds'
import { inTurn } from '../combat/actions'
import { check, Level, opposed, succeeded } from '../contests'
import { embodiedBy, embody, isWearable } from './embodying'
import { depart } from '../endings'
import { donate } from '../powers'
import { goHome, needMagic, spendMagic, stateOf } from '../state'

/** Gives an order to a bound or summoned spirit, and says whether it obeys. */
function* command(play: Play, animist: Actor, spirit: Actor): Procedure<boolean> {
  needMagic(play, animist, 1)
  const refusal = tooStrong(animist, spirit)
  const { level } = refusal
    ? { level: Level.failure }
    : yield* check(`Command ${spirit.name}`, animist.skill('binding'))
  if (level !== Level.critical) spendMagic(play, animist, 1)
  const [held] = bindingsOf(play, spirit)
  if (level === Level.fumble) {
    if (held) unbind(play, held)
    else {
      goHome(play, spirit)
      play.say(`${spirit.name} slips from control.`)
    }
  } else if (level === Level.failure) play.say(refusal || `${spirit.name} ignores the command.`)
  else {
    if (held) bindingState.set(play, held.bond, { called: true })
    play.setPresent(spirit.being, true)
    play.say(`${spirit.name} obeys.`)
  }
  return succeeded({ level })
}

function* recall(play: Play, { spirit, mortal }: ActorBond): Procedure {
  const willing = attitudeOf(play, spirit, mortal) === 'friendly'
  const returns = willing || succeeded(yield* check(`Recall ${spirit.name}`, mortal.skill('binding')))
  if (returns) depart(play, spirit)
  play.say(returns ? `${spirit.name} returns to its fetish.` : `${spirit.name} stays out.`)
}

function* contest(play: Play, challenger: Actor, { bond, spirit, mortal }: ActorBond): Procedure {
  const { won } = yield* opposed(
    `Contest for ${spirit.name}`,
    challenger.skill('binding'),
    mortal.skill('binding'),
  )
  play.say(`${(won ? challenger : mortal).name} commands ${spirit.name}.`)
  if (!won) return
  play.draft.update('bonds', bond.id, { mortalId: challenger.id })
  enforceLimit(play, challenger)
}

function heldActions(context: PlayContext, held: ActorBond): ActionSpecs {
  const { bond, spirit, mortal } = held
  const { vessel, called } = bindingState.of(context, bond)

  const worn = stateOf(context, mortal).embodies?.spiritId === spirit.id
  return applicable<ActionSpec>(
    {
      key: 'Command',
      label: `Command ${spirit.name}`,
      common: true,
      *run(play) {
        yield* command(play, mortal, spirit)
        yield* inTurn(play, mortal)
      },
    },
    vessel === 'fetish' &&
      called &&
      !worn && {
        key: 'Recall',
        label: `Recall ${spirit.name}`,
        *run(play) {
          yield* recall(play, held)
          yield* inTurn(play, mortal)
        },
      },
    stateOf(context, spirit).magic && {
      key: 'Give',
      label: `Give Magic Points to ${spirit.name}`,
      run: (play) => donate(play, mortal, spirit),
    },
    {
      key: 'Release',
      label: `Release ${spirit.name}`,
      barred: tooStrong(mortal, spirit),
      run: (play) => unbind(play, held, { willingly: true }),
    },
    { key: 'Break', label: `Break the binding of ${spirit.name}`, run: (play) => unbind(play, held) },
  ).map((spec) => ({ ...spec, key: `${spec.key}/${bond.id}` }))
}

export const commandActions: ActorActions = ({ context, spirits, mortals }, actor) => {
  if (!actor.mortal) return []
  const own = bindingsOf(context, actor)
  const rivals = mortals
    .filter(({ id }) => id !== actor.id)
    .flatMap((rival) => bindingsOf(context, rival))
    .filter(({ bond }) => ['fetish', 'place'].includes(bindingState.of(context, bond).vessel))
    .map((held) => ({
      ...held,
      id: held.spirit.id,
      name: `${held.spirit.name}, held by ${held.mortal.name}`,
    }))
  const unbound = spirits.filter((spirit) => !isBound(context, spirit))
  const wearable = [...own.map(({ spirit }) => spirit), ...unbound].filter(isWearable)
  return [
    ...own.flatMap((held) => heldActions(context, held)),
    actor.knows('binding') &&
      withTarget({ label: 'Contest a fetish or binding', ask: 'Which spirit?' }, rivals, (play, held) =>
        contest(play, actor, held),
      ),
    actor.knows('binding') &&
      !embodiedBy(context, actor) &&
      withTarget(
        { label: 'Embody a spirit', ask: 'Embody which spirit?', topic: 'mythras.embodying' },
        wearable,
        function* (play, spirit) {
          if (yield* command(play, actor, spirit)) embody(play, actor, spirit)
          yield* inTurn(play, actor)
        },
      ),
  ]
}
