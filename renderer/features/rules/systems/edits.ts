import { union } from 'es-toolkit'
import {
  newId,
  type Draft,
  type FieldDefinition,
  type LookupDefinition,
  type SystemDefinition,
} from '@shared/campaign'
import {
  addField,
  blankSystem,
  copyOfSystem,
  newKey,
  storedFormula,
  type Side,
} from '@shared/systems/defined'
import { fittedName } from '@shared/base/secrets/cuts'
import { LIMITS } from '@shared/base/limits'
import { fold } from '@shared/base/text'

/** A new number is generated at once, so that the preview has something to show. */
const FIRST_RANGE = { from: 'strength + 1', to: 'strength + 3' }
const NO_RANGE = { from: '', to: '' }

/** Adds a system, blank or copied, under a name that no other has, and turns it on. */
export function startSystem(draft: Draft, original?: SystemDefinition): SystemDefinition {
  const stem = original ? fittedName(original.name, ' (copy)', LIMITS.nameLength - 10) : 'New system'
  const taken = new Set([...draft.campaign.systems.values()].map(({ name }) => fold(name)))
  let name = stem
  for (let count = 2; taken.has(fold(name)); count++) name = `${stem} ${count}`

  const powers = { label: 'Powers', type: 'list', abilities: true, from: '1', to: '2' } as const
  const system = draft.put(
    'systems',
    original ? copyOfSystem(original, newId(), name) : addField(blankSystem(newId(), name), 'spirit', powers),
  )
  draft.updateSettings({ systems: union(draft.campaign.settings.systems, [system.id]) })
  return system
}

/** A label, and a key that none of these parts has. */
export const named = (label: string, parts: { key: string }[]): { key: string; label: string } => ({
  label,
  key: newKey(
    label,
    parts.map(({ key }) => key),
  ),
})

/** Splits "Guard = 10 + Might" at its first equals sign. */
export function splitAtEquals(typed: string): [label: string, formula: string] {
  const [label = '', ...formula] = typed.split('=')
  return [label.trim(), formula.join('=').trim()]
}

/** A look-up's rows from lines such as "5 = 1d6", or from two columns of spreadsheet cells. */
export const rowsFrom = (text: string): LookupDefinition['rows'] =>
  text
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map((line) => {
      const [when = '', value = ''] = line.includes('\t') ? line.split('\t') : splitAtEquals(line)
      return { when: when.trim(), value: value.trim() }
    })

/** Adds the field that a line asks for: a figure if it has a formula, else what its place most often holds. */
export function withTypedField(
  definition: SystemDefinition,
  side: Side,
  place: string,
  typed: string,
): SystemDefinition {
  const [label, formula] = splitAtEquals(typed)
  const usual: Partial<FieldDefinition> = ['row', 'lines', 'unlisted'].includes(place)
    ? FIRST_RANGE
    : { type: 'text' }
  const figure = { type: 'figure', formula: storedFormula(definition, side, formula) } as const
  return addField(definition, side, { label, place, ...(formula ? figure : usual) })
}

/** The range that a number was given unasked makes no sense for another type. */
export function retyped(field: FieldDefinition, type: FieldDefinition['type']): Partial<FieldDefinition> {
  const has = (range: typeof NO_RANGE): boolean => field.from === range.from && field.to === range.to
  if (type === 'number') return { type, ...(has(NO_RANGE) && FIRST_RANGE) }
  return { type, ...(has(FIRST_RANGE) && NO_RANGE) }
}

/** A list with some of its parts changed or reordered among themselves. The others keep their places. */
export function withPartsReplaced<Part extends { key: string }>(all: Part[], changed: Part[]): Part[] {
  const keys = new Set(changed.map(({ key }) => key))
  const waiting = [...changed]
  return all.map((part) => (keys.has(part.key) && waiting.shift()) || part)
}
