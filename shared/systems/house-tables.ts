import { travelSpeeds } from '@shared/world/travel'
import { COMMON_SCALES, conversionNumbers, tierTableOf, type HouseTable } from '@shared/rules'
import { VEIL_HOUSE_TABLES } from '@shared/world/veil'
import { BUILT_IN_SYSTEMS } from './registry'

export const tierTable = tierTableOf([
  ...COMMON_SCALES,
  ...BUILT_IN_SYSTEMS.flatMap(({ spirit }) => spirit.strengthScale ?? []),
])

export const CONVERSION_TABLES: HouseTable[] = [tierTable, conversionNumbers]

/** Every table that the GM can edit. */
export const HOUSE_TABLES: readonly HouseTable[] = [
  ...VEIL_HOUSE_TABLES,
  travelSpeeds,
  ...BUILT_IN_SYSTEMS.flatMap((system) => system.houseTables),
  ...CONVERSION_TABLES,
]
