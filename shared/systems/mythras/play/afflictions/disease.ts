import { DAY, HOUR, turnAfter } from '@shared/world/calendar'
import type { Bond } from '@shared/campaign'
import {
  chooseOne,
  entryNameOf,
  nameOf,
  withTarget,
  type Play,
  type PlayContext,
  type Procedure,
  type Timer,
} from '@shared/rules'
import { listed } from '@shared/base/text'
import { conditions as catalogue } from '../../catalogues/afflictions'
import { diseaseOf } from '../../spirit/particulars'
import { findActor, type Actor, type ActorActions } from '../actor'
import { illnessState } from '../bond-state'
import { check, excessOf, Level } from '../contests'
import { die } from '../endings'
import { enter, willEnter } from './possession'

const COURSES = {
  [Level.critical]: { severity: 'Chronic', every: 7 * DAY, pace: 'a bout every week' },
  [Level.success]: { severity: 'Acute', every: DAY, pace: 'a bout every day' },
  [Level.failure]: { severity: 'Terminal', every: HOUR, pace: 'a bout every hour' },
  [Level.fumble]: { severity: 'Carrier', every: null, pace: 'no bouts' },
}
type Course = (typeof COURSES)[Level]

const namesOf = ({ rules }: PlayContext, conditions: { name: string }[]): string =>
  listed(conditions.map(({ name }) => nameOf(name, rules)))

export function describeIllness(context: PlayContext, bond: Bond): string {
  const { severity, conditions } = illnessState.of(context, bond)
  return conditions.length > 0 ? `${severity}: ${namesOf(context, conditions)}` : severity
}

/** Sets how the illness runs from now on. */
function setCourse(play: Play, bond: Bond, { severity, every }: Course): void {
  illnessState.set(play, bond, { severity })
  play.draft.update('bonds', bond.id, { due: every && play.now + every, every })
}

function fallIll(play: Play, bond: Bond, course: Course): void {
  const carrier = findActor(play, bond.spiritId)?.spirit
  const conditions = (carrier ? diseaseOf(carrier, play.rules) : []).map(({ id, name, ...figures }) => ({
    name: entryNameOf(id, name, play.rules),
    ...figures,
  }))
  illnessState.set(play, bond, { bouts: 0, conditions })
  setCourse(play, bond, course)
}

/** With no Endurance roll to go by, it runs as after a plain success. */
export const adoptDisease = (play: Play, bond: Bond): void => fallIll(play, bond, COURSES[Level.success])

export function* infect(play: Play, spirit: Actor, victim: Actor): Procedure {
  if (!spirit.spirit || play.bondsOf('disease', spirit.being, victim.being).length > 0) return
  const [endurance, willpower] = [victim.skill('endurance'), spirit.skill('willpower')]
  const penalty = willpower.value > endurance.value ? excessOf(willpower) : 0
  const course = COURSES[(yield* check(`${victim.name} is infected`, endurance, penalty)).level]
  const bond = play.addBond({ kind: 'disease', spiritId: spirit.id, mortalId: victim.id })
  fallIll(play, bond, course)
  play.draft.update('bonds', bond.id, { terms: describeIllness(play, bond) })
  play.say(`${victim.name} falls ill. ${describeIllness(play, bond)}.`)
  if (!course.every && (yield* willEnter(play, spirit, victim))) enter(play, spirit, victim, 'Covert')
}

/** Each bout adds the next condition. Those that last are not suffered twice. */
function suffer(play: Play, bond: Bond, due: number): void {
  const { bouts, conditions } = illnessState.of(play, bond)
  const striking = conditions.filter(({ lasting }, index) => index === bouts || (index < bouts && !lasting))
  const victim = findActor(play, bond.mortalId)
  const spent =
    bouts + 1 >= conditions.length && conditions.length > 0 && conditions.every(({ lasting }) => lasting)
  const next = bond.every && !spent ? turnAfter(play.campaign.settings.calendar, due, bond.every, 1) : null
  play.draft.update('bonds', bond.id, { due: next })
  illnessState.set(play, bond, { bouts: bouts + 1 })
  play.say(striking.length > 0 ? `This bout brings ${namesOf(play, striking)}.` : 'The illness strikes.')
  const isFatal = striking.some(({ name }) => catalogue.find(play.rules, name)?.baseId === 'death')
  if (victim && isFatal) die(play, victim, `${victim.name} dies.`)
}

export const diseaseTimers = (context: PlayContext): Timer[] =>
  context.bondsOf('disease').flatMap((bond) => {
    const { id, due, mortalId } = bond
    if (due === null) return []
    const label = `Disease strikes ${context.campaign.mortals.get(mortalId)?.name}`
    return [{ id: `disease:${id}`, bondId: id, at: due, label, run: (play) => suffer(play, bond, due) }]
  })

/** Ends every condition that costs no more than `intensity`. */
function cure(play: Play, patient: Actor, intensity: number): void {
  const possessors = play.bondsOf('possession', patient.being).map(({ spiritId }) => spiritId)
  for (const bond of play.bondsOf('disease', patient.being)) {
    const illness = illnessState.of(play, bond)
    const conditions = illness.conditions.filter((condition) => condition.intensity > intensity)
    if (possessors.includes(bond.spiritId))
      play.say('The cure does not hold while the sickness spirit is inside.')
    else if (conditions.length === 0) {
      play.draft.remove('bonds', [bond.id])
      play.say(`${patient.name} is cured.`)
    } else {
      const bouts = Math.max(0, illness.bouts - (illness.conditions.length - conditions.length))
      const before = describeIllness(play, bond)
      illnessState.set(play, bond, { conditions, bouts })
      play.restateTerms(bond, before, describeIllness(play, bond))
      play.say(`Intensity ${intensity} is too little to cure ${namesOf(play, conditions)}.`)
    }
  }
}

function* changeCourse(play: Play, patient: Actor): Procedure {
  const illnesses = play.bondsOf('disease', patient.being).map((bond) => ({
    id: bond.id,
    name: `From ${play.partiesTo(bond).spirit.name}`,
    bond,
  }))
  const { bond } = yield* chooseOne('Which disease?', illnesses)
  const courses = Object.values(COURSES).map((course) => ({
    ...course,
    id: course.severity,
    name: `${course.severity}: ${course.pace}`,
  }))
  const course = yield* chooseOne('How does it run?', courses)
  const before = describeIllness(play, bond)
  setCourse(play, bond, course)
  play.restateTerms(bond, before, describeIllness(play, bond))
  play.say(`${course.name}.`)
}

export const diseaseActions: ActorActions = ({ context, mortals }, actor) => {
  const ill = mortals.filter((mortal) => context.bondsOf('disease', mortal.being).length > 0)
  return [
    actor.has('disease') &&
      withTarget(
        {
          label: 'Infect',
          ask: 'Infect whom?',
          barred: 'It infects with an attack that wins a level of success.',
        },
        mortals,
        (play, victim) => infect(play, actor, victim),
      ),
    actor.has('healing') &&
      withTarget({ label: 'Cure disease', ask: 'Cure whom?', common: true }, ill, (play, patient) =>
        cure(play, patient, actor.intensity),
      ),
    ill.includes(actor) && { label: 'Change a disease’s course', run: (play) => changeCourse(play, actor) },
    ill.includes(actor) && { label: 'Be cured by magic', run: (play) => cure(play, actor, Infinity) },
  ]
}
