import type { Sheet } from '@shared/campaign'
import { rollTotal, type Random } from '@shared/base/dice'
import { sumOf } from '@shared/base/explained'
import {
  blankInt,
  derivedRow,
  describeSheet,
  field,
  filledRow,
  newSheet,
  plainRow,
  Working,
  type Calling,
  type MortalRules,
  type MortalSheetRequest,
  type Rules,
} from '@shared/rules'
import { foundryCharacter } from './foundry'
import { numbers } from './house'
import { FIGHTER_FIELDS, spiritDamage, type Figures } from './sheet'

const mortalSheet = describeSheet('In the RuneQuest sheet', {
  ...FIGHTER_FIELDS,
  skill: { ...FIGHTER_FIELDS.skill, hint: 'Blank uses the house default.' },
  hp: field.number('Hit points', blankInt(0, 9999)),
  binder: field.flag('Knows Spirit Binding'),
})
export const readMortal = mortalSheet.read

export function mortalFigures(sheet: Sheet, rules: Rules): Figures {
  const { pow, cha, skill } = readMortal(sheet.fields)
  const working = new Working(sheet.overrides)
  const combatSkill =
    skill === null
      ? sumOf(['House default', numbers.get(rules, 'mortalSkill')])
      : sumOf(['From the sheet', skill])
  return {
    magicPoints: working.number('magicPoints', 'Magic points', sumOf(['POW', pow])),
    spiritCombat: working.number('spiritCombat', 'Spirit Combat', combatSkill, '%'),
    spiritDamage: working.dice('spiritDamage', 'Spirit damage', spiritDamage(pow, cha)),
    derived: working.values,
  }
}

/** What each step of strength adds to the house default for Spirit Combat. */
const PRACTICE: Record<Calling, number> = { villager: 0, medium: 10, priest: 15, 'rival shaman': 20 }

function generate({ calling, strength, locked }: MortalSheetRequest, random: Random, rules: Rules): Sheet {
  const practice = PRACTICE[calling] * strength
  return newSheet(
    '',
    readMortal({
      pow: rollTotal(practice ? '2d6+6' : '3d6', random),
      int: rollTotal('2d6+6', random),
      cha: rollTotal('3d6', random),
      skill: practice ? numbers.get(rules, 'mortalSkill') + practice + random.int(0, 10) : null,
      hp: rollTotal('2d4+7', random),
      binder: calling === 'rival shaman',
      ...locked,
    }),
  )
}

export const mortal: MortalRules = {
  ...mortalSheet,
  generate,
  foundryActor: (who, sheet, rules) =>
    foundryCharacter(who, {
      ...readMortal(sheet.fields),
      ...mortalFigures(sheet, rules),
      species: 'Human',
      move: { currentLocomotion: 'walk', walk: { value: 8, carryingFactor: 1 } },
      items: [],
    }),
  derive: (sheet, rules) => mortalFigures(sheet, rules).derived,
  problems: () => [],
  statblock(sheet, rules) {
    const { pow, cha, int, hp, armour, binder } = readMortal(sheet.fields)
    return {
      subtitle: binder ? 'Mortal who knows Spirit Binding' : 'Mortal',
      characteristics: [plainRow('POW', pow), plainRow('CHA', cha), plainRow('INT', int)],
      rows: [
        ...mortalFigures(sheet, rules).derived.map(derivedRow),
        ...filledRow('Spirit armour', armour),
        ...filledRow('Hit points', hp),
      ],
      sections: [],
    }
  },
}
