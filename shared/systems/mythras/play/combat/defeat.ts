import { HOUR } from '@shared/world/calendar'
import {
  chooseOne,
  listedNames,
  newSheet,
  type MaybeProcedure,
  type Play,
  type Procedure,
} from '@shared/rules'
import { deadly, numbers } from '../../house'
import { needActor, type Actor } from '../actor'
import { bind, canControl, tooStrong, unbind } from '../animism/binding'
import { BINDINGS, bindingsOf, isBound } from '../bonds'
import { infect } from '../afflictions/disease'
import { depart, die, banishIfWraith, leaveHosts } from '../endings'
import { exorcise, otherHosts, possess, whyNoPossession, willEnter } from '../afflictions/possession'
import { goHome, pointsOf, setPoints, startWait, stateOf } from '../state'
import { canUse, type Fight, type Fighter, type FightEvent } from './fight'

interface Defeat {
  play: Play
  fight: Fight
  victor: Fighter
  loser: Fighter
}

interface Consequence {
  name: string
  hint: string
  /** Whether it could befall this loser at all. */
  fits(defeat: Defeat): unknown
  /** Why this victor cannot bring it about. The GM may choose it regardless. */
  barred?(defeat: Defeat): string | false | undefined
  apply(defeat: Defeat): MaybeProcedure
}

const animistsBeside = ({ fight, victor }: Defeat): Actor[] =>
  fight.fighters
    .filter(({ side, actor }) => side === victor.side && actor.knows('binding'))
    .map(({ actor }) => actor)

function dissipate({ play, victor, loser }: Defeat): void {
  const { actor, name } = loser
  if (actor.mortal) return die(play, actor, `${name}’s soul is destroyed, and the body dies with it.`)
  const wraithAtHome = actor.kindId === 'wraith' && !stateOf(play, actor).away
  const returns = canUse(loser, 'eternal') && victor.actor.kindId !== 'bane' && !wraithAtHome
  leaveHosts(play, actor)
  play.endBonds(play.bondsOf(BINDINGS, actor.being))
  goHome(play, actor)
  if (!returns) {
    play.removeFromPlay(actor.being)
    return play.say(`${name} is destroyed for ever.`)
  }
  play.setPresent(actor.being, false)
  startWait(play, actor, 'dissipated', numbers.get(play.rules, 'returnHours') * HOUR)
  play.say(`${name} is torn apart, but it is Eternal and will return.`)
}

function sunder({ play, loser: { actor, name } }: Defeat): void {
  const { int = null, pow = null, cha = null } = actor.mortal?.fields ?? {}
  const sheets = { mythras: newSheet('Sundered soul', { int, pow, cha }) }
  play.draft.put('spirits', { name, kind: 'sundered soul', locationId: play.place.locationId, sheets })
  die(play, actor, `${name}’s body dies. The soul is now a spirit in the roster.`)
}

const BOUND: Consequence = {
  name: 'Bound',
  hint: 'Into a fetish, a place or a creature',
  fits: (defeat) =>
    defeat.loser.actor.spirit &&
    !isBound(defeat.play, defeat.loser.actor) &&
    animistsBeside(defeat).length > 0,
  barred(defeat) {
    const [animist, ...helpers] = animistsBeside(defeat)
    const { actor } = defeat.loser
    return animist && helpers.length === 0 && !canControl(animist, actor) && tooStrong(animist, actor)
  },
  apply: (defeat) => bind(defeat.play, defeat.loser.actor, animistsBeside(defeat)),
}

const OBLIGATION: Consequence = {
  name: 'Obligation',
  hint: 'Goes free, but owes the victor one service',
  fits: () => true,
  apply({ play, victor, loser }) {
    const [spirit, mortal] = loser.actor.spirit ? [loser, victor] : [victor, loser]
    const debt = { [loser === spirit ? 'spiritOwes' : 'mortalOwes']: 'One service' }
    if (spirit.actor.spirit && mortal.actor.mortal)
      play.addBond({
        kind: 'service',
        spiritId: spirit.id,
        mortalId: mortal.id,
        terms: 'Won in spirit combat.',
        ...debt,
      })
    play.say(`${loser.name} owes ${victor.name} one service.`)
    if (loser.discorporate) goHome(play, loser.actor)
  },
}

const CONSEQUENCES: Consequence[] = [
  {
    name: 'Possessed',
    hint: 'The spirit enters the loser’s body',
    fits: ({ victor, loser }) => victor.actor.spirit && loser.actor.mortal,
    barred({ play, victor, loser }) {
      const held = listedNames(otherHosts(play, victor.actor, loser.actor))
      return held
        ? `${victor.name} already possesses ${held}, and would have to leave.`
        : whyNoPossession(victor.actor, victor.suppressed)
    },
    apply: ({ play, victor, loser }) => possess(play, victor.actor, loser.actor),
  },
  BOUND,
  {
    name: 'Exorcised',
    hint: 'Out of its host, and back to the Spirit World',
    fits: ({ play, victor, loser }) =>
      loser.actor.spirit &&
      play.bondsOf('possession', loser.actor.being).some(({ mortalId }) => mortalId !== victor.id),
    apply: ({ play, loser }) => exorcise(play, loser.actor),
  },
  {
    name: 'Dissipated',
    hint: 'Destroyed. An animist’s cult must know the way',
    fits: ({ loser }) => loser.actor.spirit || loser.discorporate,
    barred: ({ play, victor, loser }) =>
      !(canUse(victor, 'deadly') && deadly.get(play.rules, 'dissipates')) &&
      !(victor.actor.knows('binding') && loser.actor.spirit) &&
      `${victor.name} has no power to destroy a ${loser.actor.spirit ? 'spirit' : 'soul'}.`,
    apply: dissipate,
  },
  OBLIGATION,
  {
    name: 'Expelled',
    hint: 'The soul is thrown back into its body',
    fits: ({ loser }) => loser.discorporate,
    apply({ play, loser }) {
      goHome(play, loser.actor)
      play.say(`${loser.name} is cast out of the Spirit World.`)
    },
  },
  {
    name: 'Ignored',
    hint: 'Left helpless, and nothing more',
    fits: () => true,
    apply({ play, fight, loser }) {
      play.say(`${loser.name} is left helpless.`)
      if (fight.option !== 'tenacity') banishIfWraith(play, loser.actor)
    },
  },
  {
    name: 'Sundered',
    hint: 'The body dies, and the soul becomes a spirit',
    // A death spirit tears the soul from the body itself.
    fits: ({ victor, loser }) =>
      loser.actor.mortal && (loser.discorporate || victor.actor.kindId === 'death'),
    barred: ({ play, victor }) =>
      !(canUse(victor, 'deadly') && deadly.get(play.rules, 'sunders')) &&
      `${victor.name} has no power to sunder a soul.`,
    apply: sunder,
  },
]

function* decide(defeat: Defeat, among: Consequence[]): Procedure {
  const fitting = among.filter(({ fits }) => fits(defeat)).map((each) => ({ ...each, id: each.name }))
  const { apply } = yield* chooseOne(
    `What becomes of ${defeat.loser.name}?`,
    fitting,
    ({ hint, barred }) => ({ hint, barred: barred?.(defeat) || undefined }),
  )
  yield* apply(defeat) ?? []
}

/** The Magic Points that they tied up come back only with rest, so it is left with none. */
function freeVassals(play: Play, spirit: Actor): void {
  if (!spirit.spirit?.fields.vassals.length || pointsOf(play, spirit) > 0) return
  play.setFields(spirit.being, { vassals: [] })
  setPoints(play, needActor(play, spirit.being), 0)
  play.say(`${spirit.name}’s vassals go free.`)
}

/** Carries something that happened in a fight into the campaign. */
export function* applyEvent(play: Play, fight: Fight, { kind, to, by }: FightEvent): Procedure {
  const defeat = { play, fight, victor: by, loser: to }
  switch (kind) {
    case 'defeated':
      freeVassals(play, to.actor)
      return yield* decide(defeat, CONSEQUENCES)
    case 'compelled':
      return yield* decide(defeat, [BOUND, OBLIGATION])
    case 'possessed':
      if (yield* willEnter(play, by.actor, to.actor)) yield* possess(play, by.actor, to.actor)
      return
    case 'infected':
      return yield* infect(play, by.actor, to.actor)
    case 'unbound':
      return bindingsOf(play, to.actor).forEach((held) => unbind(play, held))
    case 'left':
      return depart(play, to.actor)
  }
}
