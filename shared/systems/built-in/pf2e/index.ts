import type { RuleSystem } from '@shared/rules'
import { systemFrom } from '../../defined'
import { definition } from './definition'
import { readActor } from './foundry'
import { spellOutMarks } from './marks'
import { layout } from './pasted'

const system = systemFrom(definition)

export const pf2e: RuleSystem = {
  ...system,
  importing: {
    keyStat: { key: 'fort', precedence: 0 },
    otherNames: ['PF 2', 'Pathfinder 2', 'PF 2 Remaster', 'Pathfinder 2 Remaster', 'Pathfinder Remaster'],
    layout,
    foundryActors: { game: 'pf2e', noun: 'a pf2e NPC or hazard', read: readActor, spellOutMarks },
  },
}
