import { sumBy } from 'es-toolkit'
import type { Sheet } from '@shared/campaign'
import { step, sumOf } from '@shared/base/explained'
import {
  blankInt,
  describeSheet,
  field,
  grouped,
  pickedEntry,
  withCurrentNames,
  Working,
  type CataloguePick,
  type Derived,
  type Rules,
} from '@shared/rules'
import { counted } from '@shared/base/text'
import { paths } from './paths'
import { skillNeeded, spells, type Spell } from './spells'

const BASE_RESERVE = 4
export const SKILL_NAMES = ['skilled', 'expert', 'master']

/** One sheet serves spirits and mortals: either may have innate powers, paths or both. */
export const casterSheet = describeSheet('In the RIP sheet', {
  powerLevel: field.number('Power level', blankInt(0, 9), { hint: 'Of its innate powers.' }),
  powers: field.picks('Innate powers', { catalogue: spells.id, amount: 'Power level' }),
  ...grouped('Spell-casting', {
    paths: field.picks('Paths', { catalogue: paths.id, amount: 'Skill (1–3)' }),
    mainPath: field.entry('Main path, if tied', paths),
    dedication: field.number('Dedication', blankInt(0, 99), { hint: 'Adds to the reserve.' }),
    focus: field.text('Focus'),
    defiler: field.flag('Defiler', { hint: 'A druid who drains the land.' }),
    prepared: field.picks('Prepared spells', { catalogue: spells.id }),
    consumables: field.picks('Consumables', { catalogue: spells.id, amount: 'Power level' }),
  }),
})
export const readFields = casterSheet.read
export type RipFields = ReturnType<typeof readFields>

/** A path listed without a number is known at the first level. */
const skillOf = ({ amount }: CataloguePick): number => amount ?? 1

export function skillIn(fields: RipFields, pathId: string, rules: Rules): number {
  const known = fields.paths.filter((pick) => pickedEntry(paths, pick, rules)?.id === pathId)
  return Math.max(0, ...known.map(skillOf))
}

/** Why this magician cannot prepare a spell, if they cannot. */
export function whyNotKnown(fields: RipFields, spell: Spell, rules: Rules): string | null {
  const needs: [path: string, skill: number][] = [[spell.path, skillNeeded(spell)]]
  if (spell.baseId === 'major ward') needs.push(['primal', 2])
  const [path, skill] = needs.find(([id, least]) => skillIn(fields, id, rules) < least) ?? []
  if (!path || !skill) return null
  return `${spell.name} needs ${paths.find(rules, path)?.name ?? 'its path'} at ${SKILL_NAMES[skill - 1]} level.`
}

export const powerOf = (pick: CataloguePick, rules: Rules): number =>
  pick.amount ?? pickedEntry(spells, pick, rules)?.power ?? 1

/** The paths that share the highest skill, or the one of them that was chosen. */
function mainPaths(fields: RipFields, rules: Rules): CataloguePick[] {
  const highest = Math.max(...fields.paths.map(skillOf))
  const tied = fields.paths.filter((pick) => skillOf(pick) === highest)
  const choice = paths.find(rules, fields.mainPath)
  const chosen = tied.find((pick) => choice && pickedEntry(paths, pick, rules) === choice)
  return chosen ? [chosen] : tied
}

interface Figures {
  /** The highest power level that its innate powers can reach. */
  strainLevel: number | null
  reserve: number | null
  reserveUsed: number | null
  derived: Derived[]
}

export function figuresOf(sheet: Sheet, rules: Rules): Figures {
  const fields = readFields(withCurrentNames(sheet.fields, rules))
  const working = new Working(sheet.overrides)
  const onlyCasts = fields.powerLevel === null && fields.paths.length > 0
  const strainLevel = onlyCasts
    ? null
    : working.number(
        'strainLevel',
        'At a strain',
        sumOf(['Power level', fields.powerLevel], ['With great effort', 1]),
      )
  const [main] = mainPaths(fields, rules)
  if (!main) return { strainLevel, reserve: null, reserveUsed: null, derived: working.values }

  working.text('main', 'Main path', { value: main.name, steps: [step('Highest skill', skillOf(main))] })
  const levels = sumBy(fields.consumables, (pick) => powerOf(pick, rules))
  return {
    strainLevel,
    reserve: working.number(
      'reserve',
      'Magic reserve',
      sumOf(
        ['Any magician', BASE_RESERVE],
        [`Skill in ${main.name}`, skillOf(main)],
        ['Dedication', fields.dedication ?? 0],
      ),
    ),
    reserveUsed: working.number(
      'reserveUsed',
      'Reserve in use',
      sumOf(
        [counted(fields.prepared.length, 'prepared spell'), fields.prepared.length],
        [`Half of ${counted(levels, 'power level')} in consumables`, levels / 2],
      ),
    ),
    derived: working.values,
  }
}

export function problems(sheet: Sheet, rules: Rules): string[] {
  const fields = readFields(withCurrentNames(sheet.fields, rules))
  const { strainLevel, reserve, reserveUsed } = figuresOf(sheet, rules)
  const tied = mainPaths(fields, rules)
  const most = strainLevel ?? Infinity
  return [
    ...fields.paths.map(
      (pick) => ![1, 2, 3].includes(skillOf(pick)) && `Skill in ${pick.name} should be 1, 2 or 3.`,
    ),
    tied.length > 1 && `${tied.map(({ name }) => name).join(' and ')} are tied, so choose the main path.`,
    ...fields.prepared.map((pick) => {
      const spell = pickedEntry(spells, pick, rules)
      return spell && whyNotKnown(fields, spell, rules)
    }),
    (reserveUsed ?? 0) > (reserve ?? 0) &&
      `${reserveUsed} of a reserve of ${reserve} is in use. The excess is lost by the next sleep.`,
    ...fields.powers.map(
      (pick) =>
        powerOf(pick, rules) > most &&
        `${pick.name} is power level ${powerOf(pick, rules)}, and even at a strain it reaches only ${most}.`,
    ),
  ].filter((problem) => typeof problem === 'string')
}
