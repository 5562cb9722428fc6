import type { LookupDefinition, SystemDefinition } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { fold } from '@shared/base/text'
import { compiledOf, type CompiledSheet } from './compiled'
import { evaluateAs, type Formula } from './formula/compile'
import { rowStarts } from './formula/lookup'
import { SIDES } from './formula/text'
import { asDice, asNumber, quoted } from './formula/values'
import { compileRoll, likeDice } from './rolls'

export interface DefinitionProblem {
  /** Where it is, with keys for the items of lists: `spirit.fields.might.formula`, `strength.tier`. */
  path: string
  message: string
}

type Found = [path: string, message: string | false | undefined]

const NO_STRENGTH = 'Without a tier or Hit Dice, its spirits make no Veil Checks and cannot be converted.'
const NO_SHEET = { values: new Map() }

/** What is wrong with a formula whose result must pass `read`, as far as is known without a sheet. */
const wrongWith = (formula: Formula, read: Parameters<typeof evaluateAs>[2]): string | undefined =>
  formula.problem ?? (formula.reads.length === 0 ? evaluateAs(formula, NO_SHEET, read).problem : undefined)

/** Finds each item that is the same as one before it. */
function repeats<Item>(items: Item[], identity: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>()
  return items.filter((item) => seen.size === seen.add(identity(item)).size)
}

export const labelTaken = (label: string): string => `Another is already called ${quoted(label)}.`

const sharedLabels = (path: string, parts: { key: string; label: string }[]): Found[] =>
  repeats(parts, ({ key, label }) => fold(label) || key).map(({ key, label }) => [
    `${path}.${key}.label`,
    labelTaken(label),
  ])

function ofSheet(compiled: CompiledSheet): Found[] {
  const { side, fields, definition } = compiled
  const { pools, rolls } = definition[side]
  return [
    ...fields.flatMap((each): Found[] => {
      const { key, type, min, max } = each.field
      const at = `${side}.fields.${key}`
      return [
        ...(['formula', 'shownIf', 'from', 'to'] as const).map((slot): Found => [
          `${at}.${slot}`,
          each[slot].problem,
        ]),
        [
          `${at}.max`,
          type === 'number' && min !== null && max !== null && min > max && 'The most is below the least.',
        ],
      ]
    }),
    ...sharedLabels(
      `${side}.fields`,
      definition[side].fields.filter(({ removed }) => !removed),
    ),
    ...pools.map(({ key, formula }): Found => [
      `${side}.pools.${key}.formula`,
      wrongWith(compiled.compile(formula), asNumber),
    ]),
    ...rolls.flatMap((own): Found[] => {
      const { dice, target, degrees } = compileRoll(compiled, own)
      const at = `${side}.rolls.${own.key}`
      const rollable = wrongWith(dice, (value) =>
        own.type === 'successes' ? likeDice(asDice(value)) : asDice(value),
      )
      return [
        [`${at}.dice`, dice.isBlank ? 'Say what to roll, such as 1d20 + 2.' : rollable],
        [`${at}.target`, wrongWith(target, asNumber)],
        ...degrees.map(({ formula }, index): Found => [
          `${at}.degrees.${index}.formula`,
          wrongWith(formula, asNumber),
        ]),
      ]
    }),
  ]
}

function ofTable({ key, rows }: LookupDefinition): Found[] {
  const starts = rowStarts(rows)
  const filled = rows.flatMap(({ when }, row) =>
    when.trim() === '' ? [] : { when, start: starts[row] ?? null },
  )
  return repeats(filled, ({ start }) => start).map(({ when }) => [
    `tables.${key}.rows`,
    `Two rows are for ${quoted(when)}. The later one counts.`,
  ])
}

/** All that is wrong with a definition, in a GM's words. None of it stops the system from being used. */
export const problemsOf = byIdentity((definition: SystemDefinition): DefinitionProblem[] => {
  const compiled = compiledOf(definition)
  const { tier, hitDice } = definition.strength
  const found: Found[] = [
    ['strength.tier', `${tier}${hitDice}`.trim() === '' && NO_STRENGTH],
    ...SIDES.flatMap((side) => ofSheet(compiled[side])),
    ...definition.tables.flatMap(ofTable),
    ...(['tables', 'kinds', 'powers'] as const).flatMap((list) => sharedLabels(list, definition[list])),
    ...(['tier', 'hitDice'] as const).map((slot): Found => [
      `strength.${slot}`,
      wrongWith(compiled.spirit.compile(definition.strength[slot]), asNumber),
    ]),
  ]
  return found.flatMap(([path, message]) => (message ? { path, message } : []))
})
