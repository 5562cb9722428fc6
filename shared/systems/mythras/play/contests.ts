import { type Being } from '@shared/campaign'
import { step, type Step } from '@shared/base/explained'
import {
  askNumber,
  includedSteps,
  PERCENT_A_POINT,
  realmModifiers,
  roll,
  totalModifier,
  type DiceAsked,
  type Play,
  type Procedure,
  type RollModifier,
} from '@shared/rules'
import { signed } from '@shared/base/text'
import { criticalRange } from '../attributes'
import { MAX_CHARACTERISTIC, type Grade } from '../house'

export const Level = { fumble: 0, failure: 1, success: 2, critical: 3 } as const
export type Level = (typeof Level)[keyof typeof Level]
export const LEVEL_NAMES = ['Fumble', 'Failure', 'Success', 'Critical'] as const

/** Someone's skill: "Asha’s Binding", 70. */
export interface Rating {
  label: string
  value: number
  /** Those that its value includes. */
  modifiers?: RollModifier[]
}

export interface Rolled extends Rating {
  roll: number
  level: Level
}

/** A skill that cannot be used at all. Even 01–05 fails. */
export const HOPELESS = -Infinity

export function levelOf(skill: number, d100: number): Level {
  if (skill === HOPELESS) return Level.failure
  if (d100 >= (skill > 100 ? 100 : 99)) return Level.fumble
  if (d100 > 95) return Level.failure
  if (d100 <= criticalRange(skill)) return Level.critical
  return d100 <= Math.max(5, skill) ? Level.success : Level.failure
}

export const succeeded = ({ level }: { level: Level }): boolean => level >= Level.success

/** What comes off every skill in a contest. */
export const excessOf = (...ratings: Rating[]): number =>
  Math.max(100, ...ratings.map(({ value }) => value)) - 100

export const rolledAt = ({ label, value }: Rating, d100: number, penalty = 0): Rolled => ({
  label,
  value,
  roll: d100,
  level: levelOf(value - penalty, d100),
})

export const beats = (one: Rolled, other: Rolled): boolean =>
  succeeded(one) && (one.level === other.level ? one.roll > other.roll : one.level > other.level)

/** Special Effects won in a differential roll. */
export const levelsWon = (own: Level, other: Level): number =>
  own < Level.success ? 0 : Math.max(0, own - other)

export const d100For = ({ label }: Rating): DiceAsked => ({ label, expression: '1d100' })

export const percentOf = (skill: number): string => (skill === HOPELESS ? 'No chance' : `${skill}%`)

export function stepsOf(ratings: Rating[], penalty = 0): Step[] {
  const steps = ratings.flatMap(({ label, value, modifiers = [] }) => [
    step(label, percentOf(value)),
    ...includedSteps(modifiers),
  ])
  return penalty > 0 ? [...steps, step('Taken off for a skill over 100%', signed(-penalty))] : steps
}

export function* check(label: string, rating: Rating, penalty = 0): Procedure<Rolled> {
  const [d100 = 0] = yield* roll({
    label,
    dice: [d100For(rating)],
    steps: stepsOf([rating], penalty),
    outcome: ([total = 0]) => LEVEL_NAMES[levelOf(rating.value - penalty, total)],
  })
  return rolledAt(rating, d100, penalty)
}

export function* gradedCheck(play: Play, rating: Rating, grade: Grade): Procedure<boolean> {
  if (rating.value !== HOPELESS) return succeeded(yield* check(`${grade} roll`, rating))
  play.say(`${rating.label} is hopeless, and fails without a roll.`)
  return false
}

/** For a skill that no sheet here records. */
export function* askForSkill(play: Play, being: Being, skill: string): Procedure<Rating> {
  const label = `${being.name}’s ${skill}`
  const value = yield* askNumber(`${label}, in %`, { min: 0, max: MAX_CHARACTERISTIC, initial: 50 })
  const modifiers = realmModifiers(play, being, PERCENT_A_POINT)
  return { label, value: Math.max(0, value + totalModifier(modifiers)), modifiers }
}

interface Contest {
  own: Rolled
  /** Both are false when the rolls settle nothing. */
  won: boolean
  lost: boolean
}

function contestOf(own: Rating, other: Rating, ownRoll = 0, otherRoll = 0): Contest {
  const excess = excessOf(own, other)
  const [mine, theirs] = [rolledAt(own, ownRoll, excess), rolledAt(other, otherRoll, excess)]
  return { own: mine, won: beats(mine, theirs), lost: beats(theirs, mine) }
}

function verdict({ own, won, lost }: Contest, other: Rating): string {
  if (won) return `${own.label} wins`
  return lost ? `${other.label} wins` : 'Neither wins'
}

export function* opposed(label: string, own: Rating, other: Rating): Procedure<Contest> {
  const [ownRoll, otherRoll] = yield* roll({
    label,
    dice: [d100For(own), d100For(other)],
    steps: stepsOf([own, other], excessOf(own, other)),
    outcome: ([first, second]) => verdict(contestOf(own, other, first, second), other),
  })
  return contestOf(own, other, ownRoll, otherRoll)
}

/** An opposed roll against one that has already been made. */
export function* resist(label: string, own: Rating, standing: Rolled): Procedure<Contest> {
  const [ownRoll] = yield* roll({
    label,
    dice: [d100For(own)],
    steps: [...stepsOf([own, standing], excessOf(own, standing)), step('The roll to beat', standing.roll)],
    outcome: ([total]) => verdict(contestOf(own, standing, total, standing.roll), standing),
  })
  return contestOf(own, standing, ownRoll, standing.roll)
}
