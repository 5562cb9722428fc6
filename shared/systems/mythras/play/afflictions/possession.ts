import type { Bond } from '@shared/campaign'
import { choose, listedNames, withTarget, type Play, type PlayContext, type Procedure } from '@shared/rules'
import { findActor, type Actor, type ActorActions } from '../actor'
import { possessionState } from '../bond-state'
import { inPossession, actorBonds } from '../bonds'
import { check, opposed, succeeded } from '../contests'
import { depart, leaveHosts } from '../endings'
import { goHome, isHelpless, pointsHint, update } from '../state'

const FORMS = {
  Dominant: 'It controls the body, with its own skills.',
  Passive: 'The host stays in control, and suffers its powers.',
  Covert: 'The host does not know that it is there.',
} as const
type Form = keyof typeof FORMS

const INFESTING = ['curse', 'disease', 'passion', 'puppeteer']

export const canPossess = (actor: Actor, suppressed: string[] = []): boolean =>
  actor.kindId === 'ancestor' || INFESTING.some((id) => actor.has(id) && !suppressed.includes(id))

export const whyNoPossession = (spirit: Actor, suppressed: string[] = []): string | undefined =>
  canPossess(spirit, suppressed)
    ? undefined
    : 'Only an ancestor, or a spirit with Curse, Disease, Passion or Puppeteer, can possess.'

/** Whom the spirit would have to leave for this host, since it has one body at a time. */
export const otherHosts = (context: PlayContext, spirit: Actor, host: Actor): Actor[] =>
  actorBonds(context, spirit, 'possession')
    .map(({ mortal }) => mortal)
    .filter(({ id }) => id !== host.id)

/** Where a roll opens a second body to a spirit, the GM says whether it gives up the first. */
export function* willEnter(play: Play, spirit: Actor, host: Actor): Procedure<boolean> {
  const held = listedNames(otherHosts(play, spirit, host))
  if (!held) return true
  const choice = yield* choose(`${spirit.name} already possesses ${held}`, [
    { value: 'stays', label: `It stays in ${held}` },
    { value: 'moves', label: `It leaves ${held} for ${host.name}` },
  ])
  if (choice === 'stays') play.say(`${spirit.name} stays in ${held}.`)
  return choice === 'moves'
}

export function enter(play: Play, spirit: Actor, host: Actor, form: Form): void {
  leaveHosts(play, spirit)
  const terms = `${form} possession. ${FORMS[form]}`
  play.addBond({ kind: 'possession', spiritId: spirit.id, mortalId: host.id, terms, state: { form } })
  goHome(play, spirit)
  update(play, spirit, { away: true })
  goHome(play, host)
  play.say(`${spirit.name} possesses ${host.name}. ${terms}`)
}

/** A possessor has come through. */
export function adoptPossession(play: Play, { spiritId }: Bond): void {
  const spirit = findActor(play, spiritId)
  if (spirit) update(play, spirit, { away: true })
}

export function* possess(play: Play, spirit: Actor, host: Actor): Procedure {
  const open = {
    Dominant: spirit.has('puppeteer') || spirit.kindId === 'ancestor',
    Passive: true,
    Covert: spirit.has('covert'),
  }
  const forms = (Object.keys(FORMS) as Form[]).filter((form) => open[form])
  const options = forms.map((form) => ({ value: form, label: form, hint: FORMS[form] }))
  enter(play, spirit, host, yield* choose('Which form of possession?', options))
}

export function exorcise(play: Play, spirit: Actor): void {
  leaveHosts(play, spirit)
  depart(play, spirit)
}

function* detect(play: Play, seeker: Actor, suspect: Actor): Procedure {
  const mortalSkill = seeker.knows('trance') ? 'trance' : 'insight'
  const skill = seeker.skill(seeker.spirit ? 'perceiveUnseen' : mortalSkill)
  const label = `${seeker.name} examines ${suspect.name}`
  const possessors = actorBonds(play, suspect, 'possession')
  if (possessors.length === 0) {
    const clear = succeeded(yield* check(label, skill))
    play.say(clear ? `Nothing possesses ${suspect.name}.` : `${seeker.name} finds nothing.`)
  }
  for (const { bond, spirit } of possessors) {
    const hides = possessionState.of(play, bond).form === 'Covert' && spirit.has('covert')
    const found = hides
      ? (yield* opposed(label, skill, spirit.skill('stealth'))).won
      : succeeded(yield* check(label, skill))
    play.say(found ? `${seeker.name} finds ${spirit.name} within.` : `${seeker.name} finds nothing.`)
  }
}

export const possessionActions: ActorActions = ({ context, mortals }, actor) => {
  const others = mortals.filter(({ id }) => id !== actor.id)
  const hosted = actor.spirit && inPossession(context, actor)
  const possessors = others
    .flatMap((host) => actorBonds(context, host, 'possession'))
    .map(({ spirit }) => spirit)
  const isSpent = (being: Actor): boolean => isHelpless(context, being)
  const beaten = possessors.filter(isSpent)
  const unbeaten = (host: Actor): string | undefined =>
    actor.kindId === 'ancestor' || isSpent(host)
      ? undefined
      : 'It must first defeat its host in spirit combat.'
  return [
    actor.spirit &&
      !hosted &&
      withTarget(
        {
          label: 'Possess',
          ask: 'Possess whom?',
          common: canPossess(actor) && others.some((host) => isSpent(host) && !inPossession(context, host)),
          barred: whyNoPossession(actor),
          whyNot: unbeaten,
          hint: (host) => pointsHint(context, host),
        },
        others,
        (play, host) => possess(play, actor, host),
      ),
    hosted && { label: 'Leave its host', run: (play) => exorcise(play, actor) },
    hosted && {
      label: 'Banish from its host by magic',
      barred: actor.has('persistent') && `${actor.name} is Persistent: no spell can dismiss it.`,
      run: (play) => exorcise(play, actor),
    },
    actor.knows('binding') &&
      withTarget(
        {
          label: 'Exorcise',
          ask: 'Exorcise which spirit?',
          barred: beaten.length === 0 && 'The spirit must first be defeated in spirit combat.',
        },
        beaten.length > 0 ? beaten : possessors,
        exorcise,
      ),
    (actor.mortal || actor.has('perceptive')) &&
      withTarget(
        {
          label: 'Detect possession',
          ask: 'Examine whom?',
          barred:
            actor.mortal && !actor.knows('trance') && 'Without Trance, Insight needs some magical sight.',
        },
        others,
        (play, suspect) => detect(play, actor, suspect),
      ),
  ]
}
