import { tierTable, type HouseTable } from '@shared/rules'
import { SYSTEMS } from './registry'

/** Every table that the GM can edit. */
export const HOUSE_TABLES: readonly HouseTable[] = [
  ...new Set([...SYSTEMS.flatMap((system) => system.houseTables), tierTable]),
]
