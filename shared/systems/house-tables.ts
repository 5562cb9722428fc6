import { CONVERSION_TABLES, type HouseTable } from '@shared/rules'
import { VEIL_HOUSE_TABLES } from '@shared/world/veil'
import { SYSTEMS } from './registry'

/** Every table that the GM can edit. */
export const HOUSE_TABLES: readonly HouseTable[] = [
  ...new Set([
    ...VEIL_HOUSE_TABLES,
    ...SYSTEMS.flatMap((system) => system.houseTables),
    ...CONVERSION_TABLES,
  ]),
]
