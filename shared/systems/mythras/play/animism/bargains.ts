import { everyYear, turnAfter } from '@shared/world/calendar'
import type { Bond } from '@shared/campaign'
import { choose, withTarget, yesOrNo, type Play, type PlayContext, type Procedure } from '@shared/rules'
import { counted } from '@shared/base/text'
import { TRANCES } from '../../mortal/ranks'
import type { Actor, ActorActions } from '../actor'
import { attitudeOf } from '../bonds'
import { check, Level, opposed, succeeded } from '../contests'
import { spendMagic, stateOf } from '../state'
import { isInTrance } from './trance'

function yearly({ campaign, now }: PlayContext): Pick<Bond, 'due' | 'every'> {
  const { calendar } = campaign.settings
  const every = everyYear(calendar)
  return { due: turnAfter(calendar, now, every, 1), every }
}

function* bargain(play: Play, animist: Actor, spirit: Actor): Procedure {
  const kind = yield* choose('For what?', [
    { value: 'service', label: 'One service', hint: 'For a like service in return' },
    { value: 'pact', label: 'An alliance', hint: 'Its name, for a yearly duty' },
  ])
  const { won, own } = yield* opposed('Bargain', animist.skill('influence'), spirit.skill('willpower'))
  if (!won) {
    const angered =
      own.level === Level.fumble && (yield* yesOrNo(`A fumble. Does ${spirit.name} turn hostile?`))
    if (angered) play.draft.update('spirits', spirit.id, { attitude: 'hostile' })
    return play.say(angered ? `${spirit.name} is angered.` : 'They reach no accord.')
  }
  const parties = { kind, spiritId: spirit.id, mortalId: animist.id, terms: 'Agreed by bargain.' }
  const duty = `A duty worth ${counted(spirit.intensity, 'Experience Roll')} a year`
  const { spiritOwes, mortalOwes } = play.addBond(
    kind === 'pact'
      ? { ...parties, spiritOwes: 'Its name and friendship', mortalOwes: duty, ...yearly(play) }
      : { ...parties, spiritOwes: 'One service', mortalOwes: 'A like service' },
  )
  play.say(`Agreed. From ${spirit.name}: ${spiritOwes}. From ${animist.name}: ${mortalOwes}.`)
}

function* petition(play: Play, descendant: Actor, ancestor: Actor): Procedure {
  const wish = yield* choose('For what?', [
    { value: 'answer', label: 'An answer', hint: '1 Magic Point and an Influence roll' },
    { value: 'aid', label: 'Its aid', hint: 'Its Intensity in Magic Points, and yearly offerings' },
  ])
  spendMagic(play, descendant, wish === 'aid' ? ancestor.intensity : 1)
  if (wish === 'answer') {
    const answers = succeeded(yield* check(`Question ${ancestor.name}`, descendant.skill('influence')))
    return play.say(`${ancestor.name} ${answers ? 'answers' : 'keeps silent'}.`)
  }
  play.addBond({
    kind: 'service',
    spiritId: ancestor.id,
    mortalId: descendant.id,
    spiritOwes: 'Its aid in one important matter',
    mortalOwes: 'Offerings worth an Experience Roll a year, or a Magic Point a month',
    ...yearly(play),
  })
  play.say(`${ancestor.name} will help, and expects offerings from now on.`)
}

const MOST_REASONS = 3

export const bargainActions: ActorActions = ({ context, spirits }, actor) => {
  if (!actor.mortal) return []
  const conversing = isInTrance(context, actor, TRANCES[1]) || stateOf(context, actor).away
  const whyNot = (spirit: Actor): string | undefined => {
    if (attitudeOf(context, spirit, actor) === 'hostile')
      return `${spirit.name} is hostile, and will not bargain.`
    if (conversing || stateOf(context, spirit).away) return undefined
    return `${actor.name} must converse in trance, or ${spirit.name} must be manifest.`
  }
  const reachable = spirits.filter((spirit) => !whyNot(spirit))
  const barred = reachable.length === 0 && spirits.slice(0, MOST_REASONS).map(whyNot).join(' ')
  const ancestors = spirits.filter(({ kindId }) => kindId === 'ancestor')
  return [
    withTarget(
      { label: 'Bargain', ask: 'With which spirit?', barred },
      reachable.length > 0 ? reachable : spirits,
      (play, spirit) => bargain(play, actor, spirit),
    ),
    withTarget({ label: 'Petition an ancestor', ask: 'Which ancestor?' }, ancestors, (play, ancestor) =>
      petition(play, actor, ancestor),
    ),
  ]
}
