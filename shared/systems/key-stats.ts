import { groupBy } from '@shared/base/group-by'
import { SYSTEMS } from './registry'

/** The systems that each key stat stands for, the surest stat first. */
export const SYSTEMS_BY_KEY_STAT = groupBy(
  SYSTEMS.toSorted((a, b) => b.importing.keyStat.precedence - a.importing.keyStat.precedence),
  ({ importing }) => importing.keyStat.key,
)

/** The systems that share their key stat. The first is assumed, until the GM chooses another. */
export const AMBIGUOUS_SYSTEMS = [...SYSTEMS_BY_KEY_STAT.values()].filter(({ length }) => length > 1).flat()
