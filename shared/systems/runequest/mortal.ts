import type { Sheet } from '@shared/campaign'
import { sumOf } from '@shared/base/explained'
import {
  blankInt,
  derivedRow,
  describeSheet,
  field,
  filledRow,
  plainRow,
  Working,
  type Rules,
  type SheetRules,
} from '@shared/rules'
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

export const mortal: SheetRules = {
  ...mortalSheet,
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
