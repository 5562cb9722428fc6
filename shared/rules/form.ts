export interface Choice {
  value: string
  label: string
}

/** One input, described as data, so that one editor and one importer serve every rule system. */
export type Field = {
  key: string
  label: string
  hint?: string
  group?: string
  /** In homebrew or a house table: left out of the player edition. */
  secret?: boolean
  /** The id of the catalogue whose entries it holds, beside any words of the GM's own. */
  catalogue?: string
} &
  /** `notBelow` is the key of another number, which is the start of the range that this one ends. */
  (
    | { type: 'number'; min?: number; max?: number; unit?: string; notBelow?: string }
    | { type: 'text' | 'paragraph' | 'dice' | 'flag' }
    | { type: 'choice' | 'choices'; options: Choice[] }
    /** A list of picks. `amount` labels each pick's number. */
    | { type: 'picks'; amount?: string }
  )

export const choicesOf = (values: readonly string[]): Choice[] =>
  values.map((value) => ({ value, label: value }))
