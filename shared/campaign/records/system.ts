import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { defineTable, field, idOf } from '../descriptor'
import { publicName } from './described'
import { flag, line, name, text } from './fields'

/** What sheets and stored formulas know a part by. It never changes, so its label is free to. */
const key = line
  .regex(/^[A-Za-z]\w*$/, 'must be a letter and then letters or digits')
  .refine((word) => !(word in Object.prototype), 'is a reserved word')
const words = line.default('')
const limit = z.number().nullable().default(null)

/** Any text may be stored: `problemsOf` says what is wrong with it. It names fields and tables by key. */
const formula = text

type ListOf<Item extends z.ZodType> = z.ZodDefault<z.ZodArray<Item>>

const listOf = <Item extends z.ZodType>(item: Item, most: number = LIMITS.systemParts): ListOf<Item> =>
  z.array(item).max(most, `has more than ${most} entries`).default([])

const keyedList = <Item extends z.ZodType<{ key: string }>>(item: Item): ListOf<Item> =>
  listOf(item).refine(
    (items) => new Set(items.map((each) => each.key)).size === items.length,
    'has two entries with one key',
  )

export const FIELD_TYPES = ['number', 'dice', 'text', 'paragraph', 'choice', 'list', 'figure'] as const

/** Where a statblock shows a field, if not in a section. An `unlisted` one may still stand `beside` another. */
export const FIELD_PLACES = ['row', 'lines', 'subtitle', 'unlisted'] as const

/** Sheets store a choice's `key`. Formulas read its `value`, or its label while it has none. */
const option = z.object({
  key: name,
  label: words,
  value: words,
  /** Earlier labels that a table or formula still gives, and that it therefore still answers to. */
  formerly: z.array(line).optional(),
})

/** Something typed on a sheet or, for a `figure`, worked out. It keeps every type's settings, should its type change back. */
export const fieldDefinition = z.object({
  key,
  label: words,
  type: z.enum(FIELD_TYPES).default('number'),
  /** One of FIELD_PLACES, or a section's key. */
  place: line.default('lines'),
  /** The keys of fields shown in brackets after it: "45 (10d8)". */
  beside: listOf(key),
  /** Unless this is blank, the statblock shows it only while this holds. */
  shownIf: formula,
  hint: words,
  /** The heading that it comes under in the form. */
  group: words,
  /** Other labels that books and spreadsheets give it. */
  spellings: listOf(line),
  /** Written straight after a number: "%" or " XP". */
  unit: words,
  /** A number is shown with its plus. */
  signed: flag,
  min: limit,
  max: limit,
  options: keyedList(option),
  /** What a list calls the number that each item has, if they have one. */
  amount: words,
  /** Among the lines, each of a list's items is a line of its own. */
  spread: flag,
  /** A list's items are what it can do: they go on its card, and through conversions. */
  abilities: flag,
  /** A figure's. */
  formula,
  /**
   * What the generator gives it: formulas, which may read `strength`. `from` alone is the value, and dice
   * are rolled for a number. For a list they count the powers to draw. A choice with neither is drawn by lot.
   */
  from: formula,
  to: formula,
  /** Out of use. Sheets keep its values, for when it is restored. */
  removed: flag,
})
export type FieldDefinition = z.infer<typeof fieldDefinition>

/** A secret section's fields, and every figure worked out from them, are kept from players. */
const sectionDefinition = z.object({ key, label: words, secret: flag })
export type SectionDefinition = z.infer<typeof sectionDefinition>

/** Points that are spent and lost at the Table. `formula` gives the most. */
const poolDefinition = z.object({ key, label: words, formula, refillsAtDawn: flag })
export type PoolDefinition = z.infer<typeof poolDefinition>

export const ROLL_TYPES = ['against', 'under', 'successes', 'total'] as const

export const rollDefinition = z.object({
  key,
  label: words,
  type: z.enum(ROLL_TYPES).default('against'),
  /** `1d20 + wis`, or `dice(might, 10)`. */
  dice: formula,
  /** What the total must reach or not pass, or each die must reach. While it is blank, the GM is asked. */
  target: formula,
  /** The GM picks one of these fields, or an item of one that is a list. Formulas read it as `chosen`. */
  among: listOf(key),
  /** Other results. Each formula is another target, and may read `target`. One that `fails` is met at it or worse. */
  degrees: listOf(z.object({ label: words, formula, fails: flag })),
})
export type RollDefinition = z.infer<typeof rollDefinition>

const sheetDefinition = z
  .object({
    /** In the order of the form and the statblock. A spirit's list of `powers` takes what conversions bring. */
    fields: keyedList(fieldDefinition),
    sections: keyedList(sectionDefinition),
    pools: keyedList(poolDefinition),
    rolls: keyedList(rollDefinition),
  })
  .prefault({})
export type SheetDefinition = z.infer<typeof sheetDefinition>

/** Read as `key(x)`. A word finds its own row, and a number the row with the highest `when` that it reaches. */
export const lookupDefinition = z.object({
  key,
  label: words,
  rows: listOf(z.object({ when: words, value: words }), LIMITS.lookupRows),
})
export type LookupDefinition = z.infer<typeof lookupDefinition>

const entry = z.object({ key, label: words, description: text })

/** A rule system as data. Its id keys the sheets of spirits and mortals. */
export const systemTable = defineTable({
  noun: 'rule system',
  fields: {
    id: idOf('systems'),
    name: publicName,
    summary: text,
    credit: field(text, { players: true }),
    spirit: field(sheetDefinition, { players: true }),
    mortal: field(sheetDefinition, { players: true }),
    tables: field(keyedList(lookupDefinition), { players: true }),
    /** The kinds of spirit and the powers that the generator draws on. */
    kinds: field(keyedList(entry), { players: true }),
    powers: field(keyedList(entry), { players: true }),
    strength: field(
      z
        .object({
          label: line.default('Strength'),
          /** A spirit's tier, from 0 up. While it is blank, the tier follows from `hitDice`. */
          tier: formula,
          /** The Hit Dice that make its Veil Checks. While it is blank, they follow from its tier. */
          hitDice: formula,
          /** What the generator offers, weakest first; by default 0 to 5. A conversion takes the nearest in tier. */
          levels: listOf(z.object({ value: z.number(), label: words })),
        })
        .prefault({}),
      { players: true },
    ),
  },
})
export type SystemDefinition = z.infer<typeof systemTable.schema>
/** A definition as it is written, with defaults left out. */
export type WrittenSystem = z.input<typeof systemTable.schema>
