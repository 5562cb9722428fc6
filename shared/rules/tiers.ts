import { clamp, range } from 'es-toolkit'
import { z } from 'zod'
import { field, type RuleFields } from './field-schemas'
import { houseNumbers, houseTable, type HouseTable } from './house-table'
import type { Rules } from './rules'
import type { Essence } from './system'

const LAST_TIER = 5

interface TierColumn {
  /** Stored in campaigns, so it never changes. */
  key: string
  label: string
  max?: number
  /** The house default for each tier from 0 to 5. */
  byTier: number[]
}

/** One measure of a spirit's strength: a column in the table of tiers. */
export interface StrengthScale extends TierColumn {
  /** The campaign's value for each tier. */
  values(rules: Rules): number[]
  /** The value at a tier, which past the last grows by `perTier`. */
  at(tier: number, rules: Rules, perTier?: number): number
}

/** A stored table may lack a column, if it was changed before that column's system existed. */
export const tierTableOf = (scales: TierColumn[]): HouseTable<Record<string, number>> =>
  houseTable<RuleFields, Record<string, number>>({
    id: 'conversion.tiers',
    title: 'One spirit in another system',
    about:
      'A conversion finds the tier of a sheet and reads across. HD belong to the highest tier that they reach.',
    heading: 'tier',
    columns: {
      tier: field.number('Tier (Intensity)', z.int().min(0)),
      ...Object.fromEntries(
        scales.map(({ key, label, max = Number.MAX_SAFE_INTEGER }) => [
          key,
          { type: 'number', label, schema: z.int().min(1).max(max).exactOptional() },
        ]),
      ),
    },
    defaults: range(LAST_TIER + 1).map((tier) => ({
      tier,
      ...Object.fromEntries(scales.map(({ key, byTier }) => [key, byTier[tier]])),
    })),
  })

export function strengthScale(column: TierColumn): StrengthScale {
  const table = tierTableOf([column])
  const values = (rules: Rules): number[] => table.rows(rules).map((row) => row[column.key] as number)
  return {
    ...column,
    values,
    at: (tier, rules, perTier = 0) =>
      (values(rules)[clamp(tier, 0, LAST_TIER)] as number) + perTier * Math.max(0, tier - LAST_TIER),
  }
}

const POW = strengthScale({ key: 'pow', label: 'POW', byTier: [4, 10, 16, 22, 28, 34] })
const HIT_DICE = strengthScale({ key: 'hd', label: 'HD', byTier: [1, 2, 4, 6, 8, 10] })

/** The scales that several systems share. */
export const COMMON_SCALES = [POW, HIT_DICE]

export const conversionNumbers = houseNumbers({
  id: 'conversion.numbers',
  title: 'Beyond the tiers',
  about: 'What a conversion needs that the table of tiers does not give.',
  values: {
    pow: ['POW for each tier past the last', 6, 99],
    hd: ['HD for each tier past the last', 2, 99],
    int: ['INT, from a system that has none', 10, 99],
    cha: ['CHA, from a system that has none', 10, 99],
  },
})

export const hitDiceAtTier = (tier: number, rules: Rules): number =>
  HIT_DICE.at(tier, rules, conversionNumbers.get(rules, 'hd'))

/** Reads the table backwards, so that a spirit converted there and back keeps its tier. */
export function tierOfHitDice(hd: number | null, rules: Rules): number | null {
  if (hd === null) return null
  const reached = Math.max(
    0,
    HIT_DICE.values(rules).findLastIndex((value) => value <= hd),
  )
  const perTier = reached === LAST_TIER ? conversionNumbers.get(rules, 'hd') : 0
  return reached + (perTier > 0 ? Math.floor((hd - HIT_DICE.at(reached, rules)) / perTier) : 0)
}

type Characteristics = NonNullable<Essence['characteristics']>

/** A spirit's own POW, INT and CHA, else those of its tier. One of no known strength gets none. */
export function characteristicsOf({ tier, characteristics }: Essence, rules: Rules): Characteristics {
  if (characteristics) return characteristics
  if (tier === null) return { pow: null, int: null, cha: null }
  return {
    pow: POW.at(tier, rules, conversionNumbers.get(rules, 'pow')),
    int: conversionNumbers.get(rules, 'int'),
    cha: conversionNumbers.get(rules, 'cha'),
  }
}
