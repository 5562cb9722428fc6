import type { RuleSystem } from '@shared/rules'
import { systemFrom } from '../../defined'
import { definition } from './definition'
import { layout } from './pasted'

const system = systemFrom(definition)

export const percentile: RuleSystem = {
  ...system,
  importing: {
    ...system.importing,
    otherNames: ['Call of Cthulhu', 'Call of Cthulhu 7', 'CoC', 'CoC 7', 'Cthulhu', 'Pulp Cthulhu'],
    layout,
  },
}
