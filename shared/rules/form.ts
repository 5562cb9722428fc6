import { z } from 'zod'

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
} & (
  | { type: 'number'; min?: number; max?: number; unit?: string }
  | { type: 'text' | 'paragraph' | 'dice' | 'flag' }
  | { type: 'choice' | 'choices'; options: Choice[] }
  /** A list of picks, from a catalogue (by its id) or typed freely. `amount` labels each pick's number. */
  | { type: 'picks'; catalogue?: string; amount?: string }
)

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

export const choicesOf = (values: readonly string[]): Choice[] =>
  values.map((value) => ({ value, label: value }))
