import { DAY } from '@shared/world/calendar'
import {
  choose,
  chooseOne,
  withTarget,
  type BondRules,
  type Option,
  type Play,
  type Procedure,
} from '@shared/rules'
import { counted, formatNumber } from '@shared/base/text'
import { BOUND_METRES_PER_POW, valueOf } from '../../attributes'
import { kinds } from '../../catalogues/kinds'
import { intensitiesOf } from '../../spirit/generate'
import { findActor, needActor, participantsIn, type Actor, type ActorActions } from '../actor'
import { bindingState, VESSELS, type Vessel } from '../bond-state'
import { attitudeOf, bindingsOf, isBound, type ActorBond } from '../bonds'
import { goHome, isHelpless, stateOf, update } from '../state'
import { shed } from './embodying'
import { leaveHosts } from '../endings'

const RITUAL_MINUTES = 7 * DAY

export const canControl = (animist: Actor, spirit: Actor): boolean =>
  (valueOf(animist, 'largestPow') ?? 0) >= (spirit.spirit?.fields.pow ?? Infinity)

export const tooStrong = (animist: Actor, spirit: Actor): string | false =>
  !canControl(animist, spirit) &&
  `${spirit.name} is beyond the POW ${valueOf(animist, 'largestPow') ?? 0} that ${animist.name} can control.`

/** Ends a binding. A hostile spirit stays, for revenge, unless it was let go. */
export function unbind(play: Play, { bond, spirit, mortal }: ActorBond, { willingly = false } = {}): void {
  play.draft.remove('bonds', [bond.id])
  if (stateOf(play, mortal).embodies?.spiritId === spirit.id) shed(play, mortal, spirit)
  if (!willingly && attitudeOf(play, spirit, mortal) === 'hostile') {
    update(play, spirit, { away: true })
    play.setPresent(spirit.being, true)
    play.say(`${spirit.name} is free, and turns on ${mortal.name}.`)
  } else {
    goHome(play, spirit)
    play.say(`${spirit.name} is free, and returns to the Spirit World.`)
  }
}

/** When an animist holds too many, the strongest escape. */
export function enforceLimit(play: Play, holder: Actor): void {
  const limit = valueOf(holder, 'spiritsHeld')
  const held = bindingsOf(play, holder).sort(
    (a, b) => (b.spirit.spirit?.fields.pow ?? 0) - (a.spirit.spirit?.fields.pow ?? 0),
  )
  if (limit === null || held.length <= limit) return
  play.say(`${holder.name} can hold only ${counted(limit, 'spirit')}.`)
  for (const each of held.slice(0, held.length - limit)) unbind(play, each)
}

function termsOf(play: Play, vessel: Vessel, { pow }: Actor): string {
  return {
    fetish: `Held in a fetish. Once called out, it keeps within ${pow} m of it.`,
    place: `Held at ${play.place.name}, within ${formatNumber(BOUND_METRES_PER_POW * pow)} m.`,
    creature: 'Held in a living creature, whose own soul is lost.',
    corpse: 'Held in a corpse.',
  }[vessel]
}

const experience = (rolls: number): string => counted(rolls, 'Experience Roll')

/** Binds a spirit, for one of its binders or for any other cult member present. */
export function* bind(play: Play, spirit: Actor, binders: Actor[]): Procedure {
  const members = participantsIn(play).mortals.filter(
    ({ id, mortal }) => mortal?.fields.rank && !binders.some((binder) => binder.id === id),
  )
  const holder = yield* chooseOne('Who will hold it?', [...binders, ...members])
  const { intensity } = spirit
  const costOver = (capacity: number): number => Math.max(0, intensity - capacity)
  const animates = spirit.has('animate') || spirit.has('animate dead flesh')
  const reusable = bindingsOf(play, holder).filter(
    (held) => held.spirit.kindId === spirit.kindId && spirit.kindId,
  )
  const options: Option[] = [
    ...VESSELS.filter((vessel) => animates || vessel !== 'corpse').map((vessel) => ({
      value: vessel,
      label: `A ${vessel}`,
      hint: experience(intensity),
    })),
    ...reusable.map(({ bond, spirit: old }) => ({
      value: old.id,
      label: `In place of ${old.name}`,
      hint: experience(costOver(bindingState.of(play, bond).capacity)),
    })),
  ]
  const chosen = yield* choose(`Bind ${spirit.name} into what?`, options)
  const replaced = reusable.find((held) => held.spirit.id === chosen)
  const { vessel, capacity } = replaced
    ? bindingState.of(play, replaced.bond)
    : { vessel: chosen as Vessel, capacity: 0 }
  if (replaced) unbind(play, replaced, { willingly: true })

  const terms = termsOf(play, vessel, spirit)
  leaveHosts(play, spirit)
  play.addBond({
    kind: vessel === 'fetish' ? 'fetish' : 'binding',
    spiritId: spirit.id,
    mortalId: holder.id,
    terms,
    state: { vessel, capacity: Math.max(capacity, intensity), called: false },
  })
  const { locationId } = play.place
  if (vessel === 'place' && locationId) play.draft.update('spirits', spirit.id, { locationId })
  goHome(play, spirit)
  update(play, spirit, { away: true })
  play.say(`${spirit.name} is bound. ${terms} It costs ${holder.name} ${experience(costOver(capacity))}.`)
  const warning = tooStrong(holder, spirit)
  if (warning) play.say(warning)
  enforceLimit(play, holder)
}

/** A spirit that the GM binds by hand is paid for. */
export const adoptInto =
  (vessel: Vessel): BondRules['adopt'] =>
  (play, bond) => {
    const spirit = findActor(play, bond.spiritId)
    if (!spirit) return
    bindingState.set(play, bond, { vessel, capacity: valueOf(spirit, 'intensity') ?? 0, called: false })
    goHome(play, spirit)
    update(play, spirit, { away: true })
  }

function* ritual(play: Play, animist: Actor): Procedure {
  const kind = yield* chooseOne('Which type of spirit?', kinds.entries(play.rules))
  const strengths = intensitiesOf(kind).map((value) => ({ value: `${value}`, label: `Intensity ${value}` }))
  const strength = Number(yield* choose('How strong?', strengths))
  const spirit = needActor(play, play.conjure({ kind: kind.id, strength }))
  play.say(`After a week of ritual, ${spirit.name} comes, with POW ${spirit.pow}.`)
  play.spend(RITUAL_MINUTES)
  yield* bind(play, spirit, [animist])
}

export const bindingActions: ActorActions = ({ context, spirits }, actor) => {
  if (!actor.knows('binding')) return []
  const free = spirits.filter((spirit) => !isBound(context, spirit))
  const beaten = free.filter((spirit) => isHelpless(context, spirit))
  const ready = beaten.filter((spirit) => canControl(actor, spirit))
  const barred =
    ready.length === 0 &&
    (beaten[0] ? tooStrong(actor, beaten[0]) : 'A spirit must first be defeated in spirit combat.')
  return [
    withTarget(
      { label: 'Bind', ask: 'Bind which spirit?', common: ready.length > 0, barred },
      ready.length > 0 ? ready : free,
      (play, spirit) => bind(play, spirit, [actor]),
    ),
    { label: 'Hold a week’s binding ritual', run: (play) => ritual(play, actor) },
  ]
}
