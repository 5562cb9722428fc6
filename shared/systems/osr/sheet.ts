import { z } from 'zod'
import type { Sheet } from '@shared/campaign'
import { sumOf } from '@shared/base/explained'
import {
  blankText,
  choicesOf,
  countedHitDice,
  fieldReader,
  hitDiceField,
  picks,
  Working,
  type Derived,
  type Field,
  type Rules,
} from '@shared/rules'
import { boons, domains, powers } from './catalogues'
import { rankRow } from './house'
import { rankField, rankNumber, RANKS } from './ranks'

export const schema = z.object({
  rank: rankField,
  hd: hitDiceField,
  domain: blankText,
  authority: picks,
  powers: picks,
  boons: picks,
})
export const readFields = fieldReader(schema, 'In the Mediums and pacts sheet')

export const FORM: Field[] = [
  { key: 'rank', label: 'Rank', type: 'choice', options: choicesOf(RANKS) },
  { key: 'hd', label: 'HD', type: 'text', hint: 'HD or DT. Blank follows its rank.' },
  {
    key: 'domain',
    label: 'Element or ideal',
    type: 'text',
    catalogue: domains.id,
    hint: 'It always has Authority over this.',
  },
  { key: 'authority', label: 'Authority', type: 'picks', hint: 'Whatever else it can affect.' },
  { key: 'powers', label: 'Powers', type: 'picks', catalogue: powers.id },
  { key: 'boons', label: 'Boons', type: 'picks', catalogue: boons.id },
]

interface Figures {
  hd: number | null
  /** The whole number that hosting compares with a medium's level. */
  dt: number | null
  names: number | null
  mediumPowers: number | null
  derived: Derived[]
}

export function figuresOf(sheet: Sheet, rules: Rules): Figures {
  const { rank, hd: typed } = readFields(sheet.fields)
  const row = rankRow(rank, rules)
  const working = new Working(sheet.overrides)
  const byRank = rank ?? 'Rank'
  const hd = working.number(
    'hitDiceCount',
    'HD or DT',
    typed ? countedHitDice(typed) : sumOf([`${byRank}, on the house table of ranks`, row?.hd ?? null]),
  )
  return {
    hd,
    dt: hd === null ? null : Math.max(1, Math.floor(hd)),
    names: working.number('names', 'Names', sumOf([`${byRank} (house default)`, row?.names ?? null])),
    mediumPowers: working.number(
      'mediumPowers',
      'Powers lent to a medium',
      sumOf([`${byRank}, counted from Common`, rank && rankNumber(rank)]),
    ),
    derived: working.values,
  }
}
