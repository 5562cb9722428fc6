import { clamp } from 'es-toolkit'
import type { FieldDefinition, Json, JsonFields } from '@shared/campaign'
import { oneOf, someOf, type Random } from '@shared/base/dice'
import { pickOf, type Entry } from '@shared/rules'
import type { CompiledField, CompiledSheet } from './compiled'
import { evaluate, evaluateAs, slotOf, type Formula } from './formula/compile'
import { rolled, type Scope } from './formula/functions'
import { isSame, type Operand } from './formula/values'
import { labelOf, optionNamed, putInScope, valueIn } from './stored-values'

function numberBetween({ from, to }: CompiledField, scope: Scope): number | null {
  const end = (formula: Formula): number | null =>
    evaluateAs(formula, scope, (dice) => rolled(dice, scope)).value
  const [one, other] = [end(from), end(to)]
  if (one === null || other === null) return one ?? other
  const [low, high] = [Math.round(Math.min(one, other)), Math.round(Math.max(one, other))]
  return scope.random?.int(low, high) ?? Math.round((low + high) / 2)
}

function choiceOf(each: CompiledField, scope: Scope): string | null {
  const { field, from, to } = each
  const { options } = field
  if (from.isBlank) return scope.random && options.length > 0 ? oneOf(scope.random, options).key : null
  const wanted = to.isBlank ? evaluate(from, scope).value : numberBetween(each, scope)
  const isWanted = (words: string): boolean => wanted !== null && isSame(words, wanted)
  const found =
    options.find((one) => isWanted(one.value || labelOf(one))) ??
    optionNamed(field, wanted) ??
    options.find(({ key }) => isWanted(key))
  return found?.key ?? null
}

const within = (value: number, { min, max }: FieldDefinition): number =>
  clamp(value, min ?? -Infinity, max ?? Infinity)

function generated(each: CompiledField, scope: Scope, powers: Entry[]): Json {
  const { field } = each
  if (field.type === 'choice') return choiceOf(each, scope)
  if (field.type !== 'number' && field.type !== 'list') return evaluate(each.from, scope).value
  const number = numberBetween(each, scope)
  if (field.type === 'number') return number === null ? null : within(number, field)
  return scope.random
    ? someOf(scope.random, powers, Math.floor(number ?? 0)).map((entry) => pickOf(entry))
    : []
}

interface Request {
  strength: number
  locked?: JsonFields
  powers?: Entry[]
  /** Without it, the sheet is the typical one: the middle of each range, and nothing drawn by lot. */
  random?: Random
}

export function generateFields(
  compiled: CompiledSheet,
  { strength, locked = {}, powers = [], random }: Request,
): JsonFields {
  const scope: Scope = { values: new Map<string, Operand>([[slotOf('strength'), strength]]), random }
  const fields = { ...locked }
  for (const each of compiled.generated) {
    const { field } = each
    if (field.type === 'figure') {
      scope.values.set(field.key, evaluate(each.formula, { values: scope.values }).value)
      continue
    }
    if (!(field.key in locked))
      fields[field.key] = valueIn({ [field.key]: generated(each, scope, powers) }, field)
    putInScope(scope, field, valueIn(fields, field))
  }
  return fields
}
