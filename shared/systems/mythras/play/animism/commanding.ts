import { chooseOne, type Play, type Procedure } from '@shared/rules'
import type { Actor, Offer, Offers, Participants } from '../actor'
import { enforceLimit, tooStrong, unbind } from './binding'
import { bindingIn } from '../bond-state'
import { attitudeOf, bindingsOf, isBound, type ActorBond } from '../bonds'
import { inTurn } from '../combat/actions'
import { check, Level, opposed, succeeded } from '../contests'
import { embodiedBy, embody, isWearable } from './embodying'
import { depart } from '../endings'
import { donate } from '../powers'
import { goHome, needMagic, spendMagic, stateOf } from '../state'

const topic = 'mythras.binding'

/** Gives an order to a bound or summoned spirit, and says whether it obeys. */
function* command(play: Play, animist: Actor, spirit: Actor): Procedure<boolean> {
  needMagic(play, animist, 1)
  const refusal = tooStrong(animist, spirit)
  const { level } = refusal
    ? { level: Level.failure }
    : yield* check(`Command ${spirit.name}`, animist.skill('binding'))
  if (level !== Level.critical) spendMagic(play, animist, 1)
  const [tie] = bindingsOf(play, spirit)
  if (level === Level.fumble) {
    if (tie) unbind(play, tie)
    else {
      goHome(play, spirit)
      play.say(`${spirit.name} slips from control.`)
    }
  } else if (level === Level.failure) play.say(refusal || `${spirit.name} ignores the command.`)
  else {
    if (tie) play.draft.update('bonds', tie.bond.id, { state: { ...bindingIn(tie.bond), called: true } })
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

function tieActions({ context }: Participants, tie: ActorBond): Offer[] {
  const { bond, spirit, mortal } = tie
  const { vessel, called } = bindingIn(bond)
  const beyond = tooStrong(mortal, spirit)
  const worn = stateOf(context, mortal).embodies?.spiritId === spirit.id
  const offers: Offer[] = [
    {
      label: `Command ${spirit.name}`,
      common: true,
      *run(play) {
        yield* command(play, mortal, spirit)
        yield* inTurn(play, mortal)
      },
    },
    {
      label: `Recall ${spirit.name}`,
      when: vessel === 'fetish' && called && !worn,
      *run(play) {
        yield* recall(play, tie)
        yield* inTurn(play, mortal)
      },
    },
    {
      label: `Give Magic Points to ${spirit.name}`,
      when: stateOf(context, spirit).magic,
      run: (play) => donate(play, mortal, spirit),
    },
    {
      label: `Release ${spirit.name}`,
      barred: [beyond],
      run: (play) => unbind(play, tie, { willingly: true }),
    },
    { label: `Break the binding of ${spirit.name}`, run: (play) => unbind(play, tie) },
  ]
  return offers.map((offer) => ({ ...offer, topic, key: `${offer.label}/${bond.id}` }))
}

export const commandActions: Offers = (scene, actor) => {
  const { context, spirits, mortals } = scene
  if (!actor.mortal) return []
  const own = bindingsOf(context, actor)
  const rivals = mortals
    .filter(({ id }) => id !== actor.id)
    .flatMap((rival) => bindingsOf(context, rival))
    .filter(({ bond }) => ['fetish', 'place'].includes(bindingIn(bond).vessel))
    .map((tie) => ({ ...tie, id: tie.spirit.id, name: `${tie.spirit.name}, held by ${tie.mortal.name}` }))
  const unbound = spirits.filter((spirit) => !isBound(context, spirit))
  const wearable = [...own.map(({ spirit }) => spirit), ...unbound].filter(isWearable)
  return [
    ...own.flatMap((tie) => tieActions(scene, tie)),
    {
      label: 'Contest a fetish or binding',
      topic,
      when: actor.knows('binding') && rivals.length > 0,
      *run(play) {
        yield* contest(play, actor, yield* chooseOne('Which spirit?', rivals))
      },
    },
    {
      label: 'Embody a spirit',
      topic: 'mythras.embodying',
      when: actor.knows('binding') && wearable.length > 0 && !embodiedBy(context, actor),
      *run(play) {
        const spirit = yield* chooseOne('Embody which spirit?', wearable)
        if (yield* command(play, actor, spirit)) embody(play, actor, spirit)
        yield* inTurn(play, actor)
      },
    },
  ]
}
