import {
  actionsOf,
  whileHelpless,
  type Action,
  type ActionSpec,
  type PlayContext,
  type PlayRules,
} from '@shared/rules'
import { participantsIn, type Offer, type Offers } from './actor'
import { bargainActions } from './animism/bargains'
import { adoptInto, bindingActions } from './animism/binding'
import { formOf } from './bond-state'
import { combatActions, fightActions, fightTimers } from './combat/actions'
import { simulate } from './combat/simulate'
import { blanks, combatants, currentFight } from './combat/store'
import { commandActions } from './animism/commanding'
import { adoptDisease, describeIllness, diseaseActions } from './afflictions/disease'
import { embodimentActions } from './animism/embodying'
import { passionActions } from './afflictions/passions'
import { adoptPossession, possessionActions } from './afflictions/possession'
import { powerActions } from './powers'
import { isHelpless } from './state'
import { status } from './status'
import { summoningActions } from './animism/summoning'
import { timers } from './timers'
import { tranceActions } from './animism/trance'

const OUT_OF_COMBAT: Offers[] = [
  tranceActions,
  summoningActions,
  bargainActions,
  bindingActions,
  commandActions,
  embodimentActions,
  possessionActions,
  passionActions,
  diseaseActions,
  powerActions,
]

const deedsOf = (offers: Offer[]): ActionSpec[] =>
  offers
    .filter((offer) => !('when' in offer) || offer.when)
    .map(({ when, barred, ...spec }) => ({
      ...spec,
      barred: barred?.find((reason) => typeof reason === 'string'),
    }))

function actions(context: PlayContext): Action[] {
  const scene = participantsIn(context)
  // During a fight, the buttons belong to whoever's turn it is.
  const demoted = currentFight(context) ? { common: false } : {}
  return [
    ...actionsOf(null, deedsOf(fightActions(scene))),
    ...[...scene.spirits, ...scene.mortals].flatMap((actor) => {
      const others = deedsOf(OUT_OF_COMBAT.flatMap((offers) => offers(scene, actor)))
        .map((spec) => (isHelpless(context, actor) ? whileHelpless(actor.being, spec) : spec))
        .map((spec) => ({ ...spec, ...demoted }))
      return actionsOf(actor.being, [...deedsOf(combatActions(scene, actor)), ...others])
    }),
  ]
}

export const playRules: PlayRules = {
  actions,
  status,
  combatants,
  blanks,
  timers: (context) => [...fightTimers(context), ...timers(context)],
  simulate,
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
      summary: (_table, bond) => formOf(bond),
      adopt: adoptPossession,
    },
    disease: {
      about:
        'The clock brings each bout. Entered by hand, it is acute: change its course on the mortal’s card.',
      summary: (_table, bond) => describeIllness(bond),
      adopt: adoptDisease,
    },
  },
}
