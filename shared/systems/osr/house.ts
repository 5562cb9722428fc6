import { z } from 'zod'
import { field, houseNumbers, houseSwitches, houseTable, type Rules } from '@shared/rules'
import { RANKS, type Rank } from './ranks'

export const rankTable = houseTable({
  id: 'osr.ranks',
  title: 'Ranks of spirits',
  about: 'The article gives HD for Uncommon, Knight and Lower Nobility only, and no numbers of names.',
  heading: 'rank',
  columns: {
    rank: field.text('Rank', { schema: z.enum(RANKS) }),
    hd: field.number('HD or DT', z.int().min(1).max(99)),
    names: field.number('Names', z.int().min(1).max(12)),
  },
  defaults: RANKS.map((rank, index) => ({ rank, hd: Math.max(1, 2 * index), names: 6 - index })),
})

export const rankRow = (rank: Rank | null, rules: Rules): (typeof rankTable.defaults)[number] | undefined =>
  rankTable.rows(rules).find((each) => each.rank === rank)

export const summoningOdds = houseNumbers({
  id: 'osr.summoning',
  title: 'Who answers a summoning',
  about: 'Each is a chance in 6.',
  values: {
    empty: ['An empty summoning draws some spirit', 5, 6],
    named: ['A named spirit comes', 3, 6],
    friendly: ['A named spirit that is friendly comes', 5, 6],
  },
})

export const circleRules = houseSwitches({
  id: 'osr.contests',
  title: 'Building and breaking circles',
  about: 'The article gives DCs and a contest of wills, and does not say what is added to the d20.',
  values: {
    builderLevel: ['The builder adds their level', true],
    captiveHd: ['The captive adds its HD', true],
    keeperLevel: ['The keeper adds their level', true],
    keeperTies: ['The keeper wins ties', true],
  },
})
