import { askNumber, type Play, type Procedure, type PlayContext } from '@shared/rules'
import { shapeSizes, valueOf } from '../../attributes'
import { GRADES, opposingElement, type Grade } from '../../house'
import { figureOf } from '../../spirit/profile'
import { findActor, type Actor, type ActorActions } from '../actor'
import { check, gradedCheck, succeeded } from '../contests'
import { depart } from '../endings'
import { isHelpless, spendMagic, stateOf, update } from '../state'
import { LOCATIONS, wounded, woundOf } from '../afflictions/wounds'

const isElemental = (spirit: Actor): boolean => spirit.spirit?.kind?.source === 'element'

export const isWearable = (spirit: Actor): boolean => isElemental(spirit) || spirit.has('shapechange')

export const embodiedBy = (context: PlayContext, animist: Actor): Actor | undefined =>
  findActor(context, stateOf(context, animist).embodies?.spiritId ?? '')

export function embody(play: Play, animist: Actor, spirit: Actor): void {
  const aspect = spirit.spirit?.fields.aspect.toLowerCase()
  const opposite = opposingElement(aspect ?? '', play.rules)?.toLowerCase() ?? 'the opposing element'
  const size = (spirit.spirit && figureOf(spirit.spirit, 'animate', 'Size')) ?? 0
  update(play, animist, { embodies: { spiritId: spirit.id, damage: 0 } })
  update(play, spirit, { away: true })
  play.say(
    isElemental(spirit)
      ? `${animist.name} becomes an elemental of ${size} m³, and takes double damage from ${opposite}.`
      : `${animist.name} takes the shape of ${aspect ? `the ${aspect}` : 'an animal'}, of SIZ ${shapeSizes(spirit.intensity).max} at most.`,
  )
}

/** Ends an embodiment, sharing out an elemental form's damage. Returns the Endurance roll that this calls for. */
export function shed(play: Play, animist: Actor, spirit: Actor): Grade | undefined {
  const state = stateOf(play, animist)
  const share = isElemental(spirit) ? Math.ceil((state.embodies?.damage ?? 0) / LOCATIONS.length) : 0
  const wounds = LOCATIONS.reduce((sofar, location) => wounded(sofar, location, share), state.wounds)
  update(play, animist, { embodies: null, wounds })
  play.say(`${animist.name} is themselves again${share > 0 ? `, and takes ${share} to every location` : ''}.`)
  if (share === 0 || valueOf(animist, 'chestHitPoints') === null) return undefined
  const worst = LOCATIONS.map((location) => woundOf(animist, location, wounds[location.name] ?? 0))
  const grade = worst.includes('major') ? 'Formidable' : worst.includes('serious') ? 'Hard' : undefined
  if (grade) play.say(`The wounds call for a ${grade} Endurance roll.`)
  return grade
}

function* worsenedWounds(): Procedure<Grade | undefined> {
  const range = { min: 0, max: LOCATIONS.length, initial: 0 }
  const injured = yield* askNumber('Injured locations, if any wound is worse in this body', range)
  return injured > 0 ? (GRADES[GRADES.indexOf('Standard') + injured] ?? 'Hopeless') : undefined
}

function* expel(play: Play, animist: Actor, spirit: Actor): Procedure {
  spendMagic(play, animist, 1)
  const skill = animist.skill(isElemental(spirit) ? 'trance' : 'binding')
  if (!succeeded(yield* check(`Expel ${spirit.name}`, skill))) return play.say(`${spirit.name} stays.`)
  const shared = shed(play, animist, spirit)
  depart(play, spirit)
  const grade = isElemental(spirit) ? shared : yield* worsenedWounds()
  if (!grade) return
  const endures = yield* gradedCheck(play, animist.skill('endurance', grade), grade)
  play.say(`${animist.name} ${endures ? 'withstands' : 'suffers the full effect of'} the wounds.`)
}

export const embodimentActions: ActorActions = ({ context }, actor) => {
  const spirit = embodiedBy(context, actor)
  if (!spirit) return []
  return [
    {
      key: 'Expel',
      label: `Expel ${spirit.name}`,
      common: true,
      barred: isHelpless(context, actor) && `With no Magic Points, ${actor.name} is trapped in this form.`,
      run: (play) => expel(play, actor, spirit),
    },
  ]
}
