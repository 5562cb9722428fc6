import { describeDuration } from '@shared/world/calendar'
import type { Being, Bond, Spirit } from '@shared/campaign'
import {
  applicable,
  askNumber,
  choose,
  realmModifiers,
  SheetGap,
  withTarget,
  type ActionSpec,
  type ActionSpecs,
  type Play,
  type PlayContext,
  type Procedure,
  type Rules,
  type Timer,
} from '@shared/rules'
import { counted } from '@shared/base/text'
import { rollD20 } from '../../d20-kit/d20'
import { SAVES, savesOf } from '../../d20-kit/monster'
import { possessionLengths } from '../house'
import { readMortal } from '../mortal'
import { figuresOf, readFields } from '../sheet'
import { dayBreak, reachAcross, strengthOf, forToday, whyNoCheck } from './checks'
import { withdraw } from './manifesting'
import { oppressionOn, rollWill, trouble } from './oppression'
import { mortalState, possessionState, spiritState } from './state'

export const FAILURES_TO_ANCHOR = 3

function intervalFor(missedBy: number, rules: Rules): number {
  const house = (key: Parameters<typeof possessionLengths.get>[1]): number =>
    possessionLengths.get(rules, key)
  const degree = missedBy >= house('direMargin') ? 'dire' : missedBy >= house('badMargin') ? 'bad' : 'slight'
  return Math.max(1, Math.round(house(`${degree}Minutes`)))
}

const shutOut = (play: Play, spirit: Being, mortal: Being): void =>
  forToday(play, spirit, { cannotPossess: [...spiritState.of(play, spirit).cannotPossess, mortal.id] })

function* possess(play: Play, spirit: Being, mortal: Being): Procedure {
  if (!(yield* reachAcross(play, spirit))) return play.say(`${mortal.name} feels nothing.`)
  const margin = yield* rollWill(play, mortal, (each) =>
    each < 0 ? `Possessed for ${describeDuration(intervalFor(-each, play.rules))}` : 'Resists',
  )
  trouble(play, spirit, mortal)
  if (margin >= 0) {
    if (readFields(play.sheetOf(spirit)?.fields).persistent) return play.say('It may try again at once.')
    shutOut(play, spirit, mortal)
    return play.say(`${spirit.name} cannot try again until ${dayBreak(play)}.`)
  }
  const interval = intervalFor(-margin, play.rules)
  const due = play.now + interval
  withdraw(play, spirit)
  const bond = play.addBond({ kind: 'possession', spiritId: spirit.id, mortalId: mortal.id, due })
  possessionState.set(play, bond, { interval })
  play.say(`${spirit.name} possesses ${mortal.name}, who next saves at ${play.formatTime(due)}.`)
}

/** Without a due date it is anchored. Given one, the host saves as after the narrowest miss. */
export function adoptPossession(play: Play, bond: Bond): void {
  withdraw(play, play.partiesTo(bond).spirit)
  possessionState.set(play, bond, { interval: intervalFor(1, play.rules) })
}

export const describeGrip = (context: PlayContext, bond: Bond): string =>
  bond.due === null
    ? 'Anchored'
    : `${possessionState.of(context, bond).failures} of ${FAILURES_TO_ANCHOR} saves failed`

function release(play: Play, bond: Bond, { expelled }: { expelled: boolean }): void {
  const { spirit, mortal } = play.partiesTo(bond)
  play.draft.remove('bonds', [bond.id])
  trouble(play, spirit, mortal)
  if (expelled) shutOut(play, spirit, mortal)
  play.say(`${spirit.name} ${expelled ? 'is driven out of' : 'leaves'} ${mortal.name}.`)
}

function* repel(play: Play, bond: Bond): Procedure {
  const { spirit, mortal } = play.partiesTo(bond)
  const state = possessionState.of(play, bond)
  const failures = state.failures + 1
  const anchors = failures >= FAILURES_TO_ANCHOR
  const onFailure = anchors ? 'It is anchored' : 'Still possessed'
  if ((yield* rollWill(play, mortal, (margin) => (margin < 0 ? onFailure : 'Expels it'))) >= 0)
    return release(play, bond, { expelled: true })
  possessionState.set(play, bond, { failures })
  play.draft.update('bonds', bond.id, { due: anchors ? null : play.now + state.interval })
  play.say(
    anchors
      ? `${spirit.name} is anchored in ${mortal.name}, and stays until it is forced out.`
      : `${counted(failures, 'failure')} of ${FAILURES_TO_ANCHOR}. The next save is in ${describeDuration(state.interval)}.`,
  )
}

function killHost(play: Play, bond: Bond): void {
  const { spirit, mortal } = play.partiesTo(bond)
  play.removeFromPlay(mortal)
  const destroyed = readFields(play.sheetOf(spirit)?.fields).diesWithHost
  if (destroyed) play.removeFromPlay(spirit)
  play.say(`${mortal.name} dies, and ${spirit.name} is ${destroyed ? 'destroyed' : 'cast out unharmed'}.`)
}

function* woundHost(play: Play, bond: Bond): Procedure {
  const { spirit, mortal } = play.partiesTo(bond)
  const blow = yield* askNumber('Damage', { min: 1, max: 9999, initial: 1 })
  const damage = mortalState.of(play, mortal).damage + blow
  mortalState.set(play, mortal, { damage })
  play.say(`${mortal.name} takes ${blow} damage. None of it reaches ${spirit.name}.`)
  if (damage >= (readMortal(play.sheetOf(mortal)?.fields).hp ?? Infinity)) killHost(play, bond)
}

function* targetSpirit(play: Play, bond: Bond): Procedure {
  const { spirit } = play.partiesTo(bond)
  const sheet = play.sheetOf(spirit)
  const hd = sheet && figuresOf(sheet).hd
  if (hd === null) throw new SheetGap(spirit, 'Hit Dice of its own to be targeted', 'hd')
  const saves = savesOf(readFields(sheet?.fields).saves, hd)
  const against = yield* choose('What is aimed at it?', [
    { value: 'hd', label: 'Turning, or another effect that goes by HD', hint: `${hd} HD` },
    ...SAVES.map((save) => ({ value: save, label: `A save against ${save}`, hint: `Needs ${saves[save]}` })),
  ])
  if (against === 'hd') return play.say(`It counts as ${hd} HD, whatever its host has.`)
  const margin = yield* rollD20(
    `${spirit.name}’s save`,
    realmModifiers(play, spirit),
    [`Its own save against ${against}`, saves[against]],
    (each) => (each < 0 ? 'Fails' : 'Saves'),
  )
  play.say(margin < 0 ? 'The effect falls on the spirit, not the host.' : 'The spirit shrugs it off.')
}

function whyNotPossess(context: PlayContext, spirit: Being, mortal: Being): string | undefined {
  const needed = strengthOf(context, spirit)?.possessionThreshold ?? 0
  const levels = oppressionOn(context, spirit, mortal)
  if (context.bondsOf('possession', mortal).length > 0) return `${mortal.name} is already possessed.`
  if (spiritState.of(context, spirit).cannotPossess.includes(mortal.id))
    return `${mortal.name} threw it off, and is safe until ${dayBreak(context)}.`
  return levels < needed
    ? `${mortal.name} has ${levels} of the ${needed} levels of Oppression needed.`
    : undefined
}

const topic = 'veil.possession'

export const possessAction = (context: PlayContext, spirit: Spirit): ActionSpec | null =>
  withTarget(
    {
      label: 'Possess',
      ask: 'Possess whom?',
      common: true,
      topic,
      barred: whyNoCheck(context, spirit),
      whyNot: (mortal) => whyNotPossess(context, spirit, mortal),
    },
    context.mortals,
    (play, mortal) => possess(play, spirit, mortal),
  )

export const leaveAction = (bond: Bond): ActionSpec => ({
  label: 'Leave the host',
  topic,
  run: (play) => release(play, bond, { expelled: false }),
})

export const hostActions = (bond: Bond): ActionSpecs =>
  applicable<ActionSpec>(
    { label: 'Target the spirit inside', run: (play) => targetSpirit(play, bond) },
    { label: 'Force the spirit out', run: (play) => release(play, bond, { expelled: true }) },
    { label: 'Wound the host', topic: 'veil.touch', run: (play) => woundHost(play, bond) },
    { label: 'Kill the host', run: (play) => killHost(play, bond) },
  ).map((spec) => ({ topic, key: `${spec.label}/${bond.id}`, ...spec }))

export const possessionTimers = (context: PlayContext): Timer[] =>
  context.bondsOf('possession').flatMap((bond): Timer[] => {
    const { spirit, mortal } = context.partiesTo(bond)
    const label = `${mortal.name} saves to repel ${spirit.name}`
    return bond.due === null
      ? []
      : [{ id: bond.id, bondId: bond.id, at: bond.due, label, run: (play) => repel(play, bond) }]
  })
