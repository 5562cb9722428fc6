import { DAY } from '@shared/world/calendar'
import type { Being, Spirit } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { step } from '@shared/base/explained'
import {
  askNumber,
  askText,
  chooseOne,
  heldSpirits,
  rollOne,
  withTarget,
  type ActionSpecs,
  type Play,
  type PlayContext,
  type Procedure,
} from '@shared/rules'
import { byName, fold } from '@shared/base/text'
import { summoningOdds } from '../house'
import { trap } from './circles'

/** With more absent spirits than this, the GM types part of the name first. */
const MOST_LISTED = 30

function* answers(
  play: Play,
  kind: Parameters<typeof summoningOdds.get>[1],
  yes: string,
): Procedure<boolean> {
  const chance = summoningOdds.get(play.rules, kind)
  const face = yield* rollOne('Summoning', '1d6', {
    steps: [step('Chance in 6 (house)', chance)],
    outcome: (rolled) => (rolled <= chance ? yes : 'Nothing comes'),
  })
  return face <= chance
}

function* summonAny(play: Play): Procedure {
  if (!(yield* answers(play, 'empty', 'A spirit comes'))) return
  const spirit = play.conjure()
  play.say(`${spirit.name} answers.`)
  trap(play, spirit)
}

function* whichSpirit({ campaign, bondKinds }: PlayContext): Procedure<Spirit> {
  const present = new Set(campaign.settings.scene.spiritIds)
  const absent = [...campaign.spirits.values()].filter((spirit) => !present.has(spirit.id) && !spirit.ended)
  const typed = absent.length > MOST_LISTED ? fold(yield* askText('The name that is called')) : ''
  const found = absent.filter(({ name, trueName }) =>
    [name, trueName].some((each) => fold(each).includes(typed)),
  )
  if (found.length === 0)
    throw new InputError(
      typed ? `No spirit elsewhere is named “${typed}”.` : 'The roster has no spirit elsewhere to call.',
    )
  const exact = found.filter(
    ({ name, trueName }) => typed && [name, trueName].some((each) => fold(each) === typed),
  )
  const held = heldSpirits(campaign, bondKinds)
  return yield* chooseOne(
    'Call which spirit?',
    (exact.length > 0 ? exact : found).sort(byName).slice(0, MOST_LISTED),
    ({ id }) => ({ barred: held.get(id) }),
  )
}

function* summonByName(play: Play): Procedure {
  const spirit = yield* whichSpirit(play)
  const friendly = fold(spirit.attitude) === 'friendly'
  if (!(yield* answers(play, friendly ? 'friendly' : 'named', `${spirit.name} comes`)))
    return play.say(`${spirit.name} hears, and stays away.`)
  play.setPresent(spirit, true)
  trap(play, spirit)
}

function* makePact(play: Play, mortal: Being, spirit: Being): Procedure {
  const spiritOwes = yield* askText(`What does ${spirit.name} give?`)
  const mortalOwes = yield* askText(`What does ${mortal.name} give in exchange?`)
  const days = yield* askNumber('Days between payments (0 if it does not recur)', {
    min: 0,
    max: 100_000,
    initial: 0,
  })
  const every = days > 0 ? days * DAY : null
  const due = every && play.now + every
  play.addBond({ kind: 'pact', spiritId: spirit.id, mortalId: mortal.id, spiritOwes, mortalOwes, every, due })
  play.say(`${mortal.name} and ${spirit.name} are bound by a pact, until both agree to end it.`)
}

export const summonerActions = (context: PlayContext, mortal: Being): ActionSpecs => [
  { label: 'Empty summoning', topic: 'osr.summoning', run: summonAny },
  { label: 'Named summoning', topic: 'osr.summoning', run: summonByName },
  withTarget(
    { label: 'Make a pact', ask: 'With which spirit?', topic: 'osr.pacts' },
    context.spirits,
    (play, spirit) => makePact(play, mortal, spirit),
  ),
]
