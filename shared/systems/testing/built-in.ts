import { DEFAULT_RULES, type RuleSystem } from '@shared/rules'
import { findSystem } from '../registry'

export const builtIn = (id: string): RuleSystem => findSystem(DEFAULT_RULES, id) as RuleSystem
