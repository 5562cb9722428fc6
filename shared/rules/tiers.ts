import { z } from 'zod'
import { houseNumbers, houseTable, type HouseTable } from './house-table'
import type { Rules } from './rules'
import type { Essence } from './system'

const row = z.object({
  tier: z.int().min(0),
  pow: z.int().min(1),
  hd: z.int().min(1),
  rank: z.int().min(1).max(6),
  powerLevel: z.int().min(1).max(4),
})
export type Tier = z.infer<typeof row>

export const tierTable = houseTable({
  id: 'conversion.tiers',
  title: 'One spirit in another system',
  about:
    'A conversion finds the tier of a sheet and reads across. HD belong to the highest tier that they reach.',
  heading: 'tier',
  columns: [
    { key: 'tier', label: 'Tier (Intensity)', type: 'number' },
    { key: 'pow', label: 'POW', type: 'number' },
    { key: 'hd', label: 'HD', type: 'number' },
    { key: 'rank', label: 'Rank (1–6)', type: 'number' },
    { key: 'powerLevel', label: 'Innate power level', type: 'number' },
  ],
  row,
  defaults: [
    { tier: 0, pow: 4, hd: 1, rank: 1, powerLevel: 1 },
    { tier: 1, pow: 10, hd: 2, rank: 2, powerLevel: 1 },
    { tier: 2, pow: 16, hd: 4, rank: 3, powerLevel: 2 },
    { tier: 3, pow: 22, hd: 6, rank: 4, powerLevel: 3 },
    { tier: 4, pow: 28, hd: 8, rank: 5, powerLevel: 4 },
    { tier: 5, pow: 34, hd: 10, rank: 6, powerLevel: 4 },
  ],
})

export const conversionNumbers = houseNumbers(
  {
    id: 'conversion.numbers',
    title: 'Beyond the tiers',
    about: 'What a conversion needs that the table of tiers does not give.',
  },
  {
    pow: ['POW for each tier past the last', 6, 99],
    hd: ['HD for each tier past the last', 2, 99],
    int: ['INT, from a system that has none', 10, 99],
    cha: ['CHA, from a system that has none', 10, 99],
  },
)

export const CONVERSION_TABLES: HouseTable[] = [tierTable, conversionNumbers]

/** What a spirit of this tier is in each system. */
export function atTier(tier: number, rules: Rules): Tier {
  const nearest = tierTable.rows(rules).reduce((best, next) => (next.tier <= tier ? next : best))
  const beyond = Math.max(0, tier - nearest.tier)
  const past = (key: 'pow' | 'hd'): number => nearest[key] + conversionNumbers.get(rules, key) * beyond
  return { ...nearest, tier, pow: past('pow'), hd: past('hd') }
}

/** Reads the table backwards, so that a spirit converted there and back keeps its tier. */
export function tierOfHitDice(hd: number | null, rules: Rules): number | null {
  if (hd === null) return null
  const rows = tierTable.rows(rules)
  const reached = rows.findLast((row) => row.hd <= hd)
  if (!reached) return 0
  const perTier = reached === rows.at(-1) ? conversionNumbers.get(rules, 'hd') : 0
  return reached.tier + (perTier > 0 ? Math.floor((hd - reached.hd) / perTier) : 0)
}

type Characteristics = NonNullable<Essence['characteristics']>

/** A spirit's own POW, INT and CHA, else those of its tier. One of no known strength gets none. */
export function characteristicsOf({ tier, characteristics }: Essence, rules: Rules): Characteristics {
  if (characteristics) return characteristics
  if (tier === null) return { pow: null, int: null, cha: null }
  return {
    pow: atTier(tier, rules).pow,
    int: conversionNumbers.get(rules, 'int'),
    cha: conversionNumbers.get(rules, 'cha'),
  }
}
