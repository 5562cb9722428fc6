import type { Spirit } from '@shared/campaign'
import { actionsOf, isSpirit, type Action, type PlayContext, type PlayRules } from '@shared/rules'
import { counted } from '@shared/base/text'
import { strengthOf } from './checks'
import { manifestingActions, manifestingTimers } from './manifesting'
import { adoptOppression, oppressAction, oppressionTimers } from './oppression'
import {
  adoptPossession,
  describeGrip,
  hostActions,
  leaveAction,
  possessAction,
  possessionTimers,
} from './possession'
import { oppressionState } from './state'
import { status } from './status'

function spiritActions(context: PlayContext, spirit: Spirit): Action[] {
  const [possession] = context.bondsOf('possession', spirit)

  return actionsOf(spirit, [
    ...manifestingActions(context, spirit),
    oppressAction(context, spirit),
    possession ? leaveAction(possession) : possessAction(context, spirit),
  ])
}

export const playRules: PlayRules = {
  actions: (context) => [
    ...context.spirits.flatMap((spirit) => spiritActions(context, spirit)),
    ...context.mortals.flatMap((mortal) =>
      actionsOf(mortal, context.bondsOf('possession', mortal).flatMap(hostActions)),
    ),
  ],
  status,
  blanks: (context, being) =>
    isSpirit(being) && !strengthOf(context, being) ? [{ key: 'hd', name: 'Hit Dice' }] : [],
  bondKinds: { oppression: { endsWhen: ['dead', 'destroyed'] } },
  bonds: {
    oppression: {
      about: 'Its levels are on the mortal’s card, and fade after an untroubled day.',
      summary: (context, bond) => counted(oppressionState.of(context, bond).levels, 'level'),
      adopt: adoptOppression,
    },
    possession: {
      about: 'The host saves when it is next due. With no date, the spirit is anchored.',
      summary: describeGrip,
      adopt: adoptPossession,
    },
  },
  timers: (context) => [
    ...context
      .withState()
      .filter(isSpirit)
      .flatMap((spirit) => manifestingTimers(context, spirit)),
    ...oppressionTimers(context),
    ...possessionTimers(context),
  ],
}
