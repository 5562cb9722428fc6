import { z } from 'zod'
import { DAY, HOUR } from '@shared/world/calendar'
import type { Bond } from '@shared/campaign'
import {
  bondsOf,
  chooseOne,
  fieldReader,
  namesOf,
  partiesTo,
  restateTerms,
  type Play,
  type Procedure,
  type PlayContext,
  type Timer,
} from '@shared/rules'
import { diseaseOf } from '../../spirit/particulars'
import { findActor, type Actor, type Offers } from '../actor'
import { check, excessOf, Level } from '../contests'
import { die } from '../endings'
import { enter, willEnter } from './possession'

const topic = 'mythras.disease'

const COURSES = {
  [Level.critical]: { severity: 'Chronic', every: 7 * DAY, pace: 'a bout every week' },
  [Level.success]: { severity: 'Acute', every: DAY, pace: 'a bout every day' },
  [Level.failure]: { severity: 'Terminal', every: HOUR, pace: 'a bout every hour' },
  [Level.fumble]: { severity: 'Carrier', every: null, pace: 'no bouts' },
}
type Course = (typeof COURSES)[Level]

export const illnessSchema = z.object({
  severity: z.string().default(''),
  bouts: z.int().default(0),
  conditions: z
    .array(z.object({ name: z.string(), intensity: z.number(), lasting: z.boolean() }))
    .default([]),
})

/** The conditions are copied at infection, since the illness goes on whatever becomes of the spirit. */
const readIllness = fieldReader(illnessSchema, 'In a Mythras disease')

export function describeIllness(bond: Bond): string {
  const { severity, conditions } = readIllness(bond.state)
  return conditions.length > 0 ? `${severity}: ${namesOf(conditions)}` : severity
}

/** Sets how the illness runs from now on. */
function setCourse(play: Play, bond: Bond, { severity, every }: Course): Bond {
  const state = { ...readIllness(bond.state), severity }
  return play.draft.update('bonds', bond.id, { due: every && play.now + every, every, state })
}

function fallIll(play: Play, bond: Bond, course: Course): Bond {
  const carrier = findActor(play, bond.spiritId)?.spirit
  return setCourse(
    play,
    { ...bond, state: { conditions: carrier ? diseaseOf(carrier, play.rules) : [] } },
    course,
  )
}

/** With no Endurance roll to go by, it runs as after a plain success. */
export const adoptDisease = (play: Play, bond: Bond): void => void fallIll(play, bond, COURSES[Level.success])

export function* infect(play: Play, spirit: Actor, victim: Actor): Procedure {
  if (!spirit.spirit || bondsOf(play, 'disease', spirit.being, victim.being).length > 0) return
  const [endurance, willpower] = [victim.skill('endurance'), spirit.skill('willpower')]
  const penalty = willpower.value > endurance.value ? excessOf(willpower) : 0
  const course = COURSES[(yield* check(`${victim.name} is infected`, endurance, penalty)).level]
  const bond = fallIll(
    play,
    play.addBond({ kind: 'disease', spiritId: spirit.id, mortalId: victim.id }),
    course,
  )
  play.draft.update('bonds', bond.id, { terms: describeIllness(bond) })
  play.say(`${victim.name} falls ill. ${describeIllness(bond)}.`)
  if (!course.every && (yield* willEnter(play, spirit, victim))) enter(play, spirit, victim, 'Covert')
}

/** Each bout adds the next condition. Those that last are not suffered twice. */
function suffer(play: Play, bond: Bond, due: number): undefined {
  const illness = readIllness(bond.state)
  const { bouts, conditions } = illness
  const striking = conditions.filter(({ lasting }, index) => index === bouts || (index < bouts && !lasting))
  const victim = findActor(play, bond.mortalId)
  const spent =
    bouts + 1 >= conditions.length && conditions.length > 0 && conditions.every(({ lasting }) => lasting)
  const next = bond.every && !spent ? due + bond.every : null
  play.draft.update('bonds', bond.id, { due: next, state: { ...illness, bouts: bouts + 1 } })
  play.say(striking.length > 0 ? `This bout brings ${namesOf(striking)}.` : 'The illness strikes.')
  if (victim && striking.some(({ name }) => name === 'Death')) die(play, victim, `${victim.name} dies.`)
}

export const diseaseTimers = (context: PlayContext): Timer[] =>
  context.bonds().flatMap((bond) => {
    const { id, kind, due, mortalId } = bond
    if (kind !== 'disease' || due === null) return []
    const label = `Disease strikes ${context.campaign.mortals.get(mortalId)?.name}`
    return [{ id: `disease:${id}`, bondId: id, at: due, label, run: (play) => suffer(play, bond, due) }]
  })

/** Ends every condition that costs no more than `intensity`. */
function cure(play: Play, patient: Actor, intensity: number): undefined {
  const possessors = bondsOf(play, 'possession', patient.being).map(({ spiritId }) => spiritId)
  for (const bond of bondsOf(play, 'disease', patient.being)) {
    const illness = readIllness(bond.state)
    const conditions = illness.conditions.filter((condition) => condition.intensity > intensity)
    if (possessors.includes(bond.spiritId))
      play.say('The cure does not hold while the sickness spirit is inside.')
    else if (conditions.length === 0) {
      play.draft.remove('bonds', [bond.id])
      play.say(`${patient.name} is cured.`)
    } else {
      const bouts = Math.max(0, illness.bouts - (illness.conditions.length - conditions.length))
      const eased = play.draft.update('bonds', bond.id, { state: { ...illness, conditions, bouts } })
      restateTerms(play, bond, describeIllness(bond), describeIllness(eased))
      play.say(`Intensity ${intensity} is too little to cure ${namesOf(conditions)}.`)
    }
  }
}

function* changeCourse(play: Play, patient: Actor): Procedure {
  const illnesses = bondsOf(play, 'disease', patient.being).map((bond) => ({
    id: bond.id,
    name: `From ${partiesTo(play, bond).spirit.name}`,
    bond,
  }))
  const { bond } = yield* chooseOne('Which disease?', illnesses)
  const courses = Object.values(COURSES).map((course) => ({
    ...course,
    id: course.severity,
    name: `${course.severity}: ${course.pace}`,
  }))
  const course = yield* chooseOne('How does it run?', courses)
  restateTerms(play, bond, describeIllness(bond), describeIllness(setCourse(play, bond, course)))
  play.say(`${course.name}.`)
}

export const diseaseActions: Offers = ({ context, mortals }, actor) => {
  const ill = mortals.filter((mortal) => bondsOf(context, 'disease', mortal.being).length > 0)
  return [
    {
      label: 'Infect',
      topic,
      when: actor.has('disease') && mortals.length > 0,
      barred: ['It infects with an attack that wins a level of success.'],
      *run(play) {
        yield* infect(play, actor, yield* chooseOne('Infect whom?', mortals))
      },
    },
    {
      label: 'Cure disease',
      topic,
      common: true,
      when: actor.has('healing') && ill.length > 0,
      *run(play) {
        cure(play, yield* chooseOne('Cure whom?', ill), actor.intensity)
      },
    },
    {
      label: 'Change a disease’s course',
      topic,
      when: ill.includes(actor),
      run: (play) => changeCourse(play, actor),
    },
    {
      label: 'Be cured by magic',
      topic,
      when: ill.includes(actor),
      run: (play) => cure(play, actor, Infinity),
    },
  ]
}
