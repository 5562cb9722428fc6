import type { RuleSystem, SheetRules } from '@shared/rules'
import { systemFrom } from '../../defined'
import { definition } from './definition'
import { readActor } from './foundry/read'
import { writeActor } from './foundry/write'
import { layoutOf } from './layout'
import { monsterOf } from './monster'
import { layout } from './pasted'

const system = systemFrom(definition)

const forOtherTools = (side: SheetRules): Pick<SheetRules, 'foundryActor' | 'nativeLayout'> => ({
  foundryActor: (who, sheet, rules) => writeActor(who, monsterOf(side, system.spirit, sheet, rules)),
  nativeLayout: (sheet, rules) => layoutOf(monsterOf(side, system.spirit, sheet, rules)),
})

export const fifthEdition: RuleSystem = {
  ...system,
  spirit: { ...system.spirit, ...forOtherTools(system.spirit), foundryGame: 'dnd5e' },
  mortal: { ...system.mortal, ...forOtherTools(system.mortal) },
  importing: {
    keyStat: { key: 'cr', precedence: 0 },
    otherNames: ['5', '5.5', '2014', '2024', '5 2014', '5 2024'].flatMap((edition) =>
      ['', 'D&D', 'DnD', 'Dungeons & Dragons'].map((game) => `${game} ${edition}`),
    ),
    layout,
    foundryActors: { game: 'dnd5e', noun: 'a dnd5e NPC', read: readActor },
  },
}
