import { z } from 'zod'
import { houseTable } from './house-table'
import type { Rules } from './rules'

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
    'A conversion finds the tier of a sheet and reads across. Each tier past the last adds 6 POW and 2 HD.',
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

/** What a spirit of this tier is in each system. */
export function atTier(tier: number, rules: Rules): Tier {
  const nearest = tierTable.rows(rules).reduce((best, next) => (next.tier <= tier ? next : best))
  const beyond = Math.max(0, tier - nearest.tier)
  return { ...nearest, tier, pow: nearest.pow + 6 * beyond, hd: nearest.hd + 2 * beyond }
}
