import { LIMITS } from '@shared/base/limits'
import type { Sheet, SystemDefinition } from '@shared/campaign'
import { diceRange } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import { step } from '@shared/base/explained'
import {
  askNumber,
  chooseOne,
  modifierSteps,
  PERCENT_A_POINT,
  roll,
  totalModifier,
  type Procedure,
  type RollModifier,
  type RollPrompt,
} from '@shared/rules'
import { compiledOf, type CompiledSheet } from './compiled'
import { blanksOf, figuresOf, stepsOf, type Figures } from './figures'
import { evaluateAs, slotOf, tried, type Formula, type Outcome } from './formula/compile'
import type { Side } from './formula/text'
import { asDice, asNumber, type Operand, type Value } from './formula/values'
import {
  compileRoll,
  diceAgainst,
  diceCounted,
  likeDice,
  plainDice,
  type CompiledRoll,
  type Dice,
} from './rolls'
import { printed } from './statblock'
import { labelOf } from './stored-values'

/** Makes the error for a field that must be filled in first. */
type Lacks = (label: string, key: string) => InputError

const TARGETS = {
  against: 'Number to reach',
  under: 'Number to roll at or under',
  successes: 'Each die must reach',
}
const HIGHEST_TARGET = 999
/** From the lowest total of percentile dice to the highest, whatever is added to them. */
const PERCENTILE_SPREAD = 99
const D20_SPREAD = 19

interface Candidate {
  id: string
  name: string
  value: NonNullable<Value>
  /** The value as the statblock prints it. */
  hint: string
}

/** Each of these fields that is filled in, and each item of a list that has a number. */
const candidates = (keys: string[], { byKey }: CompiledSheet, { scope }: Figures): Candidate[] =>
  keys.flatMap((key): Candidate[] => {
    const [field, value] = [byKey.get(key)?.field, scope.values.get(key) ?? null]
    if (!field || value === null) return []
    if (!Array.isArray(value)) return [{ id: key, name: labelOf(field), value, hint: printed(field, value) }]
    return value.flatMap(({ name, amount }, index) =>
      amount === null ? [] : { id: `${key}/${index}`, name, value: amount, hint: printed(field, amount) },
    )
  })

export function* makeRoll(
  compiled: CompiledSheet,
  { own, ...formulas }: CompiledRoll,
  sheet: Sheet,
  lacks: Lacks,
  modifiersAt: (worth: number) => RollModifier[] = () => [],
): Procedure {
  const figures = figuresOf(compiled, sheet)
  const { scope } = figures
  let label = labelOf(own)
  const steps = [...stepsOf(formulas.dice, scope), ...stepsOf(formulas.target, scope)]

  function waitingFor(keys: string[]): InputError {
    const [field] = keys.flatMap((key) => compiled.byKey.get(key)?.field ?? [])
    return field
      ? lacks(labelOf(field), field.key)
      : new InputError(`${label} comes to nothing. Look at its formulas under Rules.`)
  }

  function needed<T>(formula: Formula, read: (operand: NonNullable<Operand>) => T): T {
    const { value, problem } = evaluateAs(formula, scope, read)
    if (problem) throw new InputError(`${label} cannot be rolled. ${problem}`)
    if (value === null) throw waitingFor(blanksOf(formula, figures))
    return value
  }

  /** Lists the modifiers among the steps, and gives their total. */
  function modify(worth = 1): number {
    const modifiers = modifiersAt(worth)
    steps.push(...modifierSteps(modifiers))
    return totalModifier(modifiers)
  }

  /** A d20 with a figure of the sheet, as for initiative, is a test. Other totals may be damage, or be better low. */
  function totalled(dice: string): Dice {
    const { min, max } = diceRange(dice)
    const isTest = max - min === D20_SPREAD && stepsOf(formulas.dice, scope).length > 0
    const bonus = isTest ? modify() : 0
    return plainDice(bonus === 0 ? dice : `${dice}${bonus > 0 ? '+' : ''}${bonus}`)
  }

  function* judged(dice: string): Procedure<Dice> {
    if (own.type === 'total') return totalled(dice)
    const isCounted = own.type === 'successes'
    const count = isCounted ? (dice === '0' ? 0 : likeDice(dice).count + modify()) : 1
    if (count < 1) throw new InputError(`${label} has no dice to roll, and so no successes.`)
    const { min, max } = diceRange(isCounted ? `1d${likeDice(dice).sides}` : dice)
    const range = {
      min: Math.min(min, 0),
      max: Math.max(max, HIGHEST_TARGET),
      initial: Math.ceil((min + max) / 2),
    }
    const target = formulas.target.isBlank
      ? yield* askNumber(TARGETS[own.type], range)
      : needed(formulas.target, asNumber)
    steps.push(step(TARGETS[own.type], target))
    if (isCounted) return diceCounted(`${Math.min(count, LIMITS.diceCount)}d${max}`, target)
    const better = own.type === 'against' ? 1 : -1
    const eased = target - better * modify(max - min === PERCENTILE_SPREAD ? PERCENT_A_POINT : 1)
    if (eased !== target) steps.push(step('So it needs', eased))
    scope.values.set(slotOf('target'), eased)
    const degrees = formulas.degrees.flatMap((degree) => {
      const { value } = evaluateAs(degree.formula, scope, asNumber)
      return value === null || degree.label.trim() === '' ? [] : { ...degree, target: value }
    })
    return diceAgainst(dice, eased, degrees, better)
  }

  if (own.among.length > 0) {
    const among = candidates(own.among, compiled, figures)
    if (among.length === 0)
      throw waitingFor(own.among.flatMap((key) => figures.derived.get(key)?.blanks ?? key))
    const { name, value } = yield* chooseOne(label, among, ({ hint }) => ({ hint }))
    scope.values.set(slotOf('chosen'), value)
    steps.unshift(step(name, value))
    label = `${label}: ${name}`
  }
  const dice = yield* judged(needed(formulas.dice, asDice))
  yield* roll({ ...dice, label, steps: [...steps, ...(dice.steps ?? [])] })
}

/** The roll that the Table would ask for, given the first choice and the middling target; or why there is none. */
export const sampleRoll = (
  definition: SystemDefinition,
  side: Side,
  key: string,
  sheet: Sheet,
): Outcome<RollPrompt> =>
  tried(() => {
    const compiled = compiledOf(definition)[side]
    const own = definition[side].rolls.find((each) => each.key === key)
    if (!own) throw new InputError('There is no such roll.')
    const rolling = makeRoll(
      compiled,
      compileRoll(compiled, own),
      sheet,
      (label) => new InputError(`It needs a value for ${label}.`),
    )
    for (let { value: prompt } = rolling.next(); prompt;) {
      if (prompt.kind === 'roll') return prompt
      prompt = rolling.next('initial' in prompt ? prompt.initial : (prompt.options[0]?.value ?? '')).value
    }
    return null
  })
