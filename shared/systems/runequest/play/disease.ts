import { upperFirst } from 'es-toolkit'
import { dateOf, timeOf } from '@shared/world/calendar'
import type { Being, Bond, Minutes } from '@shared/campaign'
import {
  choose,
  entryNameOf,
  pickedEntry,
  rollOne,
  type Play,
  type PlayContext,
  type Procedure,
} from '@shared/rules'
import { listed } from '@shared/base/text'
import { diseases } from '../catalogues'
import { degreeTable } from '../house'
import { contestOf } from '../percentile'
import { readFields } from '../sheet'
import { MAX_CHARACTERISTIC } from '../tables'
import { rollOpposed } from './rolls'
import { powOf, type Fighter } from './sheets'
import { beingState, diseaseName, diseaseState, unnamedDisease } from './state'

/** A spirit's diseases, as play stores them. */
function carriedBy(context: PlayContext, spirit: Being): string[] {
  const carried = readFields(context.sheetOf(spirit)?.fields).diseases.map((pick) => {
    const { id = null, name = pick.name } = pickedEntry(diseases, pick, context.rules) ?? {}
    return entryNameOf(id, name, context.rules)
  })
  return carried.length > 0 ? [...new Set(carried)] : [unnamedDisease(spirit)]
}

const diseaseIn = (play: Play, bond: Bond): string => diseaseState.of(play, bond).disease

function aYearOn({ campaign, now }: PlayContext): Minutes {
  const { calendar } = campaign.settings
  const today = dateOf(calendar, now)
  const next = timeOf(calendar, { ...today, year: today.year + 1 })
  // In a calendar with no year zero, the year after −1 is 1.
  return dateOf(calendar, next).year === today.year + 1 ? next : timeOf(calendar, { ...today, year: 1 })
}

/** "Soul waste, acute". */
export function describeDisease(context: PlayContext, bond: Bond): string {
  const { disease, degree } = diseaseState.of(context, bond)
  const degrees = degreeTable.rows(context.rules)
  return `${upperFirst(diseaseName(context, disease))}, ${(degrees[degree] ?? degrees.at(-1))?.name}`
}

/** With nobody to ask, it is the first disease that the spirit carries. */
export function adoptDisease(play: Play, bond: Bond): void {
  const [disease = ''] = carriedBy(play, play.partiesTo(bond).spirit)
  diseaseState.set(play, bond, { disease })
}

/** The second roll that a disease spirit earns by succeeding while its victim fails. */
export function* infect(play: Play, spirit: Fighter, victim: Fighter): Procedure {
  const { immunities } = beingState.of(play, victim.being)
  const open = carriedBy(play, spirit.being).filter(
    (carried) => !immunities.some(({ disease }) => disease === carried),
  )
  if (open.length === 0) return play.say(`${victim.being.name} is immune to all that it carries.`)
  const outcome = (...levels: Parameters<typeof contestOf>): string =>
    contestOf(...levels) === 'first' ? 'Infected' : 'Not infected'
  if (contestOf(...(yield* rollOpposed(play, 'Infection', [spirit, victim], outcome))) !== 'first') return

  const options = open.map((value) => ({ value, label: diseaseName(play, value) }))
  const disease = yield* choose('Which disease?', options)
  const existing = play.bondsOf('disease', victim.being).find((bond) => diseaseIn(play, bond) === disease)
  const degrees = degreeTable.rows(play.rules)
  const degree = existing ? Math.min(degrees.length - 1, diseaseState.of(play, existing).degree + 1) : 0
  const bond =
    existing ?? play.addBond({ kind: 'disease', spiritId: spirit.being.id, mortalId: victim.being.id })
  const before = existing ? describeDisease(play, existing) : ''
  diseaseState.set(play, bond, { disease, degree })
  play.restateTerms(bond, before, describeDisease(play, bond))
  play.say(`${victim.being.name} is infected: ${describeDisease(play, bond)}.`)
}

/** A mortal's reward for destroying or driving off a disease spirit. */
export function* overcomeDisease(play: Play, mortal: Being, spirit: Being): Procedure {
  const carried = carriedBy(play, spirit)
  const until = aYearOn(play)
  const others = beingState.of(play, mortal).immunities.filter(({ disease }) => !carried.includes(disease))
  beingState.set(play, mortal, {
    immunities: [...others, ...carried.map((disease) => ({ disease, until }))],
  })
  const cured = play.bondsOf('disease', mortal).filter((bond) => carried.includes(diseaseIn(play, bond)))
  play.endBonds(cured)
  const names = listed(carried.map((disease) => diseaseName(play, disease)))
  play.say(`${mortal.name} is immune to ${names} until ${play.formatTime(until)}.`)

  const stolen = Math.min(powOf(play, spirit), yield* rollOne('POW taken from the spirit', '1d3'))
  play.setFields(spirit, { pow: powOf(play, spirit) - stolen })
  play.setFields(mortal, { pow: Math.min(MAX_CHARACTERISTIC, powOf(play, mortal) + stolen) })
  play.say(`${mortal.name} takes ${stolen} POW from it, and now has ${powOf(play, mortal)}.`)
  if (powOf(play, spirit) === 0) play.removeFromPlay(spirit)
}
