import { z } from 'zod'
import { parseOrExplain, type JsonFields, type Sheet } from '@shared/campaign'
import { diceRange, isDice } from '@shared/dice'
import { LIMITS } from '@shared/limits'
import { byIdentity } from '@shared/memo'
import { fold } from '@shared/text'
import type { Catalogue, Entry } from './catalogue'
import type { Derived } from './derived'
import type { CataloguePick, Field } from './form'
import type { Rules } from './rules'
import { derivedRow, plainRow, type StatEntry, type StatRow } from './statblock'

export const blankInt = (min: number, max: number): z.ZodDefault<z.ZodNullable<z.ZodInt>> =>
  z.int().min(min).max(max).nullable().default(null)

export const blankText = z
  .string()
  .max(LIMITS.textLength, `is longer than ${LIMITS.textLength} characters`)
  .nullable()
  .default(null)

export const blankFlag = z
  .boolean()
  .nullish()
  .transform((value) => value ?? false)

/** Parses stored fields once for each object, since records never change. */
export function fieldReader<T>(schema: z.ZodType<T>, subject: string): (fields?: JsonFields) => T {
  const read = byIdentity((fields: JsonFields) => parseOrExplain(schema, fields, () => subject))
  const blank = {}
  return (fields = blank) => read(fields)
}

export const newSheet = (kind: string, fields: JsonFields): Sheet => ({
  kind,
  fields,
  overrides: {},
  convertedFrom: null,
})

/** The name of a sheet's kind, whether it is in the catalogue or free text. */
export const kindName = (kinds: Catalogue, sheet: Sheet, rules: Rules): string =>
  kinds.find(rules, sheet.kind)?.name ?? sheet.kind

export const pickOf = ({ id, name }: { id: string; name: string }, detail = ''): CataloguePick => ({
  entryId: id,
  name,
  detail,
  amount: null,
})

/** The entry behind a pick. A name typed freely finds its entry too. */
export const pickedEntry = <Fields>(
  catalogue: Catalogue<Fields>,
  pick: CataloguePick,
  rules: Rules,
): Entry<Fields> | undefined => catalogue.find(rules, pick.entryId) ?? catalogue.find(rules, pick.name)

/** Picks from another system, pointed at this catalogue's entries of the same name. */
export const repicked = (catalogue: Catalogue, picks: CataloguePick[], rules: Rules): CataloguePick[] =>
  picks.map(({ name, detail }) => ({
    entryId: catalogue.find(rules, name)?.id ?? null,
    name,
    detail,
    amount: null,
  }))

/** Picks as statblock entries, linked to the reference. `describe` works out whatever scales. */
export function pickEntries<Fields>(
  catalogue: Catalogue<Fields>,
  picks: CataloguePick[],
  rules: Rules,
  describe: (entry: Entry<Fields>, pick: CataloguePick) => string = (entry) => entry.description,
): StatEntry[] {
  return picks.map((pick) => {
    const entry = pickedEntry(catalogue, pick, rules)
    if (!entry) return { name: pick.name, text: pick.detail }
    return {
      name: pick.detail ? `${entry.name} (${pick.detail})` : entry.name,
      text: describe(entry, pick),
      reference: `${catalogue.id}/${entry.id}`,
    }
  })
}

/** Statblock rows for the derived values with these keys, in this order. */
export const derivedRows = (derived: Derived[], ...keys: string[]): StatRow[] =>
  keys.flatMap((key) => derived.filter((value) => value.key === key).map(derivedRow))

/** A row for something optional: none at all when it is blank. */
export const filledRow = (label: string, value: number | string | null, unit = ''): StatRow[] =>
  value === null || value === '' ? [] : [plainRow(label, value, unit)]

/** Picks of built-in entries, whose ids are their names in lower case. */
export const picksNamed = (...names: string[]): CataloguePick[] =>
  names.map((name) => pickOf({ id: fold(name), name }))

/** Dice that can only come to a total within bounds, so that whatever is rolled with them is valid. */
export const diceWithin = (min: number, max: number): z.ZodString =>
  z
    .string()
    .refine(
      (dice) => isDice(dice) && diceRange(dice).min >= min && diceRange(dice).max <= max,
      `must be dice, such as 3d6+6, that come to between ${min} and ${max}`,
    )

/** A field that a cleared input leaves null. */
export const orBlank = <T>(schema: z.ZodType<T>): z.ZodDefault<z.ZodType<T | null>> =>
  z.preprocess((value) => (value === '' ? null : value), schema.nullable()).default(null)

/** For a catalogue whose entries are only a name and a description. */
export const noFields = { schema: z.object({}) as z.ZodType<JsonFields, object>, form: (): Field[] => [] }
