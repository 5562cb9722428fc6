import {
  actionsOf,
  inTopic,
  type Action,
  type PlayContext,
  type PlayRules,
  type PlayState,
} from '@shared/rules'
import { participantsIn, type ActorActions } from './actor'
import { bargainActions } from './animism/bargains'
import { adoptInto, bindingActions } from './animism/binding'
import { bindingState, illnessState, possessionState } from './bond-state'
import { combatActions, fightActions, fightTimers, ongoingFight } from './combat/actions'
import { simulate } from './combat/simulate'
import { blanks, combatants, currentFight, sceneState } from './combat/store'
import { commandActions } from './animism/commanding'
import { adoptDisease, describeIllness, diseaseActions } from './afflictions/disease'
import { embodimentActions } from './animism/embodying'
import { passionActions } from './afflictions/passions'
import { adoptPossession, possessionActions } from './afflictions/possession'
import { powerActions } from './powers'
import { beingState, isHelpless } from './state'
import { status } from './status'
import { summoningActions } from './animism/summoning'
import { timers } from './timers'
import { ongoingTrances, tranceActions } from './animism/trance'

const COMBAT_TOPIC = 'mythras.spirit-combat'
/** Each part of the rules, with the topic of those of its actions that name none. */
const OUT_OF_COMBAT: [part: ActorActions, topic?: string][] = [
  [tranceActions, 'mythras.trance'],
  [summoningActions, 'mythras.summoning'],
  [bargainActions, 'mythras.bargains'],
  [bindingActions, 'mythras.binding'],
  [commandActions, 'mythras.binding'],
  [embodimentActions, 'mythras.embodying'],
  [possessionActions, 'mythras.possession'],
  [passionActions],
  [diseaseActions, 'mythras.disease'],
  [powerActions],
]

function actions(context: PlayContext): Action[] {
  const present = participantsIn(context)
  // During a fight, the buttons belong to whoever's turn it is.
  const fighting = currentFight(context) !== null
  const demoted = (action: Action): Action => (fighting ? { ...action, common: false } : action)
  return [
    ...actionsOf(null, inTopic(COMBAT_TOPIC, fightActions(present))),
    ...[...present.spirits, ...present.mortals].flatMap((actor) => {
      const specs = OUT_OF_COMBAT.flatMap(([part, topic]) => inTopic(topic, part(present, actor)))
      const others = actionsOf(actor.being, specs, isHelpless(context, actor))
      const moves = actionsOf(actor.being, inTopic(COMBAT_TOPIC, combatActions(present, actor)))
      return [...moves, ...others.map(demoted)]
    }),
  ]
}

export const playState: PlayState = {
  spirits: beingState.schema,
  mortals: beingState.schema,
  scene: sceneState.schema,
  bonds: {
    binding: bindingState.schema,
    fetish: bindingState.schema,
    possession: possessionState.schema,
    disease: illnessState.schema,
  },
}

export const playRules: PlayRules = {
  actions,
  status,
  combatants,
  ongoing: (context) => [...ongoingFight(context), ...ongoingTrances(context)],
  blanks,
  timers: (context) => [...fightTimers(context), ...timers(context)],
  simulate,
  bondKinds: { fetish: { holds: 'is bound in a fetish by', endsWhen: ['destroyed'], transferable: true } },
  bonds: {
    pact: { about: 'The spirit is an ally, and is friendly when summoned.' },
    service: { about: 'The spirit can be summoned without its true name.' },
    binding: {
      about: 'The mortal can command it. Entered by hand, it is bound to a place.',
      adopt: adoptInto('place'),
    },
    fetish: { about: 'The mortal can call it out and command it.', adopt: adoptInto('fetish') },
    possession: {
      about: 'Its curses and passions work on the host. Entered by hand, it is passive.',
      summary: (context, bond) => possessionState.of(context, bond).form,
      adopt: adoptPossession,
    },
    disease: {
      about:
        'The clock brings each bout. Entered by hand, it is acute: change its course on the mortal’s card.',
      summary: describeIllness,
      adopt: adoptDisease,
    },
  },
}
