import { camelCase, union } from 'es-toolkit'
import { fieldDefinition, type FieldDefinition, type SystemDefinition } from '@shared/campaign'
import { withoutSecrets } from '@shared/base/secrets'
import { fold } from '@shared/base/text'
import { withChoiceNameFollowed } from './choice-name'
import { tokensIn } from './formula/names'
import type { Side } from './formula/text'
import { comparable, isSame } from './formula/values'
import { formulasIn, withFormulasBound } from './formulas'
import { labelTaken } from './problems'
import { labelOf, optionNamed } from './stored-values'
import { defineSystem } from './system'

/** The least that works: a spirit has a level, which is its tier. */
export const blankSystem = (id: string, name: string): SystemDefinition =>
  defineSystem({
    id,
    name,
    spirit: { fields: [{ key: 'level', label: 'Level', place: 'row', min: 0, from: 'strength' }] },
    strength: { label: 'Level', tier: 'level' },
  })

export const copyOfSystem = (definition: SystemDefinition, id: string, name: string): SystemDefinition => ({
  ...definition,
  id,
  name,
})

/** Files have these beside a sheet's fields, and a statblock has the last four beside its sections. */
const KEPT_KEYS = [
  'id',
  'name',
  'kind',
  'system',
  'tags',
  'notes',
  'secrets',
  'row',
  'lines',
  'subtitle',
  'unlisted',
]

/** A key for a new part, made from its label. Keys reach players, so no secret part is in it. */
export function newKey(label: string, taken: Iterable<string>): string {
  const words = fold(withoutSecrets(label)).replace(/^[^a-z]+|[^a-z\d]+/g, ' ')
  const stem = camelCase(words).slice(0, 40) || 'field'
  const used = new Set([...KEPT_KEYS, ...taken].map((key) => key.toLowerCase()))
  let key = stem
  for (let count = 2; used.has(key.toLowerCase()) || key in Object.prototype; count++) key = `${stem}${count}`
  return key
}

const withFields = (
  definition: SystemDefinition,
  side: Side,
  fields: FieldDefinition[],
): SystemDefinition => ({
  ...definition,
  [side]: { ...definition[side], fields },
})

/** Why a field cannot have this label, if it cannot: formulas tell fields apart by their labels. */
export function labelProblem(fields: FieldDefinition[], label: string, ownKey?: string): string | undefined {
  const other = fields.find(
    (each) => !each.removed && each.key !== ownKey && fold(each.label) === fold(label),
  )
  return other && labelTaken(other.label)
}

type FieldChanges = Partial<Omit<FieldDefinition, 'key'>>

/** Adds a field at the end. Its key is no other's, even a removed one's, so it inherits no values. */
export function addField(definition: SystemDefinition, side: Side, written: FieldChanges): SystemDefinition {
  const bound = withFormulasBound(definition)
  const { fields } = bound[side]
  const taken = [...fields.map(({ key }) => key), ...(written.type === 'list' ? [] : ['powers'])]
  const field = fieldDefinition.parse({ ...written, key: newKey(written.label ?? '', taken) })
  return withFields(bound, side, [...fields, field])
}

/** Renames a field, or changes anything else about it. No sheet is touched: each is read as the field now stands. */
export function changeField(
  definition: SystemDefinition,
  side: Side,
  key: string,
  changes: FieldChanges,
): SystemDefinition {
  const bound = 'label' in changes || 'removed' in changes ? withFormulasBound(definition) : definition
  const fields = bound[side].fields.map((field) => (field.key === key ? { ...field, ...changes } : field))
  return withFields(bound, side, fields)
}

export const removeField = (definition: SystemDefinition, side: Side, key: string): SystemDefinition =>
  changeField(definition, side, key, { removed: true })

export const restoreField = (definition: SystemDefinition, side: Side, key: string): SystemDefinition =>
  changeField(definition, side, key, { removed: false })

/** Whether a formula has this word in quotes, or a table has it in a cell. */
function isMentioned(definition: SystemDefinition, word: string): boolean {
  const quotes = formulasIn(definition)
    .flatMap(tokensIn)
    .flatMap((token) => (token.kind === 'text' ? token.word : []))
  const cells = definition.tables.flatMap(({ rows }) => rows.flatMap(({ when, value }) => [when, value]))
  return (
    typeof comparable(word) === 'string' && [...quotes, ...cells].some((each) => fold(each) === fold(word))
  )
}

/**
 * Formulas come to the same as before. Where they know a choice by its label, that becomes its value; if it
 * has a value already, they take the new label, and it answers to the old one wherever that must stay.
 */
export function renameChoice(
  definition: SystemDefinition,
  side: Side,
  key: string,
  choice: string,
  label: string,
): SystemDefinition {
  const { fields } = definition[side]
  const field = fields.find((each) => each.key === key)
  const old = field?.options.find((each) => each.key === choice)
  if (!field || !old) return definition
  const [from, to] = [labelOf(old), labelOf({ ...old, label })]
  const withChoice = (within: SystemDefinition, changes: Partial<typeof old>): SystemDefinition =>
    changeField(within, side, key, {
      options: field.options.map((each) => (each === old ? { ...old, label, ...changes } : each)),
    })

  const isShared = fields.some((other) => other !== field && optionNamed(other, from))
  if (!old.value)
    return withChoice(definition, { value: isShared || isMentioned(definition, from) ? from : '' })
  if (!isMentioned(definition, from) || field.options.some(({ value }) => isSame(value, from)))
    return withChoice(definition, {})
  const followed = withChoiceNameFollowed(definition, { side, key, from, to })
  return withChoice(
    followed,
    isMentioned(followed, from) ? { formerly: union(old.formerly ?? [], [from]) } : {},
  )
}
