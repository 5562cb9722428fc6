import type { Sheet } from '@shared/campaign'
import { sumOf } from '@shared/base/explained'
import {
  countedHitDice,
  describeSheet,
  field,
  hitDiceField,
  Working,
  type Derived,
  type Rules,
} from '@shared/rules'
import { boons, domains, powers } from './catalogues'
import { rankRow } from './house'
import { rankField, rankNumber } from './ranks'

export const spiritSheet = describeSheet('In the Mediums and pacts sheet', {
  rank: field.choice('Rank', rankField, { cell: 'rank', standardColumn: { position: 6 } }),
  hd: hitDiceField('HD or DT. Blank follows its rank.'),
  domain: field.text('Element or ideal', {
    catalogue: domains.id,
    hint: 'It always has Authority over this.',
  }),
  authority: field.picks('Authority', { hint: 'Whatever else it can affect.' }),
  powers: field.picks('Powers', { catalogue: powers.id }),
  boons: field.picks('Boons', { catalogue: boons.id }),
})
export const readFields = spiritSheet.read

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
