import type { RuleSystem } from '@shared/rules'
import { systemFrom } from '../../defined'
import { definition } from './definition'
import { readActor } from './foundry/read'
import { layout } from './pasted'

const system = systemFrom(definition)

export const fifthEdition: RuleSystem = {
  ...system,
  importing: {
    keyStat: { key: 'cr', precedence: 0 },
    layout,
    foundryActors: { game: 'dnd5e', noun: 'a dnd5e NPC', read: readActor },
  },
}
