import { z } from 'zod'
import { fold } from '@shared/base/text'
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

export const pickOf = ({ id, name }: { id: string | null; name: string }, detail = ''): CataloguePick => ({
  entryId: id,
  name,
  detail,
  amount: null,
})

/** A pick that belongs to no catalogue. */
export const freePick = (name: string, detail = ''): CataloguePick => pickOf({ id: null, name }, detail)

/** The entry behind a pick. One with no id may still bear a built-in name. */
export const pickedEntry = <Fields>(
  catalogue: Catalogue<Fields>,
  pick: CataloguePick,
  rules: Rules,
): Entry<Fields> | undefined => catalogue.find(rules, pick.entryId ?? pick.name)

export const pickName = ({ entryId, name }: CataloguePick, { homebrew }: Rules): string =>
  (entryId && homebrew.get(entryId)?.name) || name

/** What the GM means by `Name` or `Name (detail)`, where that names an entry. */
export function typedPick<Fields>(
  catalogue: Catalogue<Fields>,
  typed: string,
  rules: Rules,
): CataloguePick | undefined {
  const whole = catalogue.named(rules, typed)
  if (whole || !typed.endsWith(')')) return whole && pickOf(whole)
  // A name may have a bracket of its own, as a variant's does.
  const first = typed.indexOf('(')
  for (const open of [typed.indexOf('(', first + 1), first]) {
    const entry = open > 0 && catalogue.named(rules, typed.slice(0, open))
    if (entry) return pickOf(entry, typed.slice(open + 1, -1).trim())
  }
  return undefined
}

/** A book's trait may share a built-in power's name. Its sentences are the whole of it, and not what it applies to. */
export const isWrittenOut = ({ entryId, detail }: CataloguePick): boolean =>
  entryId === null && /^(?:\S+\s+){3}.*[.!?]|^(?:\S+\s+){11}/s.test(detail)

/** Picks as statblock entries, linked to the reference. `describe` works out whatever scales. */
export function pickEntries<Fields>(
  catalogue: Catalogue<Fields>,
  picks: CataloguePick[],
  rules: Rules,
  describe: (entry: Entry<Fields>, pick: CataloguePick) => string = (entry) => entry.description,
): StatEntry[] {
  return picks.map((pick) => {
    const entry = pickedEntry(catalogue, pick, rules)
    if (!entry || isWrittenOut(pick)) return { name: pickName(pick, rules), text: pick.detail }
    return {
      name: pick.detail ? `${entry.name} (${pick.detail})` : entry.name,
      text: describe(entry, pick),
      reference: `${catalogue.id}/${entry.id}`,
    }
  })
}

/** An item of a list of abilities. One in the GM's own words is printed in them, even if a power has its name. */
export const abilityEntries = <Fields>(
  powers: Catalogue<Fields>,
  item: CataloguePick,
  rules: Rules,
): StatEntry[] =>
  item.entryId === null && item.detail
    ? [{ name: item.name, text: item.detail }]
    : pickEntries(powers, [item], rules)

/** Picks of built-in entries, whose ids are their names in lower case. */
export const picksNamed = (...names: string[]): CataloguePick[] =>
  names.map((name) => pickOf({ id: fold(name), name }))
