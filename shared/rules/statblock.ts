import type { JsonFields } from '@shared/campaign'
import { formatNumber } from '@shared/base/text'
import type { Derived } from './derived'

export interface StatRow {
  label: string
  /** Ready to print: "75%", "1,400 m", or "—" when blank. */
  value: string
  /** Present when the value has a working to open. */
  derived?: Derived
  /** Players are not told it, so a format that has secret blocks puts it in one. */
  secret?: boolean
}

export interface StatEntry {
  name: string
  text: string
  /** What the GM wrote, with its links and secret parts, where `text` is the plain form of that. */
  markdown?: string
  /** The spirit's field that `markdown` comes from, if it is one of these. */
  field?: 'notes' | 'secrets'
  /** What the embeds in `markdown` show, by their links. */
  embedded?: Record<string, EmbeddedPage>
  /** The id of a topic in the rules reference, or `catalogueId/entryId`. */
  reference?: string
}

export interface StatSection {
  title: string
  entries: StatEntry[]
  /** Left out of the player edition. */
  secret?: boolean
  /** Its entries are what a spirit can do, and go on its card at the Table. */
  abilities?: boolean
  /** It tells of the being and holds none of its rules, so a book sets it first. */
  descriptive?: boolean
}

/** The part of a statblock that a rule system supplies. */
export interface StatblockBody {
  /** "Animal nature spirit, Intensity 2". */
  subtitle: string
  /** Short figures that are set side by side: INT, POW, CHA. */
  characteristics: StatRow[]
  rows: StatRow[]
  sections: StatSection[]
}

/** A statblock as its game's books set it. A section with no title follows a rule. */
export interface NativeLayout extends StatblockBody {
  /** How many of the rows come before the characteristics. */
  rowsAbove: number
  /** The same, under the keys of Fantasy Statblocks' basic layout. */
  creature: JsonFields
}

/** A statblock that belongs to no rule system. The view and every page format read only this. */
export interface Statblock extends StatblockBody {
  title: string
  /** The rule system's name, or null for a spirit with no sheet. */
  system: string | null
}

export const plainRow = (label: string, value: number | string | null, unit = ''): StatRow => ({
  label,
  value:
    value === null || value === ''
      ? '—'
      : `${typeof value === 'number' ? formatNumber(value) : value}${unit}`,
})

export const derivedRow = (derived: Derived): StatRow => ({
  ...plainRow(derived.label, derived.value, derived.unit),
  derived,
})

/** Statblock rows for the derived values with these keys, in this order. */
export const derivedRows = (derived: Derived[], ...keys: string[]): StatRow[] =>
  keys.flatMap((key) => derived.filter((value) => value.key === key).map(derivedRow))

/** A row for something optional: none at all when it is blank. */
export const filledRow = (label: string, value: number | string | null, unit = ''): StatRow[] =>
  value === null || value === '' ? [] : [plainRow(label, value, unit)]

/** Entries for the traits that apply, each linked to its topic in the rules reference. */
export const traitEntries = (
  ...traits: [applies: unknown, name: string, text: string, reference: string][]
): StatEntry[] =>
  traits.flatMap(([applies, name, text, reference]) => (applies ? [{ name, text, reference }] : []))

/** What an embed leads to. */
export interface EmbeddedPage {
  /** The shortest link to its record, by which it is known. */
  link: string
  /** The part that is asked for, with its `#`. */
  heading: string
  /** The link to show over it, for a reader that knows no record's name. */
  caption?: string
  text: string
  /** A whole spirit's statblock, as lines. The window has its own way to draw one. */
  statblock?: string[]
}
