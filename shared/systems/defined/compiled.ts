import { FIELD_PLACES, fieldDefinition, type FieldDefinition, type SystemDefinition } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { listed } from '@shared/base/text'
import { BLANK_FORMULA, compile, type Formula } from './formula/compile'
import { widest } from './formula/functions'
import { typeOfValue } from './formula/lookup'
import { Names, tokensIn, type Variable } from './formula/names'
import { shownFormula, vocabularyOf, type Side } from './formula/text'
import { quoted, typedValue, type ValueType } from './formula/values'
import { labelOf } from './stored-values'

export interface CompiledField {
  field: FieldDefinition
  /** A figure's formula, and its text as the GM sees it. */
  formula: Formula
  working: string
  type: ValueType
  shownIf: Formula
  from: Formula
  to: Formula
  /** It is in a secret section, or would give away a field that is. */
  secret: boolean
}

/** The spirit's or the mortal's half of a definition, with its formulas parsed. */
export interface CompiledSheet {
  definition: SystemDefinition
  side: Side
  /** Those in use, in the GM's order. */
  fields: CompiledField[]
  byKey: Map<string, CompiledField>
  inputs: FieldDefinition[]
  /** Each after the figures that it reads. */
  figures: CompiledField[]
  /** Every field, after those that the generator needs for it. */
  generated: CompiledField[]
  compile(text: string, ...variables: Variable[]): Formula
}

/** Conversions need somewhere to put a spirit's powers. */
const POWERS = fieldDefinition.parse({ key: 'powers', label: 'Powers', type: 'list', abilities: true })

/** Orders fields after those that they read, and blanks each formula that is part of a circle. */
function inReadingOrder(
  byKey: Map<string, CompiledField>,
  slotsOf: (each: CompiledField) => ('formula' | 'from' | 'to')[],
  mayBlank: (each: CompiledField) => boolean,
): CompiledField[] {
  const done = new Set<CompiledField>()
  const path: CompiledField[] = []
  const circles = new Map<CompiledField, CompiledField[]>()
  function visit(each: CompiledField | undefined): void {
    if (!each || done.has(each)) return
    if (path.includes(each)) {
      const circle = path.slice(path.indexOf(each))
      for (const member of circle) circles.set(member, circle)
      return
    }
    path.push(each)
    for (const slot of slotsOf(each)) for (const { key } of each[slot].reads) visit(byKey.get(key))
    path.pop()
    done.add(each)
  }
  byKey.forEach(visit)
  for (const [each, circle] of circles) {
    const names = circle.slice(0, 5).map(({ field }) => quoted(labelOf(field)))
    const problem =
      circle.length === 1
        ? 'It is worked out from itself.'
        : `${listed(circle.length > 5 ? [...names, 'others'] : names)} are worked out from each other, in a circle.`
    if (mayBlank(each))
      for (const slot of slotsOf(each)) if (!each[slot].isBlank) each[slot] = { ...each[slot], problem }
  }
  return [...done]
}

function typeOfInput({ type, options }: FieldDefinition): ValueType {
  if (type === 'choice')
    return widest(options.map((each) => typeOfValue(typedValue(each.value || labelOf(each)))))
  return type === 'number' || type === 'dice' ? type : 'text'
}

/**
 * Whatever is worked out from a secret, or shown because of one, would give it away. This goes by the names in a
 * formula, so that it still holds when the formula is broken or the secret has been removed.
 */
function withDependents(secret: FieldDefinition[], all: FieldDefinition[]): Set<FieldDefinition> {
  const names = new Names(all)
  const sourcesOf = ({ type, formula, shownIf }: FieldDefinition): FieldDefinition[] =>
    [type === 'figure' ? formula : '', shownIf]
      .flatMap(tokensIn)
      .flatMap((token) => (token.kind === 'name' && !token.called && names.stored(token.word)) || [])
  const sources = new Map(all.map((field) => [field, sourcesOf(field)]))
  const secrets = new Set(secret)
  for (const field of secrets) for (const [each, read] of sources) if (read.includes(field)) secrets.add(each)
  return secrets
}

const isFigure = ({ field }: CompiledField): boolean => field.type === 'figure'

function compileSheet(definition: SystemDefinition, side: Side): CompiledSheet {
  const { fields: own, sections } = definition[side]
  const vocabulary = vocabularyOf(definition, side)
  const compiled: CompiledSheet['compile'] = (text, ...variables) => compile(text, vocabulary, variables)
  // A field whose section is gone stays secret, since that section may have been.
  const open = new Set([...FIELD_PLACES, ...sections.flatMap(({ key, secret }) => (secret ? [] : key))])
  for (const { key, secret } of sections) if (secret) open.delete(key)
  const secrets = withDependents(
    own.filter(({ place }) => !open.has(place)),
    own,
  )
  const lacksPowers = side === 'spirit' && !own.some(({ key }) => key === POWERS.key)

  const fields = [...own.filter(({ removed }) => !removed), ...(lacksPowers ? [POWERS] : [])].map(
    (field): CompiledField => ({
      field,
      formula: field.type === 'figure' ? compiled(field.formula) : BLANK_FORMULA,
      working: '',
      type: typeOfInput(field),
      shownIf: compiled(field.shownIf),
      from: field.type === 'figure' ? BLANK_FORMULA : compiled(field.from, 'strength'),
      to: field.type === 'figure' ? BLANK_FORMULA : compiled(field.to, 'strength'),
      secret: secrets.has(field),
    }),
  )
  const byKey = new Map(fields.map((each) => [each.field.key, each]))
  const figures = inReadingOrder(byKey, (each) => (isFigure(each) ? ['formula'] : []), isFigure).filter(
    isFigure,
  )
  for (const figure of figures) {
    const { formula, field } = figure
    figure.type = formula.type(({ key }) => byKey.get(key)?.type ?? 'number')
    if (!formula.problem) figure.working = shownFormula(definition, side, field.formula, []).trim()
  }
  return {
    definition,
    side,
    fields,
    byKey,
    figures,
    inputs: fields.filter((each) => !isFigure(each)).map(({ field }) => field),
    generated: inReadingOrder(
      byKey,
      (each) => (isFigure(each) ? ['formula'] : ['from', 'to']),
      (each) => !isFigure(each),
    ),
    compile: compiled,
  }
}

export const compiledOf = byIdentity((definition: SystemDefinition): Record<Side, CompiledSheet> => ({
  spirit: compileSheet(definition, 'spirit'),
  mortal: compileSheet(definition, 'mortal'),
}))
