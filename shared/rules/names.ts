import { mapValues } from 'es-toolkit'
import { z } from 'zod'
import type { Json, JsonFields, Sheet } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { isObject } from '@shared/base/values'
import type { Catalogue } from './catalogue'
import type { Rules } from './rules'

/** A stored value as it is shown: the present name of the homebrew that it is the id of, or else itself. */
export const nameOf = (stored: string, { homebrew }: Pick<Rules, 'homebrew'>): string =>
  homebrew.get(stored)?.name ?? stored

/** The other way, for a field that takes any word: the id of the homebrew that was named, or else the word. */
export function storedName(typed: string, catalogues: Catalogue[], rules: Rules): string {
  const entries = catalogues.flatMap((catalogue) => catalogue.named(rules, typed) ?? [])
  return entries.find(({ homebrew }) => homebrew)?.id ?? typed
}

/** In a system's state: the name of a catalogue's entry or, for homebrew, its id. Show it with `nameOf`. */
export const entryName = z.string()

export const entryNameOf = (id: string | null, name: string, { homebrew }: Rules): string =>
  id && homebrew.has(id) ? id : name

/** A state with each `entryName` that its schema declares replaced. */
export function mapEntryNames(
  schema: z.core.$ZodType | undefined,
  state: Json,
  replace: (stored: string) => string,
): Json {
  if (schema === entryName && typeof state === 'string') return replace(state)
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodNullable)
    return mapEntryNames(schema.unwrap(), state, replace)
  if (schema instanceof z.ZodArray && Array.isArray(state))
    return state.map((item) => mapEntryNames(schema.element, item, replace))
  if (schema instanceof z.ZodObject && isObject(state))
    return mapValues(state, (value, key) => mapEntryNames(schema.shape[key], value, replace))
  return state
}

const refreshed = byIdentity((homebrew: Rules['homebrew']) => {
  function renamed(item: Json): Json {
    const entry = isObject(item) && typeof item.entryId === 'string' && homebrew.get(item.entryId)
    return entry ? { ...(item as JsonFields), name: entry.name } : item
  }
  return byIdentity((fields: JsonFields) =>
    mapValues(fields, (value) => (Array.isArray(value) ? value.map(renamed) : value)),
  )
})

/** A pick keeps the name that its entry had when it was picked. These fields have the present ones. */
export const withCurrentNames = (fields: JsonFields, { homebrew }: Pick<Rules, 'homebrew'>): JsonFields =>
  homebrew.size === 0 ? fields : refreshed(homebrew)(fields)

const sheets = byIdentity((homebrew: Rules['homebrew']) =>
  byIdentity((sheet: Sheet): Sheet => ({ ...sheet, fields: withCurrentNames(sheet.fields, { homebrew }) })),
)

export const currentSheet = (sheet: Sheet, { homebrew }: Pick<Rules, 'homebrew'>): Sheet =>
  homebrew.size === 0 ? sheet : sheets(homebrew)(sheet)
