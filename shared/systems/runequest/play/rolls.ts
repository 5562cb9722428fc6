import { upperFirst } from 'es-toolkit'
import type { Being } from '@shared/campaign'
import { step } from '@shared/base/explained'
import {
  includedSteps,
  modifierSteps,
  PERCENT_A_POINT,
  realmModifiers,
  roll,
  rollOne,
  totalModifier,
  type Play,
  type Procedure,
} from '@shared/rules'
import { levelOf, opposedChances, resistanceChance, succeeded, type Level } from '../percentile'
import { powOf, type Fighter } from './sheets'

export function* rollSkill(play: Play, label: string, being: Being, skill: number): Procedure<Level> {
  const modifiers = realmModifiers(play, being, PERCENT_A_POINT)
  const chance = Math.max(0, skill + totalModifier(modifiers))
  const steps = [step('Chance', `${skill}%`), ...modifierSteps(modifiers, '%')]
  const outcome = (face: number): string => upperFirst(levelOf(face, chance))
  return levelOf(yield* rollOne(label, '1d100', { steps, outcome }), chance)
}

/** Both sides roll Spirit Combat. */
export function* rollOpposed(
  play: Play,
  label: string,
  [first, second]: [Fighter, Fighter],
  outcome: (first: Level, second: Level) => string,
): Procedure<[Level, Level]> {
  const [ours, theirs] = opposedChances(first.spiritCombat, second.spiritCombat)
  const levelsOf = ([one = 100, other = 100]: number[]): [Level, Level] => [
    levelOf(one, ours),
    levelOf(other, theirs),
  ]
  const excess = Math.max(first.spiritCombat, second.spiritCombat) - 100
  const levels = levelsOf(
    yield* roll({
      label,
      dice: [first, second].map(({ being }) => ({ label: being.name, expression: '1d100' })),
      steps: [
        ...[first, second].flatMap(({ being, spiritCombat, modifiers }) => [
          step(being.name, `${spiritCombat}%`),
          ...includedSteps(modifiers),
        ]),
        ...(excess > 0 ? [step('The excess over 100 comes off both', `−${excess}%`)] : []),
      ],
      outcome: (faces) => outcome(...levelsOf(faces)),
    }),
  )
  play.say(`${first.being.name}: ${levels[0]} at ${ours}%. ${second.being.name}: ${levels[1]} at ${theirs}%.`)
  return levels
}

export function* matchPow(play: Play, label: string, active: Being, passive: Being): Procedure<boolean> {
  const [ours, theirs] = [powOf(play, active), powOf(play, passive)]
  const modifiers = realmModifiers(play, active, PERCENT_A_POINT)
  const usual = resistanceChance(ours, theirs)
  const chance = Math.max(0, usual + totalModifier(modifiers))
  const overcomes = (face: number): boolean => succeeded(levelOf(face, chance))
  return overcomes(
    yield* rollOne(label, '1d100', {
      steps: [step(`POW ${ours} against ${theirs}`, `${usual}%`), ...modifierSteps(modifiers, '%')],
      outcome: (face) => (overcomes(face) ? 'Overcomes' : 'Is resisted'),
    }),
  )
}
