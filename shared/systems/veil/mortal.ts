import type { Sheet } from '@shared/campaign'
import { sumOf } from '@shared/base/explained'
import {
  blankInt,
  derivedRow,
  describeSheet,
  field,
  grouped,
  hitDiceField,
  plainRow,
  Working,
  type Derived,
  type Rules,
  type SheetRules,
} from '@shared/rules'
import { oppressionRules } from './house'
import { STAT_LINE_FIELDS } from './sheet'

const mortalSheet = describeSheet('In the Veil sheet', {
  hd: hitDiceField('Hit Dice or level.'),
  willBonus: field.number('Will bonus', blankInt(-20, 40)),
  willTarget: field.number('Will target', blankInt(1, 40), { hint: 'Blank uses the house default.' }),
  sensitive: field.flag('Sensitive to spirits', { hint: 'May notice a Presence.' }),
  ...grouped('Used by a possessor', STAT_LINE_FIELDS),
})
export const readMortal = mortalSheet.read

/** A Will save is d20 + bonus − Oppression against the target. A mortal with no sheet has the defaults. */
export function willSave(
  sheet: Sheet | undefined,
  rules: Rules,
): { bonus: number; target: number; derived: Derived[] } {
  const { willBonus, willTarget } = readMortal(sheet?.fields)
  const working = new Working(sheet?.overrides ?? {})
  const target = working.number(
    'willSave',
    'Will save target',
    willTarget === null
      ? sumOf(['House default', oppressionRules.get(rules, 'willTarget')])
      : sumOf(['From the sheet', willTarget]),
  )
  return { bonus: willBonus ?? 0, target: target ?? 0, derived: working.values }
}

export const mortal: SheetRules = {
  ...mortalSheet,
  derive: (sheet, rules) => willSave(sheet, rules).derived,
  problems: () => [],
  statblock(sheet, rules) {
    const fields = readMortal(sheet.fields)
    return {
      subtitle: fields.sensitive ? 'Mortal, sensitive to spirits' : 'Mortal',
      characteristics: [plainRow('HD', fields.hd), plainRow('AC', fields.ac), plainRow('HP', fields.hp)],
      rows: [
        plainRow('Will bonus', fields.willBonus),
        ...willSave(sheet, rules).derived.map(derivedRow),
        plainRow('Attacks', fields.attacks),
        plainRow('Saves', fields.saves),
        plainRow('Movement', fields.movement),
      ],
      sections: [],
    }
  },
}
