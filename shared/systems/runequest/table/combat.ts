import type { Being } from '@shared/campaign'
import {
  aimed,
  atOnce,
  everyoneAt,
  isSpirit,
  rollOne,
  those,
  type Combatant,
  type Deed,
  type Play,
  type Procedure,
  type Table,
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

const isBetween = ({ first, second }: Omit<Fight, 'round'>, one: Being, other: Being): boolean =>
  [one.id, other.id].every((id) => id === first || id === second)

/** The fights whose two sides are both still present and standing. */
export function fightsOf(table: Table): { first: Being; second: Being; round: number }[] {
  const present = new Map(everyoneAt(table).map((being) => [being.id, being]))
  return sceneState.of(table, null).fights.flatMap((fight) => {
    const [first, second] = [present.get(fight.first), present.get(fight.second)]
    return first && second && !isDown(table, first) && !isDown(table, second)
      ? [{ first, second, round: fight.round }]
      : []
  })
}

export function combatants(table: Table): Combatant[] {
  const fighters = new Set(fightsOf(table).flatMap(({ first, second }) => [first, second]))
  return [...fighters].map((being) => ({
    id: being.id,
    name: being.name,
    side: Number(isSpirit(being)),
    left: pointsLeft(table, being),
  }))
}

const storedFights = (table: Table): Fight[] =>
  fightsOf(table).map(({ first, second, round }) => ({ first: first.id, second: second.id, round }))

/** A fight that has lost a side ends at once, or it would start again when that side recovered or came back. */
export const fightTimers = (table: Table): Timer[] =>
  those<Timer>(
    sceneState.of(table, null).fights.length > fightsOf(table).length && {
      id: 'fights',
      at: table.now,
      label: 'A spirit combat ends, with one side left',
      run: atOnce((play) => sceneState.set(play, null, { fights: storedFights(play) })),
    },
  )

/** Null ends the fight between these two. */
function setRound(play: Play, first: Being, second: Being, round: number | null): void {
  const others = storedFights(play).filter((fight) => !isBetween(fight, first, second))
  sceneState.set(play, null, {
    fights: round === null ? others : [...others, { first: first.id, second: second.id, round }],
  })
}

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
    isBetween({ first: first.id, second: second.id }, attacker, target),
  )
  if (underWay) return yield* fightRound(play, underWay.first, underWay.second, underWay.round + 1)
  if (fighterOf(play, attacker).role !== 'guardian' || readFields(play.sheetOf(attacker)?.fields).silent)
    return yield* fightRound(play, attacker, target, 1)
  setRound(play, attacker, target, 0)
  play.say(`${attacker.name} warns ${target.name}, who has one round to withdraw.`)
}

export function attackDeed(table: Table, attacker: Being): Deed | null {
  const foes = [...(isSpirit(attacker) ? table.mortals : []), ...table.spirits].filter(
    (being) => being.id !== attacker.id && profileOf(table, being)?.magicPoints != null,
  )
  const whyNot = (being: Being): string | undefined =>
    isDown(table, being) ? `${being.name} is already beaten.` : undefined
  return aimed(
    {
      label: 'Spirit combat',
      ask: 'Against whom?',
      topic,
      common: isSpirit(attacker),
      barred: whyNot(attacker),
      whyNot,
      hint: (foe) => pointsLeft(table, foe),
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

export const fightDeeds = (table: Table): Deed[] =>
  fightsOf(table).flatMap(({ first, second, round }) => {
    const pair = `${first.name} and ${second.name}`
    const key = `${first.id}/${second.id}`
    const plague = [first, second].find((being) => profileOf(table, being)?.role === 'disease')
    const mortal = [first, second].find((being) => !isSpirit(being))
    return those<Deed>(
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
        run: atOnce((play) => {
          setRound(play, first, second, null)
          play.say(`${pair} break off.`)
        }),
      },
      plague &&
        mortal && {
          key: `drive/${key}`,
          label: `${mortal.name} drives off ${plague.name}`,
          topic: 'runequest.disease',
          run: (play) => driveOff(play, mortal, plague),
        },
    )
  })
