import { z } from 'zod'
import { fold } from '@shared/text'
import type { Catalogue, Entry } from './catalogue'
import type { Rules } from './rules'
import type { StatEntry } from './statblock'

/** A power, spell or skill that someone has. The name stands in when there is no catalogue entry. */
export const pickSchema = z.object({
  entryId: z.string().nullable().default(null),
  name: z.string().min(1),
  /** What it applies to, or the GM's own wording. */
  detail: z.string().default(''),
  amount: z.number().nullable().default(null),
})
export type CataloguePick = z.infer<typeof pickSchema>

export const picks = z.array(pickSchema).default([])

/** A pick that belongs to no catalogue. */
export const freePick = (name: string, detail = ''): CataloguePick => ({
  entryId: null,
  name,
  detail,
  amount: null,
})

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
    ...freePick(name, detail),
    entryId: catalogue.find(rules, name)?.id ?? null,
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

/** Picks of built-in entries, whose ids are their names in lower case. */
export const picksNamed = (...names: string[]): CataloguePick[] =>
  names.map((name) => pickOf({ id: fold(name), name }))
