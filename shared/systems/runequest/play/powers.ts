import { DAY, HOUR } from '@shared/world/calendar'
import type { Being, Bond } from '@shared/campaign'
import {
  askNumber,
  isSpirit,
  rollOne,
  withTarget,
  type ActionSpec,
  type ActionSpecs,
  type Play,
  type PlayContext,
  type Procedure,
} from '@shared/rules'
import { numbers } from '../house'
import { readMortal } from '../mortal'
import { succeeded } from '../percentile'
import { figuresOf, readFields } from '../sheet'
import { MAX_CHARACTERISTIC } from '../tables'
import { ACTIVE, COVERT, defeat, harm, isDown, possess, waysToPossess } from './defeat'
import { describeDisease } from './disease'
import { matchPow, rollSkill } from './rolls'
import { powOf, profileOf, wields } from './sheets'
import { beingState, magicPointsOf, pointsLeft } from './state'

const POW_GAIN_CHANCE = 5

const hasPow = (context: PlayContext, being: Being): boolean => profileOf(context, being)?.pow != null

function* heal(play: Play, spirit: Being, patient: Being): Procedure {
  const most = magicPointsOf(play, spirit)
  const { wounds } = beingState.of(play, patient)
  const healed =
    wounds > 0
      ? Math.min(most, wounds)
      : yield* askNumber('Damage to heal', { min: 0, max: most, initial: most })
  const others = beingState
    .of(play, spirit)
    .patients.filter(({ id, until }) => id !== patient.id && until > play.now)
  beingState.set(play, patient, { wounds: Math.max(0, wounds - healed) })
  beingState.set(play, spirit, { patients: [...others, { id: patient.id, until: play.after(DAY) }] })
  play.say(`In an hour, ${spirit.name} heals ${healed} damage of ${patient.name}’s.`)
  play.spend(HOUR)
}

function* swing(play: Play, spirit: Being, target: Being): Procedure {
  const sheet = play.sheetOf(spirit)
  const { weaponDamage, hurtsBody } = readFields(sheet?.fields)
  const level = yield* rollSkill(
    play,
    'Spirit Weapon',
    spirit,
    (sheet && figuresOf(sheet, play.rules).weaponSkill) ?? 0,
  )
  if (!succeeded(level))
    return play.say(level === 'fumble' ? 'A fumble: the GM decides what it costs.' : 'A miss.')
  const rolled = weaponDamage ? Math.max(0, yield* rollOne('Weapon damage', weaponDamage)) : 1
  // Parries, worn armour and a weapon's special damage are in the core rules, so the GM has the last word.
  const damage = yield* askNumber('Damage after any parry and armour', { min: 0, max: 9999, initial: rolled })
  const wasUp = !isDown(play, target)
  harm(play, target, damage, hurtsBody)
  if (wasUp && isDown(play, target)) yield* defeat(play, target, spirit)
}

function* overcome(play: Play, spirit: Being, target: Being): Procedure {
  if (!(yield* matchPow(play, 'POW against POW', spirit, target))) return play.say(`${target.name} resists.`)
  beingState.set(play, spirit, { usedPow: true })
  play.say(`Its magic takes hold of ${target.name}.`)
}

function* gainPow(play: Play, spirit: Being): Procedure {
  const gain = numbers.get(play.rules, 'powGain')
  const outcome = (face: number): string => (face <= POW_GAIN_CHANCE ? `Gains ${gain} POW` : 'No gain')
  const gains = (yield* rollOne('POW gain', '1d100', { outcome })) <= POW_GAIN_CHANCE
  beingState.set(play, spirit, { usedPow: false })
  if (gains) play.setFields(spirit, { pow: Math.min(MAX_CHARACTERISTIC, powOf(play, spirit) + gain) })
}

export function spiritActions(context: PlayContext, spirit: Being): ActionSpecs {
  const { usedPow, patients } = beingState.of(context, spirit)
  const others = [...context.mortals, ...context.spirits].filter(
    (being) => being.id !== spirit.id && hasPow(context, being),
  )
  const ways = waysToPossess(context, spirit)
  const healedLately = ({ id, name }: Being): string | undefined =>
    patients.some((patient) => patient.id === id && patient.until > context.now)
      ? `It has healed ${name} within the last 24 hours.`
      : undefined
  return [
    wields(context, spirit, 'spirit weapon') &&
      withTarget(
        {
          label: 'Spirit Weapon',
          ask: 'Strike whom?',
          common: true,
          topic: 'runequest.powers',
          hint: (foe) => pointsLeft(context, foe),
        },
        others,
        (play, target) => swing(play, spirit, target),
      ),
    wields(context, spirit, 'healing') &&
      withTarget(
        { label: 'Heal', ask: 'Heal whom?', topic: 'runequest.powers', whyNot: healedLately },
        context.mortals,
        (play, patient) => heal(play, spirit, patient),
      ),
    withTarget(
      { label: 'Curse or cast at', ask: 'At whom?', topic: 'runequest.powers' },
      others,
      (play, target) => overcome(play, spirit, target),
    ),
    context.bondsOf('possession', spirit).length === 0 &&
      withTarget(
        {
          label: 'Take the body',
          ask: 'Whose?',
          topic: 'runequest.possession',
          barred: ways.length > 0 ? undefined : 'It has no power of possession.',
        },
        others.filter((being) => !isSpirit(being) && magicPointsOf(context, being) === 0),
        (play, mortal) => possess(play, spirit, mortal, ways.length > 0 ? ways : [ACTIVE, COVERT]),
      ),
    {
      label: 'POW gain roll',
      topic: 'runequest.spirits',
      barred: usedPow ? undefined : 'It has not used its POW successfully since its last roll.',
      run: (play) => gainPow(play, spirit),
    },
  ]
}

function* bind(play: Play, mortal: Being, spirit: Being): Procedure {
  if (!(yield* matchPow(play, 'Spirit Binding', mortal, spirit)))
    return play.say(`${spirit.name} slips the spell.`)
  play.addBond({ kind: 'binding', spiritId: spirit.id, mortalId: mortal.id, terms: 'Held by Spirit Binding' })
  play.say(`${mortal.name} binds ${spirit.name}.`)
}

function whyNotBind(context: PlayContext, spirit: Being): string | undefined {
  if (profileOf(context, spirit)?.role === 'guardian') return 'A guardian cannot be bound.'
  if (context.bondsOf('binding', spirit).length > 0) return `${spirit.name} is already bound.`
  return magicPointsOf(context, spirit) > 0 ? `${spirit.name} still has magic points.` : undefined
}

function endingAction(context: PlayContext, bond: Bond): ActionSpec {
  const { spirit, mortal } = context.partiesTo(bond)
  const [label, line] =
    bond.kind === 'disease'
      ? [`Recover from ${describeDisease(context, bond)}`, `${mortal.name} is over it.`]
      : bond.kind === 'binding'
        ? [`Release ${spirit.name}`, `${spirit.name} is free.`]
        : [`Be rid of ${spirit.name}`, `${spirit.name} leaves ${mortal.name}.`]
  const run = (play: Play): void => {
    play.endBonds([bond])
    play.say(line)
  }
  return { key: bond.id, label, run }
}

export function mortalActions(context: PlayContext, mortal: Being): ActionSpecs {
  const { binder } = readMortal(context.sheetOf(mortal)?.fields)
  const spirits = context.spirits.filter((spirit) => hasPow(context, spirit))
  return [
    withTarget(
      {
        label: 'Spirit Binding',
        ask: 'Bind which spirit?',
        topic: 'runequest.possession',
        common: binder && spirits.some((spirit) => !whyNotBind(context, spirit)),
        barred: binder ? undefined : `${mortal.name} does not know the spell.`,
        whyNot: (spirit) => whyNotBind(context, spirit),
      },
      spirits,
      (play, spirit) => bind(play, mortal, spirit),
    ),
    ...context
      .bondsOf(['possession', 'binding', 'disease'], mortal)
      .map((bond) => endingAction(context, bond)),
  ]
}
