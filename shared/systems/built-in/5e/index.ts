import type { RuleSystem } from '@shared/rules'
import { systemFrom } from '../../defined'
import { definition } from './definition'
import { readActor } from './foundry/read'

const system = systemFrom(definition)

export const fifthEdition: RuleSystem = {
  ...system,
  importing: {
    keyStat: { key: 'cr', precedence: 0 },
    foundryActors: { game: 'dnd5e', noun: 'a dnd5e NPC', read: readActor },
  },
}
