import type { TextLayout } from './text-layout'

/** How far a pasted label's value runs: one figure, one dice expression, to the next label, or to the line's end. */
export type LabelReach = 'number' | 'dice' | 'hitDice' | 'text' | 'line'

/** A column's key, and the ways in which books print its label. */
export type PastedLabel = [key: string, reach: LabelReach, ...spellings: string[]]

/** How a system's statblocks look in pasted text. */
interface PastedRules {
  labels: PastedLabel[]
  /** Whether a statblock is surely this system's. `has` tells whether it has any of the labels with these keys. */
  recognises(has: (...keys: string[]) => boolean, subtitle: string): boolean
  /** Matches what only another game prints, though it has this one's key stat. */
  otherGames?: RegExp
  /** Whether a statblock that no system recognises has this one's labels in a way that only another game does. */
  isForeign?(has: (...keys: string[]) => boolean): boolean
  /** The key of a stat that most other games give too, and so marks their statblocks. */
  borrowed?: string
  /** Matches a line that gives a spirit's strength, and so is a subtitle and not its name. */
  subtitle?: RegExp
  /** This system's own keys for labels that another system lists. */
  keys?: Record<string, string>
}

/** The importer's own ways to tidy what a file says. */
export interface TextTools {
  cleanLine(text: string): string
  htmlToText(html: string): string
}

/** A being as another program's file gives it. */
export interface Creature {
  name: string
  isSpirit: boolean
  /** A spirit's values, by column key. */
  values: Record<string, unknown>
  /** Stats and skills, under the file's own labels. */
  stats: [label: string, value: string][]
  skills: [label: string, value: string][]
  /** `unused` are the stats and skills that its sheet has no field for. */
  notes(unused: string[]): string
  /** The file's entries for the spirits that it holds bound. */
  bound: unknown[]
}

/** The JSON in which another program lists a system's creatures. */
export interface CreatureFormat {
  name: string
  recognises(json: unknown): boolean
  entries(json: unknown): unknown[]
  read(entry: unknown, isBound: boolean, text: TextTools): Creature
}

/** The actors of one of Foundry VTT's game systems. */
interface FoundryActors {
  /** The game system's name, and one such actor: "an Old-School Essentials monster". */
  game: string
  noun: string
  /** A spirit's values by column key; undefined if the actor is of another kind. */
  read(actor: unknown, text: TextTools): Record<string, unknown> | undefined
  /** HTML with the game's own inline marks put into words. */
  spellOutMarks?: (html: string) => string
}

/** How a system's spirits are recognised in files and pasted text. */
export interface ImportRules {
  /**
   * The field that every one of its spirits has. A row that names no system belongs to the one whose key stat
   * it has, the highest `precedence` first. Where systems share a key stat, the GM chooses among them.
   */
  keyStat: { key: string; precedence: number }
  /** What statblocks exported by an earlier release call the system. */
  formerName?: string
  /** What else GMs call it. An edition is its bare number, which stands for `5e` and `5th edition` too. */
  otherNames?: string[]
  /** By the label that books print for a mortal, the figure meant, where another has that label for its key. */
  mortalFigures?: Record<string, { key: string; label: string }>
  pasted?: PastedRules
  /** In place of `pasted`, for statblocks with no key stat. A definition has one made from its fields. */
  layout?: TextLayout
  creatureFormats?: CreatureFormat[]
  foundryActors?: FoundryActors
}
