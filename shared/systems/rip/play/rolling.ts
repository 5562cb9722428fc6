import { maxBy, sumBy } from 'es-toolkit'
import { describeDuration } from '@shared/world/calendar'
import type { Being } from '@shared/campaign'
import { step } from '@shared/base/explained'
import { choose, nameOf, realmModifiers, roll, type Option, type Play, type Procedure } from '@shared/rules'
import { counted, percent, signed } from '@shared/base/text'
import { castingOdds, diceAllowed, miscastIn, type Miscast, type CastingRoll } from '../casting-roll'
import { castingNumbers, extensions, flashbacks } from '../house'
import { casterState, fieldsOf } from './state'

const BASE_TARGET = 3
const UNHURRIED: Option = { value: 'unhurried', label: 'Unhurried: no roll', hint: 'It simply works' }

export interface Casting {
  /** The spell's `entryName`. */
  spell: string
  power: number
  skill: number
  mana: number
  modifiers: [label: string, value: number][]
  /** A ritual with nothing against it needs no roll unless it is rushed. */
  mayBeUnhurried: boolean
  /** How long it takes. A flashback comes at its end. */
  minutes?: number
}

function* extendSixes(count: number, reached: number, needed: number, adds: number[]): Procedure<number> {
  const again = adds[5] ?? 0
  const best = (faces: number[]): number => reached + Math.max(...faces.map((face) => adds[face - 1] ?? 0))
  const faces = yield* roll({
    label: `Extending ${counted(count, 'six', 'sixes')}`,
    dice: Array.from({ length: count }, (_, index) => ({ label: `Six ${index + 1}`, expression: '1d6' })),
    steps: [step('So far', reached), step('Needs', needed)],
    outcome: (rolled) =>
      best(rolled) >= needed ? 'Succeeds' : again > 0 && rolled.includes(6) ? 'Extends again' : 'Fails',
  })
  const sixes = faces.filter((face) => face === 6).length
  if (best(faces) >= needed || sixes === 0 || again === 0) return best(faces)
  return Math.max(best(faces), yield* extendSixes(sixes, reached + again, needed, adds))
}

function* sufferFlashback(
  play: Play,
  caster: Being,
  { spell, minutes: castingTime = 0 }: Casting,
  { face, volatile }: Miscast,
): Procedure {
  const worse = volatile ? castingNumbers.get(play.rules, 'volatile') : 0
  const severity = face + worse
  const row = flashbacks.rows(play.rules).reduce((worst, next) => (next.step <= severity ? next : worst))
  play.say(
    `Miscast on ${face}s${worse > 0 ? `, ${counted(worse, 'step')} worse for a volatile die` : ''}. Flashback: ${row.name}.`,
  )
  const lock = (locked: string | null, minutes: number): void => {
    if (minutes === 0) return
    const { locks } = casterState.of(play, caster)
    const until = Math.max(
      play.after(castingTime + minutes),
      ...locks.filter((each) => each.spell === locked).map((each) => each.until),
    )
    casterState.set(play, caster, {
      locks: [...locks.filter((each) => each.spell !== locked), { spell: locked, until }],
    })
    play.say(
      `${caster.name} cannot cast ${nameOf(locked ?? 'anything', play.rules)} for ${describeDuration(minutes)}.`,
    )
  }
  lock(spell, row.spellLock)
  lock(null, row.castingLock)
  const { prepared } = fieldsOf(play, caster)
  if (!row.forgets || prepared.length === 0) return
  const options = prepared.map(({ name }, index) => ({ value: String(index), label: name }))
  const lost = Number(yield* choose('Which spell is forgotten?', options))
  play.setFields(caster, { prepared: prepared.toSpliced(lost, 1) })
  play.say(`${caster.name} forgets ${prepared[lost]?.name}.`)
}

function firstOutcome(faces: number[], { skill, needed }: CastingRoll): string {
  const miscast = miscastIn(faces, skill)
  if (miscast?.volatile) return 'Fails, with a worse flashback'
  const best = Math.max(...faces)
  const result = best >= needed ? 'Succeeds' : best === 6 ? 'Extends a six' : 'Fails'
  return miscast ? `${result}, with flashback` : result
}

/** Chooses and rolls the dice, and applies any flashback. Returns whether the magic works. */
export function* rollCasting(play: Play, caster: Being, casting: Casting): Procedure<boolean> {
  const { spell, power, skill, mana, mayBeUnhurried } = casting
  const modifiers = [...casting.modifiers, ...realmModifiers(play, caster)].filter(([, value]) => value !== 0)
  const adds = extensions(play.rules)
  const target = BASE_TARGET + power
  const bonus = sumBy(modifiers, ([, value]) => value)
  const testWith = (dice: number): CastingRoll => ({ dice, skill, needed: target - bonus })
  const options = diceAllowed(mana).map((dice) => {
    const { success, miscast } = castingOdds(testWith(dice), adds)
    return {
      success,
      value: String(dice),
      label: `${dice} dice`,
      hint: `${percent(success)} to work, ${percent(miscast)} to miscast`,
    }
  })
  const surest = maxBy(options, ({ success }) => success)
  const chosen = yield* choose(
    'How many dice?',
    mayBeUnhurried ? [UNHURRIED, ...options] : options,
    surest?.value,
  )
  if (chosen === UNHURRIED.value) return true

  const test = testWith(Number(chosen))
  const faces = yield* roll({
    label: nameOf(spell, play.rules),
    dice: Array.from({ length: test.dice }, (_, index) => ({
      label: index < skill ? `Die ${index + 1}` : `Volatile die ${index + 1 - skill}`,
      expression: '1d6',
    })),
    steps: [
      step(`Target: 3 + power level ${power}`, target),
      ...modifiers.map(([label, value]) => step(label, signed(value))),
      step('Chance to work, with extended sixes', percent(castingOdds(test, adds).success)),
    ],
    outcome: (rolled) => firstOutcome(rolled, test),
  })
  const miscast = miscastIn(faces, skill)
  let best = Math.max(...faces)
  if (best === 6 && best < test.needed && !miscast?.volatile)
    best = yield* extendSixes(faces.filter((face) => face === 6).length, best, test.needed, adds)
  play.say(
    `The highest die counts as ${best}${bonus === 0 ? '' : `, ${signed(bonus)} makes ${best + bonus}`}, against ${target}.`,
  )
  if (miscast) yield* sufferFlashback(play, caster, casting, miscast)
  return best >= test.needed && !miscast?.volatile
}
