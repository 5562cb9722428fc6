import { DAY } from '@shared/world/calendar'
import type { Play } from '@shared/rules'
import type { Actor } from './actor'
import { bindingState } from './bond-state'
import { bindingOn, inPossession, actorBonds } from './bonds'
import { goHome, startWait, stateOf } from './state'

/** Sends someone back where they came from: a body, a fetish or the Spirit World. A possessor keeps its hold. */
export function depart(play: Play, actor: Actor): void {
  if (actor.mortal) return goHome(play, actor)
  const binding = bindingOn(play, actor)
  if (binding) bindingState.set(play, binding, { called: false })
  else if (!inPossession(play, actor)) goHome(play, actor)
}

export function leaveHosts(play: Play, spirit: Actor): void {
  const possessions = play.bondsOf('possession', spirit.being)
  for (const bond of possessions) play.say(`${spirit.name} leaves ${play.partiesTo(bond).mortal.name}.`)
  play.endBonds(possessions)
}

export function die(play: Play, mortal: Actor, line: string): void {
  const possessions = actorBonds(play, mortal, 'possession')
  play.removeFromPlay(mortal.being)
  for (const { spirit } of possessions) depart(play, spirit)
  goHome(play, mortal)
  play.say(line)
}

/** A wraith that has lost its last Magic Point in the material world is gone for a day. */
export function banishIfWraith(play: Play, actor: Actor): void {
  if (actor.kindId !== 'wraith' || !stateOf(play, actor).away) return
  startWait(play, actor, 'returning', DAY)
  goHome(play, actor)
  play.say(`${actor.name} is driven back to the Spirit World for 24 hours.`)
}
