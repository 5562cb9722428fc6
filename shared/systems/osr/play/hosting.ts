import { DAY } from '@shared/world/calendar'
import type { Being, Bond } from '@shared/campaign'
import {
  addMinutes,
  askNumber,
  askText,
  choose,
  chooseSeveral,
  entryNameOf,
  nameOf,
  pickedEntry,
  RecoveringPool,
  rollOne,
  withTarget,
  type ActionSpec,
  type ActionSpecs,
  type Play,
  type PlayContext,
  type Procedure,
  type Timer,
} from '@shared/rules'
import { counted } from '@shared/base/text'
import { boons } from '../catalogues'
import { DAMAGE_INTERVAL, describeCost, hostingCost } from '../hosting'
import { readMortal } from '../mortal'
import { figuresOf, readFields } from '../sheet'
import { captiveOf } from './circles'
import { dtOf, hostingState, knownDt, mediumLevel, mediumState, type LentPower } from './state'

const topic = 'osr.hosting'

/** Without CON on the sheet, losses are counted and never fatal. */
const fullCon = (context: PlayContext, medium: Being): number =>
  readMortal(context.sheetOf(medium)?.fields).con ?? Infinity

export const conPool = new RecoveringPool<Being>({
  read(context, medium) {
    const { conLost, recoversAt } = mediumState.of(context, medium)
    return { lost: conLost, since: addMinutes(recoversAt, -DAY) }
  },
  write: (play, medium, { lost, since }) =>
    mediumState.set(play, medium, { conLost: lost, recoversAt: addMinutes(since, DAY) }),
  canRecover: (context, medium, lost) => lost < fullCon(context, medium),
  restNeeded: () => DAY,
})

/** A spirit's powers, and how many of them it lends. */
function lendable(context: PlayContext, spirit: Being): { powers: LentPower[]; most: number } {
  const sheet = context.sheetOf(spirit)
  const powers = readFields(sheet?.fields).powers.map(({ entryId, name, detail }) => ({
    name: entryNameOf(entryId, name, context.rules),
    detail,
  }))
  const most = (sheet && figuresOf(sheet, context.rules).mediumPowers) ?? powers.length
  if (powers.length < most)
    powers.push({ name: `${counted(most - powers.length, 'power')} from its Authority`, detail: '' })
  return { powers, most }
}

function* chooseLent(context: PlayContext, spirit: Being): Procedure<LentPower[]> {
  const { powers, most } = lendable(context, spirit)
  if (powers.length <= most) return powers
  const options = powers.map(({ name, detail }, index) => ({
    value: String(index),
    label: nameOf(name, context.rules),
    hint: detail || undefined,
  }))
  const chosen = yield* chooseSeveral('Which powers does it lend?', options, { max: most })
  return powers.filter((_, index) => chosen.includes(String(index)))
}

/** Starts the clock on a hosting, and returns its cost in words. */
function beginHosting(play: Play, bond: Bond, powers: LentPower[]): string {
  const { spirit, mortal } = play.partiesTo(bond)
  const cost = hostingCost(mediumLevel(play, mortal), dtOf(play, spirit))

  play.draft.update('bonds', bond.id, { due: play.now + cost.safeMinutes + DAMAGE_INTERVAL, every: null })
  hostingState.set(play, bond, { conPerInterval: cost.conPerInterval, powers })
  return describeCost(cost)
}

/** With nobody to ask, the spirit lends the first of its powers. */
export function adoptHosting(play: Play, bond: Bond): void {
  const { powers, most } = lendable(play, play.partiesTo(bond).spirit)
  beginHosting(play, bond, powers.slice(0, most))
}

function* host(play: Play, medium: Being, spirit: Being): Procedure {
  const [level, dt] = [mediumLevel(play, medium), dtOf(play, spirit)]
  const powers = yield* chooseLent(play, spirit)
  const bond = play.addBond({ kind: 'hosting', spiritId: spirit.id, mortalId: medium.id })
  const terms = beginHosting(play, bond, powers)
  play.draft.update('bonds', bond.id, { terms })
  play.say(`${medium.name} (level ${level}) hosts ${spirit.name} (DT ${dt}): ${terms}.`)
}

function endHosting(play: Play, bond: Bond): void {
  const { spirit, mortal } = play.partiesTo(bond)
  const { form } = mediumState.of(play, mortal)
  play.draft.remove('bonds', [bond.id])
  play.say(`${spirit.name} leaves ${mortal.name}${form && `, who is stuck in the shape of ${form}`}.`)
}

/** Takes one interval's CON. The clock stops before a loss that would kill, so that no jump does so unasked. */
function* drain(play: Play, bond: Bond, due: number): Procedure {
  const { mortal } = play.partiesTo(bond)
  const { conPerInterval } = hostingState.of(play, bond)
  const conLost = conPool.lost(play, mortal) + conPerInterval
  const fatal = conLost >= fullCon(play, mortal)
  const options = [
    { value: 'leaves', label: 'The spirit leaves just in time' },
    { value: 'stays', label: `It stays, and ${mortal.name} dies` },
  ]
  if (fatal && (yield* choose(`${mortal.name} is about to reach 0 CON`, options)) === 'leaves')
    return endHosting(play, bond)
  conPool.setLost(play, mortal, conLost)
  if (!fatal) {
    play.draft.update('bonds', bond.id, { due: due + DAMAGE_INTERVAL })
    return play.say(`${mortal.name} loses ${conPerInterval} CON, and is ${conLost} down.`)
  }
  play.removeFromPlay(mortal)
  play.say(`${mortal.name} dies: the body can no longer hold a soul.`)
}

type Boon = NonNullable<ReturnType<typeof boons.find>>

function* useBoon(play: Play, bond: Bond, boon: Boon): Procedure {
  const { mortal } = play.partiesTo(bond)
  const dice = boon.heals ? yield* askNumber('Magic Dice', { min: 1, max: 20, initial: 1 }) : 1
  if (boon.heals) play.say(`${mortal.name} recovers ${yield* rollOne(boon.name, `${dice}d6`)} hit points.`)
  if (boon.baseId === 'shapeshifting') {
    const form = (yield* askText('Into what? Leave blank for their own shape.')).trim()
    mediumState.set(play, mortal, { form })
    play.say(`${mortal.name} takes ${form ? `the shape of ${form}` : 'their own shape'}.`)
  }
  const minutes = dice * (boon.minutes ?? 0)

  if (bond.due !== null) play.draft.update('bonds', bond.id, { due: bond.due - minutes })
  play.say(`It costs ${minutes} minutes of hosting.`)
}

function hostedActions(context: PlayContext, bond: Bond): ActionSpecs {
  const { spirit } = context.partiesTo(bond)
  const own = readFields(context.sheetOf(spirit)?.fields).boons.map((pick) =>
    pickedEntry(boons, pick, context.rules),
  )
  return [
    { label: 'End the hosting', common: true, topic, run: (play) => endHosting(play, bond) },
    ...[...new Set(own)].map((boon): ActionSpec | undefined =>
      boon?.minutes || boon?.heals
        ? { key: boon.id, label: `Use ${boon.name}`, topic, run: (play) => useBoon(play, bond, boon) }
        : undefined,
    ),
  ]
}

export function mediumActions(context: PlayContext, medium: Being): ActionSpecs {
  const [bond] = context.bondsOf('hosting', medium)
  if (bond) return hostedActions(context, bond)
  const whyNot = (spirit: Being): string | undefined => {
    if (context.bondsOf('hosting', spirit).length > 0) return `${spirit.name} already has a medium.`
    return captiveOf(context)?.id === spirit.id ? `${spirit.name} is shut in the circle.` : undefined
  }
  return [
    withTarget(
      { label: 'Host a spirit', ask: 'Host which spirit?', common: true, topic, whyNot },
      context.spirits.filter((spirit) => knownDt(context, spirit) !== null),
      (play, spirit) => host(play, medium, spirit),
    ),
  ]
}

function recover(play: Play, medium: Being): void {
  const conLost = conPool.lost(play, medium) - 1
  conPool.setLost(play, medium, conLost)
  play.say(conLost > 0 ? `${conLost} more to regain.` : 'All of it is back.')
}

export const hostingTimers = (context: PlayContext): Timer[] => [
  ...context.bondsOf('hosting').flatMap((bond): Timer[] => {
    const { spirit, mortal } = context.partiesTo(bond)
    const { id, due } = bond
    const label = `Hosting ${spirit.name} costs ${mortal.name} CON`
    return due === null ? [] : [{ id, bondId: id, at: due, label, run: (play) => drain(play, bond, due) }]
  }),
  ...context.withState().flatMap((medium) =>
    conPool.timers(context, medium, {
      id: `${medium.id}/con`,
      label: `${medium.name} regains 1 CON`,
      run: (play) => recover(play, medium),
    }),
  ),
]
