import { DAY } from '@shared/world/calendar'
import { placesOutward, nearestPin, type Spirit } from '@shared/campaign'
import { distance } from '@shared/base/geometry'
import {
  chooseOne,
  heldSpirits,
  rollOne,
  withTarget,
  type Play,
  type PlayContext,
  type Procedure,
} from '@shared/rules'
import { byName, counted, formatNumber } from '@shared/base/text'
import { TRANCES } from '../../mortal/ranks'
import { findActor, needActor, type Actor, type ActorActions } from '../actor'
import { tooStrong } from './binding'
import { attitudeOf, type Attitude } from '../bonds'
import { check, Level, resist, succeeded } from '../contests'
import { goHome, isWaiting, spendMagic, startWait, stateOf, update } from '../state'
import { isInTrance } from './trance'

const ANSWERS: Record<Attitude, [animistWins: string, spiritWins: string]> = {
  friendly: ['serves as often as asked, for the rest of the scenario', 'serves once, and parts as a friend'],
  neutral: ['serves once', 'departs'],
  hostile: ['obeys grudgingly, and will twist the command', 'turns on its summoner'],
}

/** From the scene to a spirit's haunt, on the nearest map with a scale that shows both. */
function kilometresTo({ campaign, place }: PlayContext, { locationId }: Spirit): number | undefined {
  return placesOutward(campaign, place.locationId).flatMap(({ pin }) => {
    const scale = pin && campaign.maps.get(pin.mapId)?.scale
    const there = pin && nearestPin(campaign, locationId, pin.mapId)
    return scale && there ? [(distance(pin.at, there.at) * scale.metresPerUnit) / 1000] : []
  })[0]
}

/** Why this spirit will not hear the call, if it will not. */
function obstacle(context: PlayContext, animist: Actor, being: Spirit): string | undefined {
  const [away = 0, range] = [kilometresTo(context, being), animist.number('summoningRange')]
  const { name } = being
  if (isWaiting(context, { being }, 'dissipated')) return `${name} has been dissipated.`
  if (stateOf(context, { being }).offendedBy.includes(animist.id)) return `${name} is waiting for amends.`
  if (isWaiting(context, { being }, 'unheard', animist.id))
    return `${name} cannot be called again until a day has passed.`
  return away > range
    ? `${name} is ${formatNumber(away)} km away, and the call carries ${range} km.`
    : undefined
}

function* summon(play: Play, animist: Actor, record: Spirit): Procedure {
  const spirit = needActor(play, record)
  spendMagic(play, animist, spirit.intensity)
  const call = yield* check(`Summon ${spirit.name}`, animist.skill('binding'))
  if (call.level === Level.fumble) {
    update(play, spirit, { offendedBy: [...new Set([...stateOf(play, spirit).offendedBy, animist.id])] })
    return play.say(`${spirit.name} is offended, and will not answer until amends are made.`)
  }
  if (!succeeded(call)) {
    startWait(play, spirit, 'unheard', DAY, animist.id)
    return play.say(`${spirit.name} does not hear. ${animist.name} may try again in a day.`)
  }

  const [unit, dice] = call.level === Level.critical ? ['round', '1d3'] : ['minute', '1d6']
  const delay = yield* rollOne(`Its arrival, in ${unit}s`, dice)
  if (unit === 'minute') play.spend(delay)
  const allied = play.bondsOf('pact', spirit.being, animist.being).length > 0
  const attitude = allied ? 'friendly' : attitudeOf(play, spirit, animist)
  const { won } = yield* resist(`${spirit.name} answers`, spirit.skill('willpower'), call)
  play.say(`${spirit.name} arrives in ${counted(delay, unit)}. It ${ANSWERS[attitude][won ? 1 : 0]}.`)
  if (won && attitude === 'neutral') return goHome(play, spirit)
  update(play, spirit, { away: true })
  play.setPresent(record, true)
  const beyond = tooStrong(animist, spirit)
  if (beyond) play.say(`${beyond} It may act as it pleases.`)
}

function* chooseSpirit(play: Play, animist: Actor): Procedure<Spirit | undefined> {
  const known = new Set(play.bondsOf(['pact', 'service'], animist.being).map(({ spiritId }) => spiritId))
  const spirits = [...play.campaign.spirits.values()]
    .filter((spirit) => Object.keys(spirit.sheets).length > 0 && !spirit.ended)
    .sort((a, b) => Number(known.has(b.id)) - Number(known.has(a.id)) || byName(a, b))
  const held = heldSpirits(play.campaign, play.bondKinds)
  if (spirits.length === 0) return void play.say('No spirit in the roster has a sheet.')
  return yield* chooseOne('Summon which spirit?', spirits, (spirit) => ({
    hint: known.has(spirit.id) ? 'Bargained with before' : 'Needs its true name',
    barred: held.get(spirit.id) ?? obstacle(play, animist, spirit),
  }))
}

export const summoningActions: ActorActions = ({ context }, actor) => {
  if (!actor.knows('binding')) return []
  const offended = context
    .withState()
    .filter((being) => stateOf(context, { being }).offendedBy.includes(actor.id))
    .flatMap(({ id }) => findActor(context, id) ?? [])
  return [
    context.campaign.spirits.size > 0 && {
      label: 'Summon',
      barred: !isInTrance(context, actor, TRANCES[0]) && `${actor.name} must first enter a trance.`,
      *run(play) {
        const spirit = yield* chooseSpirit(play, actor)
        if (spirit) yield* summon(play, actor, spirit)
      },
    },
    withTarget({ label: 'Make amends', ask: 'To which spirit?' }, offended, (play, spirit) => {
      update(play, spirit, { offendedBy: stateOf(play, spirit).offendedBy.filter((id) => id !== actor.id) })
      play.say(`${spirit.name} will answer ${actor.name} again.`)
    }),
  ]
}
