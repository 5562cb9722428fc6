import type { RuleSystem } from '@shared/rules'
import { systemFrom } from '../../defined'
import { definition } from './definition'
import { layout } from './pasted'

export const asWritten: RuleSystem = {
  ...systemFrom(definition),
  importing: { keyStat: { key: 'lines', precedence: 0 }, layout },
}
