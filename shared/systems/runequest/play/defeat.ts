import type { Being } from '@shared/campaign'
import {
  choose,
  isSpirit,
  rollOne,
  applicable,
  type Option,
  type Play,
  type Procedure,
  type PlayContext,
} from '@shared/rules'
import { counted } from '@shared/base/text'
import { overcomeDisease } from './disease'
import { profileOf, wields } from './sheets'
import { beingState, magicPointsOf, sceneState, setMagicPoints } from './state'

const GUARDIAN_SPARES = 95

export const ACTIVE: Option = { value: 'Active', label: 'Take control' }
export const COVERT: Option = { value: 'Covert', label: 'Hide within' }

export const hitPointsOf = (context: PlayContext, being: Being): number =>
  Math.max(0, (profileOf(context, being)?.hp ?? Infinity) - beingState.of(context, being).wounds)

export const isDown = (context: PlayContext, being: Being): boolean =>
  magicPointsOf(context, being) === 0 || hitPointsOf(context, being) === 0

/** Damage goes to hit points only where there are some on the sheet to lose. */
export function harm(play: Play, target: Being, damage: number, toBody: boolean): void {
  if (toBody && hitPointsOf(play, target) < Infinity) {
    const lost = Math.min(damage, hitPointsOf(play, target))
    beingState.set(play, target, { wounds: beingState.of(play, target).wounds + lost })
    return play.say(
      `${target.name} loses ${counted(lost, 'hit point')}, leaving ${hitPointsOf(play, target)}.`,
    )
  }
  const lost = Math.min(damage, magicPointsOf(play, target))
  setMagicPoints(play, target, magicPointsOf(play, target) - lost)
  play.say(`${target.name} loses ${counted(lost, 'magic point')}, leaving ${magicPointsOf(play, target)}.`)
}

export function leaveFights(play: Play, { id }: Being): void {
  const { fights } = sceneState.of(play, null)
  sceneState.set(play, null, { fights: fights.filter(({ first, second }) => first !== id && second !== id) })
}

export const waysToPossess = (context: PlayContext, spirit: Being): Option[] =>
  applicable<Option>(
    (profileOf(context, spirit)?.role === 'ghost' || wields(context, spirit, 'active possession')) && ACTIVE,
    wields(context, spirit, 'covert possession') && COVERT,
  )

export function* possess(play: Play, spirit: Being, mortal: Being, ways: Option[]): Procedure {
  const way = yield* choose('How does it possess?', ways)
  leaveFights(play, spirit)
  play.addBond({ kind: 'possession', spiritId: spirit.id, mortalId: mortal.id, terms: `${way} possession` })
  play.say(`${spirit.name} ${way === ACTIVE.value ? 'takes control of' : 'hides within'} ${mortal.name}.`)
}

function* mortalFalls(play: Play, mortal: Being, spirit: Being): Procedure {
  if (magicPointsOf(play, mortal) > 0) return play.say(`${mortal.name} falls, with no hit points left.`)
  const role = profileOf(play, spirit)?.role
  const ways = waysToPossess(play, spirit)
  play.say(`${mortal.name} is helpless, with no magic points left.`)
  if (role === 'disease') return
  if (play.bondsOf('possession', spirit).length > 0)
    return play.say(`${spirit.name} stays in the host that it has.`)
  if (role === 'guardian') {
    const outcome = (face: number): string => (face > GUARDIAN_SPARES ? 'Possesses' : 'Returns to its post')
    if ((yield* rollOne('Does the guardian possess?', '1d100', { outcome })) > GUARDIAN_SPARES)
      yield* possess(play, spirit, mortal, ways.length > 0 ? ways : [ACTIVE])
  } else if (ways.length > 0) yield* possess(play, spirit, mortal, ways)
}

function* spiritFalls(play: Play, spirit: Being, victor: Being | null): Procedure {
  const role = profileOf(play, spirit)?.role
  const possessions = play.bondsOf('possession', spirit)
  play.endBonds(possessions)
  if (possessions.length > 0) play.say(`${spirit.name} is driven out of its host.`)
  if (role === 'guardian') {
    play.removeFromPlay(spirit)
    return play.say(`${spirit.name} is destroyed.`)
  }
  play.say(`${spirit.name} has no magic points left, and can be bound.`)
  if (role === 'disease' && victor && !isSpirit(victor)) yield* overcomeDisease(play, victor, spirit)
}

/** What follows when someone is brought to 0. A foe who fell in the same moment gains nothing by it. */
export function* defeat(play: Play, loser: Being, foe: Being): Procedure {
  const victor = isDown(play, foe) ? null : foe
  leaveFights(play, loser)
  if (victor && isSpirit(victor)) beingState.set(play, victor, { usedPow: true })
  if (isSpirit(loser)) yield* spiritFalls(play, loser, victor)
  else if (victor && isSpirit(victor)) yield* mortalFalls(play, loser, victor)
  else play.say(`${loser.name} falls.`)
}
