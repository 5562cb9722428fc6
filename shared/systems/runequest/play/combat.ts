import type { Being } from '@shared/campaign'
import {
  applicable,
  isSpirit,
  rollOne,
  withTarget,
  type ActionSpec,
  type ActionSpecs,
  type Combatant,
  type Ongoing,
  type Play,
  type PlayContext,
  type Procedure,
  type Timer,
} from '@shared/rules'
import { blowsOf, damageDice, damageTaken, type Blow } from '../exchange'
import { succeeded, type Level } from '../percentile'
import { readFields } from '../sheet'
import { defeat, harm, isDown, leaveFights } from './defeat'
import { infect, overcomeDisease } from './disease'
import { rollOpposed } from './rolls'
import { fighterOf, profileOf, type Fighter } from './sheets'
import { pointsLeft, sceneState, type Fight } from './state'

const topic = 'runequest.combat'

const isBetween = (ids: string[], one: Being, other: Being): boolean =>
  ids.includes(one.id) && ids.includes(other.id)

/** The fights whose two sides are both still present and standing. */
export function fightsOf(context: PlayContext): { first: Being; second: Being; round: number }[] {
  const present = new Map(context.everyone.map((being) => [being.id, being]))
  return sceneState.of(context, null).fights.flatMap((fight) => {
    const [first, second] = [present.get(fight.first), present.get(fight.second)]
    return first && second && !isDown(context, first) && !isDown(context, second)
      ? [{ first, second, round: fight.round }]
      : []
  })
}

export function combatants(context: PlayContext): Combatant[] {
  const fighters = new Set(fightsOf(context).flatMap(({ first, second }) => [first, second]))
  return [...fighters].map((being) => ({
    id: being.id,
    name: being.name,
    side: Number(isSpirit(being)),
    left: pointsLeft(context, being),
  }))
}

const storedFights = (context: PlayContext): Fight[] =>
  fightsOf(context).map(({ first, second, round }) => ({ first: first.id, second: second.id, round }))

/** A fight that has lost a side ends at once, or it would start again when that side recovered or came back. */
export const fightTimers = (context: PlayContext): Timer[] =>
  applicable<Timer>(
    sceneState.of(context, null).fights.length > fightsOf(context).length && {
      id: 'fights',
      at: context.now,
      label: 'A spirit combat ends, with one side left',
      run: (play) => sceneState.set(play, null, { fights: storedFights(play) }),
    },
  )

/** Null ends the fight between these two. */
function setRound(play: Play, first: Being, second: Being, round: number | null): void {
  const others = storedFights(play).filter((fight) => !isBetween([fight.first, fight.second], first, second))
  sceneState.set(play, null, {
    fights: round === null ? others : [...others, { first: first.id, second: second.id, round }],
  })
}

function breakOff(play: Play, first: Being, second: Being): void {
  setRound(play, first, second, null)
  play.say(`${first.name} and ${second.name} break off.`)
}

export const ongoingFights = (context: PlayContext): Ongoing[] =>
  fightsOf(context).map(({ first, second, round }) => ({
    id: `fight/${first.id}/${second.id}`,
    name: `the spirit combat between ${first.name} and ${second.name}`,
    progress: round,
    end: (play) => breakOff(play, first, second),
  }))

function* strike(play: Play, striker: Fighter, target: Fighter, blow: Blow): Procedure {
  const rolled = yield* rollOne(`${striker.being.name}’s damage`, damageDice(striker.spiritDamage, blow))
  if (target.armour > 0)
    play.say(
      blow.ignoresArmour ? 'A critical ignores spirit armour.' : `Spirit armour stops ${target.armour}.`,
    )
  harm(play, target.being, damageTaken(rolled, target.armour, blow), striker.hurtsBody)
}

function* fightRound(play: Play, one: Being, other: Being, round: number): Procedure {
  const [first, second] = [fighterOf(play, one), fighterOf(play, other)]
  const outcome = (ours: Level, theirs: Level): string => {
    const [firstHits, secondHits] = blowsOf(ours, theirs, play.rules)
    if (firstHits && secondHits) return 'Both strike'
    return firstHits || secondHits ? `${(firstHits ? one : other).name} strikes` : 'Neither strikes'
  }
  const levels = yield* rollOpposed(play, `Round ${round}`, [first, second], outcome)
  const blows = blowsOf(...levels, play.rules)
  const sides = [
    { self: first, foe: second, level: levels[0], foeLevel: levels[1], blow: blows[0] },
    { self: second, foe: first, level: levels[1], foeLevel: levels[0], blow: blows[1] },
  ]
  setRound(play, one, other, round)
  for (const { self, foe, level, foeLevel, blow } of sides) {
    if (level === 'fumble') play.say(`${self.being.name} fumbles: the GM decides what it costs.`)
    if (blow) yield* strike(play, self, foe, blow)
    if (blow && self.role === 'disease' && !isSpirit(foe.being) && !succeeded(foeLevel))
      yield* infect(play, self, foe)
  }
  const fallen = sides.filter(({ self }) => isDown(play, self.being))
  for (const { self, foe } of fallen) yield* defeat(play, self.being, foe.being)
}

function* engage(play: Play, attacker: Being, target: Being): Procedure {
  const underWay = fightsOf(play).find(({ first, second }) =>
    isBetween([first.id, second.id], attacker, target),
  )
  if (underWay) return yield* fightRound(play, underWay.first, underWay.second, underWay.round + 1)
  if (fighterOf(play, attacker).role !== 'guardian' || readFields(play.sheetOf(attacker)?.fields).silent)
    return yield* fightRound(play, attacker, target, 1)
  setRound(play, attacker, target, 0)
  play.say(`${attacker.name} warns ${target.name}, who has one round to withdraw.`)
}

export function attackAction(context: PlayContext, attacker: Being): ActionSpec | null {
  const foes = [...(isSpirit(attacker) ? context.mortals : []), ...context.spirits].filter(
    (being) => being.id !== attacker.id && profileOf(context, being)?.magicPoints != null,
  )
  const whyNot = (being: Being): string | undefined =>
    isDown(context, being) ? `${being.name} is already beaten.` : undefined
  return withTarget(
    {
      label: 'Spirit combat',
      ask: 'Against whom?',
      topic,
      common: isSpirit(attacker),
      barred: whyNot(attacker),
      whyNot,
      hint: (foe) => pointsLeft(context, foe),
    },
    foes,
    (play, target) => engage(play, attacker, target),
  )
}

function* driveOff(play: Play, mortal: Being, spirit: Being): Procedure {
  leaveFights(play, spirit)
  play.setPresent(spirit, false)
  yield* overcomeDisease(play, mortal, spirit)
}

export const fightActions = (context: PlayContext): ActionSpecs =>
  fightsOf(context).flatMap(({ first, second, round }) => {
    const pair = `${first.name} and ${second.name}`
    const key = `${first.id}/${second.id}`
    const plague = [first, second].find((being) => profileOf(context, being)?.role === 'disease')
    const mortal = [first, second].find((being) => !isSpirit(being))
    return [
      {
        key: `round/${key}`,
        label: `Next round: ${pair}`,
        common: true,
        topic,
        run: (play) => fightRound(play, first, second, round + 1),
      },
      {
        key: `end/${key}`,
        label: `Break off: ${pair}`,
        topic,
        run: (play) => breakOff(play, first, second),
      },
      plague &&
        mortal && {
          key: `drive/${key}`,
          label: `${mortal.name} drives off ${plague.name}`,
          topic: 'runequest.disease',
          run: (play) => driveOff(play, mortal, plague),
        },
    ]
  })
