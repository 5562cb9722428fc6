import type { z } from 'zod'
import type { fieldDefinition, lookupDefinition, WrittenSystem } from '@shared/campaign'

export type WrittenField = z.input<typeof fieldDefinition>
export type WrittenSheet = NonNullable<WrittenSystem['spirit']>
type More = Omit<WrittenField, 'key' | 'label'>

const typed =
  (type: WrittenField['type']) =>
  (key: string, label: string, more?: More): WrittenField => ({ key, label, type, ...more })

export const number = typed('number')
export const dice = typed('dice')
export const text = typed('text')
export const paragraph = typed('paragraph')
export const list = typed('list')

export const figure = (key: string, label: string, formula: string, more?: More): WrittenField =>
  typed('figure')(key, label, { formula, ...more })

export const choice = (key: string, label: string, options: string[], more?: More): WrittenField =>
  typed('choice')(key, label, { options: options.map((each) => ({ key: each, label: each })), ...more })

/** Puts fields under one heading of the form. */
export const group = (heading: string, fields: WrittenField[]): WrittenField[] =>
  fields.map((field) => ({ ...field, group: heading }))

/** Lists of what a being can do, each in a section of its own. */
export function abilityLists(
  labels: Record<string, string>,
  more: Record<string, More> = {},
): { sections: { key: string; label: string }[]; fields: WrittenField[] } {
  const sections = Object.entries(labels).map(([key, label]) => ({ key, label }))
  const fields = sections.map(({ key, label }) =>
    list(key, label, { place: key, abilities: true, ...more[key] }),
  )
  return { sections, fields }
}

export const lookup = (
  key: string,
  label: string,
  rows: [when: number | string, value: number | string][],
): z.input<typeof lookupDefinition> => ({
  key,
  label,
  rows: rows.map(([when, value]) => ({ when: String(when), value: String(value) })),
})

/** Kinds or powers, written by key. */
export const entries = (
  byKey: Record<string, [label: string, description: string]>,
): WrittenSystem['kinds'] =>
  Object.entries(byKey).map(([key, [label, description]]) => ({ key, label, description }))
