import { partition, without } from 'es-toolkit'
import { DAY, HOUR } from '@shared/world/calendar'
import {
  choose,
  listedNames,
  withTarget,
  yesOrNo,
  type ActionSpecs,
  type Ongoing,
  type Play,
  type PlayContext,
  type Procedure,
} from '@shared/rules'
import { preparationTime, TRANCES, type Trance } from '../../mortal/ranks'
import { actorOf, chooseSome, type Actor, type ActorActions, type Participants } from '../actor'
import { inPossession, isBound } from '../bonds'
import { check, Level, opposed, resist, succeeded, type Rolled } from '../contests'
import { depart } from '../endings'
import { goHome, isWaiting, needMagic, spendMagic, startWait, stateOf, update } from '../state'

const [, CONVERSE, PROJECT, DRAG] = TRANCES
const MINUTES = { '1 hour': HOUR, '1 minute': 1, '1 round': 0, '1 Action': 0 }

/** Whether an animist is in a trance at least this deep. */
export const isInTrance = (context: PlayContext, actor: Actor, least: Trance): boolean => {
  const { trance } = stateOf(context, actor)
  return trance !== null && TRANCES.indexOf(trance) >= TRANCES.indexOf(least)
}

type Rite = { rolled: Rolled; minutes: number }

/** The rite and its roll. Returns the roll and the minutes taken, or null if it fails. */
function* rite(play: Play, animist: Actor, trance: Trance): Procedure<Rite | null> {
  spendMagic(play, animist, 1)
  const rolled = yield* check(trance, animist.skill('trance'))
  const rank = animist.mortal?.fields.rank ?? null
  const time = preparationTime(rank, trance, rolled.level === Level.critical) ?? '1 hour'
  const minutes = MINUTES[time]
  play.spend(minutes)
  play.say(`The rite takes ${time}${succeeded(rolled) ? '' : ', and fails'}.`)
  if (rolled.level === Level.fumble) {
    startWait(play, animist, 'barred', minutes + DAY)
    play.say(`${animist.name} is shut out of the Spirit World for a day.`)
  }
  return succeeded(rolled) ? { rolled, minutes } : null
}

/** An unwilling target sets its Willpower against the roll, and is safe for a day if it wins. */
function* prevails(play: Play, shaman: Actor, target: Actor, { rolled, minutes }: Rite): Procedure<boolean> {
  if (!(yield* yesOrNo(`Does ${target.name} resist?`))) return true
  if (isWaiting(play, target, 'resisted', shaman.id)) {
    play.say(`${target.name} has resisted ${shaman.name} within the day, and cannot be affected.`)
    return false
  }
  const { won, lost } = yield* resist(`${target.name} resists`, target.skill('willpower'), rolled)
  if (won) startWait(play, target, 'resisted', minutes + DAY, shaman.id)
  return lost
}

function* enterTrance(play: Play, animist: Actor, known: Trance[]): Procedure {
  const options = known.map((value) => ({
    value,
    label: value === PROJECT ? 'Project self' : value,
    hint: preparationTime(animist.mortal?.fields.rank ?? null, value),
  }))
  const trance = yield* choose('To do what?', options)
  if (!(yield* rite(play, animist, trance))) return
  update(play, animist, { trance, away: trance === PROJECT })
  const verb = trance === CONVERSE ? 'speak with' : 'see'
  play.say(
    trance === PROJECT
      ? `${animist.name}’s soul leaves the body.`
      : `${animist.name} can ${verb} spirits within ${animist.number('tranceRange')} m.`,
  )
}

function* draw(play: Play, shaman: Actor, spirit: Actor): Procedure {
  const done = yield* rite(play, shaman, PROJECT)
  if (!done || !(yield* prevails(play, shaman, spirit, done))) return
  const possessing = inPossession(play, spirit)
  update(play, spirit, { away: true })
  startWait(play, spirit, possessing ? 'expelled' : 'manifest', done.minutes + shaman.pow)
  play.say(`${spirit.name} is ${possessing ? 'out of its host' : 'manifest'} for ${shaman.pow} minutes.`)
}

function* dragSouls(play: Play, shaman: Actor, others: Actor[]): Procedure {
  const souls = yield* chooseSome('Whose souls?', others)
  needMagic(play, shaman, 1 + souls.length)
  const done = yield* rite(play, shaman, DRAG)
  if (!done) return
  spendMagic(play, shaman, souls.length)
  update(play, shaman, { trance: DRAG, away: true })
  const taken = [shaman]
  for (const soul of souls) {
    if (!(yield* prevails(play, shaman, soul, done))) continue
    update(play, soul, { away: true, draggedBy: shaman.id })
    taken.push(soul)
  }
  play.say(`Now in the Spirit World: ${listedNames(taken)}.`)
}

function* discorporate(play: Play, spirit: Actor, victim: Actor): Procedure {
  if (yield* yesOrNo(`Does ${victim.name} resist?`)) {
    const { won, lost } = yield* opposed(
      'Discorporate',
      spirit.skill('discorporate'),
      victim.skill('willpower'),
    )
    if (lost) startWait(play, victim, 'resisted', DAY, spirit.id)
    if (!won)
      return play.say(
        `${victim.name} stays in the body${lost ? `, and is safe from ${spirit.name} for a day` : ''}.`,
      )
  }
  update(play, victim, { away: true, draggedBy: spirit.id })
  depart(play, spirit)
  play.say(`${victim.name}’s soul is dragged into the Spirit World.`)
}

function returnHome(play: Play, actor: Actor, company: Actor[]): void {
  const led = company.filter((other) => stateOf(play, other).draggedBy === actor.id)
  for (const soul of [actor, ...led]) goHome(play, soul)
  play.say(`Awake and in the body: ${listedNames([actor, ...led])}.`)
}

export function ongoingTrances(context: PlayContext): Ongoing[] {
  const abroad = context
    .withState()
    .filter((being) => stateOf(context, { being }).trance || stateOf(context, { being }).draggedBy)
    .flatMap((being) => actorOf(context, being) ?? [])
  return abroad
    .filter((actor) => stateOf(context, actor).trance)
    .map((actor) => ({
      id: `trance/${actor.id}`,
      name: `${actor.name}’s trance`,
      progress: stateOf(context, actor).trance,
      end: (play) => returnHome(play, actor, abroad),
    }))
}

function animistActions({ context, spirits, mortals }: Participants, actor: Actor): ActionSpecs {
  const known = TRANCES.filter((trance) => preparationTime(actor.mortal?.fields.rank ?? null, trance))
  const { away } = stateOf(context, actor)
  const others = mortals.filter(({ id }) => id !== actor.id)
  const [stranded, embodied] = partition(others, (other) => stateOf(context, other).away)
  const free = spirits.filter((spirit) => !isBound(context, spirit))
  const barred = isWaiting(context, actor, 'barred') && `A fumble has shut ${actor.name} out for a day.`
  return [
    {
      label: 'Sense spirits',
      *run(play) {
        if (!succeeded(yield* check('Sense spirits', actor.skill('trance'))))
          return play.say('Nothing is felt.')
        play.say(
          `${play.spirits.length > 0 ? 'Something is' : 'No spirit is'} within ${actor.number('tranceRange')} m.`,
        )
      },
    },
    known.length > 0 &&
      !away && {
        label: 'Enter a trance',
        common: true,
        barred,
        run: (play) => enterTrance(play, actor, without(known, DRAG)),
      },
    known.includes(PROJECT) &&
      withTarget({ label: 'Draw out a spirit', ask: 'Which spirit?', barred }, free, (play, spirit) =>
        draw(play, actor, spirit),
      ),
    known.includes(DRAG) &&
      embodied.length > 0 && {
        label: 'Drag souls along',
        barred,
        run: (play) => dragSouls(play, actor, embodied),
      },
    away &&
      withTarget({ label: 'Rescue a soul', ask: 'Lead whom back?' }, stranded, (play, soul) =>
        returnHome(play, soul, []),
      ),
  ]
}

export const tranceActions: ActorActions = (present, actor) => {
  const { context, mortals } = present
  const { away, trance } = stateOf(context, actor)
  const corporeal = mortals.filter((mortal) => !stateOf(context, mortal).away)
  const open = corporeal.filter((mortal) => !isWaiting(context, mortal, 'resisted', actor.id))
  const barred =
    (isBound(context, actor) && 'A bound spirit cannot discorporate anyone.') ||
    (open.length === 0 && 'Everyone here has resisted it within the day.')
  return [
    ...(actor.knows('trance') ? animistActions(present, actor) : []),
    actor.mortal &&
      (away || trance) && {
        label: away ? 'Return to the body' : 'End the trance',
        barred: !actor.knows('trance') && 'Without Trance, a soul must defeat its captor or be rescued.',
        run: (play) => returnHome(play, actor, mortals),
      },
    actor.has('discorporate') &&
      withTarget(
        { label: 'Discorporate', ask: 'Whose soul?', common: true, barred },
        open.length > 0 ? open : corporeal,
        (play, victim) => discorporate(play, actor, victim),
      ),
  ]
}
