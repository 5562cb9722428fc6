import type { FieldDefinition, Sheet } from '@shared/campaign'
import { step, type Step } from '@shared/base/explained'
import { formatNumber } from '@shared/base/text'
import { withOverride, type Derived } from '@shared/rules'
import type { CompiledField, CompiledSheet } from './compiled'
import { evaluate, type Formula } from './formula/compile'
import type { Scope } from './formula/functions'
import { typeOfValue } from './formula/lookup'
import type { Operand } from './formula/values'
import { labelOf, operandOf, putInScope, valueIn } from './stored-values'

/** One sheet, worked out. */
export interface Figures {
  scope: Scope
  derived: Map<string, Derived>
  /** Why each figure that went wrong did. */
  problems: Map<FieldDefinition, string>
}

function stepValue(operand: Operand | undefined): Step['value'] {
  if (Array.isArray(operand)) return operand.length
  return typeof operand === 'number' && !Number.isInteger(operand)
    ? formatNumber(operand)
    : (operand ?? 'not set')
}

/** The values that a formula reads, as the first steps of its working. */
export const stepsOf = ({ reads }: Formula, { values }: Scope): Step[] =>
  reads.map((field) => step(labelOf(field), stepValue(values.get(field.key))))

/** The keys of the blank fields that a formula waits for. */
export const blanksOf = ({ reads }: Formula, { scope, derived }: Figures): string[] => [
  ...new Set(
    reads.flatMap(({ key }) => (scope.values.get(key) === null ? (derived.get(key)?.blanks ?? key) : [])),
  ),
]

function derive(figure: CompiledField, figures: Figures, overrides: Sheet['overrides']): Derived {
  const { field, formula, working: written } = figure
  const { value, problem } = evaluate(formula, figures.scope)
  if (problem) figures.problems.set(field, problem)
  const result = { ...step(written || 'Its formula', stepValue(value)), why: problem }
  const computed = {
    value,
    steps: [...stepsOf(formula, figures.scope), result],
    blanks: value === null ? blanksOf(formula, figures) : undefined,
  }
  // An override outlives any change to the formula, so it is the one that says what type the figure is.
  const shown = overrides[field.key] ?? value
  const type = shown === null ? figure.type : typeOfValue(shown)
  const options = { type, unit: field.unit, signed: field.min === null || field.min < 0 }
  const derived = withOverride(field.key, labelOf(field), computed, options, overrides)
  derived.turn = figures.derived.size
  figures.scope.values.set(field.key, derived.overridden ? operandOf(field, derived.value) : value)
  return derived
}

export function figuresOf({ inputs, figures: ordered }: CompiledSheet, sheet: Sheet): Figures {
  const figures: Figures = { scope: { values: new Map() }, derived: new Map(), problems: new Map() }
  for (const field of inputs) putInScope(figures.scope, field, valueIn(sheet.fields, field))
  for (const figure of ordered)
    figures.derived.set(figure.field.key, derive(figure, figures, sheet.overrides))
  return figures
}
