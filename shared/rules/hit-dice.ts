import { z } from 'zod'
import { step, type Explained } from '@shared/base/explained'
import { field, type RuleField } from './field-schemas'

export const MAX_HIT_DICE = 9999

const VULGAR_FRACTIONS: Record<string, string> = { '½': '1/2', '¼': '1/4', '¾': '3/4' }
const NOTATION = /^(\d+(?:\.\d+)?|\.\d+)(?:\/([1-9]\d*))?(?:d8)? ?(?:([+-]) ?(\d{1,4}))? ?\**(?: ?hd)?$/

/** Hit Dice as old-school books print them: `3+1`, `1-1`, `1/2`, `4**`. Null for anything else. */
export function parseHitDice(typed: string | null): { dice: number; modifier: number } | null {
  const plain = (typed ?? '')
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[−–]/g, '-')
    .replace(/^[½¼¾]/, (fraction) => VULGAR_FRACTIONS[fraction] ?? fraction)
  const [, count, divisor = 1, sign = '+', modifier = 0] = NOTATION.exec(plain) ?? []
  const dice = Number(count) / Number(divisor)
  return dice <= MAX_HIT_DICE ? { dice, modifier: Number(`${sign}${modifier}`) } : null
}

const typedHitDice = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((typed) => String(typed ?? '').trim() || null)
  .refine(
    (typed) => typed === null || parseHitDice(typed) !== null,
    `must be Hit Dice such as 3, 3+1, 1/2 or 4**, up to ${MAX_HIT_DICE}`,
  )

/** A sheet's field for Hit Dice, kept as it was typed. */
export const hitDiceField = (hint: string): RuleField<typeof typedHitDice> =>
  field.text('HD', {
    schema: typedHitDice,
    hint,
    cell: 'hitDice',
    standardColumn: { position: 5, aliases: ['hit dice'] },
  })

/** The number that rules use: 3 for `3+1`. */
export function countedHitDice(typed: string | null): Explained<number | null> {
  const dice = parseHitDice(typed)?.dice ?? null
  return { value: dice, steps: [step(typed ? `The dice in “${typed}”` : 'Hit Dice', dice ?? 'not set')] }
}
