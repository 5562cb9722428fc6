import { pickedEntry, rollOne, type Play, type Procedure } from '@shared/rules'
import { counted } from '@shared/base/text'
import { passions } from '../../catalogues/afflictions'
import { particulars } from '../../spirit/sheet'
import type { Actor, ActorActions } from '../actor'
import { actorBonds } from '../bonds'
import { askForSkill, LEVEL_NAMES, levelOf, opposed, stepsOf } from '../contests'

type Test = (play: Play, host: Actor, spirit: Actor) => Procedure

function* overcomesSkill(play: Play, label: string, host: Actor, spirit: Actor): Procedure<boolean> {
  return (yield* opposed(label, yield* askForSkill(play, host.being, 'skill'), spirit.skill('willpower')))
    .lost
}

/** 100 is written 00, and reads the same both ways. */
const reversed = (d100: number): number => (d100 % 10) * 10 + (Math.floor(d100 / 10) % 10) || 100

/** The passions that call for dice. */
const TESTS: Partial<Record<string, Test>> = {
  *confusion(play, host, spirit) {
    const confused = yield* overcomesSkill(play, 'Confusion', host, spirit)
    play.say(`${host.name} ${confused ? 'does the wrong thing' : 'keeps a clear head'}.`)
  },
  *greed(play, host) {
    play.say(`${host.name} indulges for ${counted(yield* rollOne('Hours of greed', '1d3'), 'hour')}.`)
  },
  *grief(play, host) {
    const defence = yield* askForSkill(play, host.being, 'defence')
    const { label, value } = defence
    const outcome = (d100: number): string =>
      LEVEL_NAMES[Math.min(levelOf(value, d100), levelOf(value, reversed(d100)))] ?? ''
    yield* rollOne(`${label}, the worse way round`, '1d100', { steps: stepsOf([defence]), outcome })
  },
  *madness(play, host, spirit) {
    if (!(yield* overcomesSkill(play, 'Madness', host, spirit))) return play.say(`${host.name} stays lucid.`)
    play.say(`${host.name} raves for ${10 * (yield* rollOne('Tens of minutes', '1d3'))} minutes.`)
  },
  *violence(play, host, spirit) {
    const { won } = yield* opposed('Violence', host.skill('willpower'), spirit.skill('willpower'))
    play.say(`${host.name} ${won ? 'holds back' : 'lashes out at everyone in reach'}.`)
  },
}

export const passionActions: ActorActions = ({ context }, host) =>
  (host.mortal ? actorBonds(context, host, 'possession') : []).flatMap(({ spirit }) => {
    const picks = spirit.spirit ? particulars(spirit.spirit, 'passion') : []
    return [...new Set(picks.flatMap((pick) => pickedEntry(passions, pick, context.rules) ?? []))].flatMap(
      ({ id, baseId, name }) => {
        const test = TESTS[baseId]
        const spec = { key: `${id}/${spirit.id}`, label: `Test ${name}`, topic: `${passions.id}/${id}` }
        return test ? [{ ...spec, run: (play: Play) => test(play, host, spirit) }] : []
      },
    )
  })
