import { z } from 'zod'
import type { Sheet } from '@shared/campaign'
import { sumOf } from '@shared/base/explained'
import {
  blankFlag,
  blankInt,
  derivedRow,
  fieldReader,
  plainRow,
  Working,
  type Derived,
  type Rules,
  type SheetRules,
} from '@shared/rules'
import { oppressionRules } from './house'
import { bodyForm, bodyShape } from './sheet'

const schema = z.object({
  ...bodyShape,
  willBonus: blankInt(-20, 40),
  willTarget: blankInt(1, 40),
  sensitive: blankFlag,
})
export const readMortal = fieldReader(schema, 'In the Veil sheet')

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
  schema,
  form: () => [
    { key: 'hd', label: 'HD', type: 'text', hint: 'Hit Dice or level.' },
    { key: 'willBonus', label: 'Will bonus', type: 'number' },
    { key: 'willTarget', label: 'Will target', type: 'number', hint: 'Blank uses the house default.' },
    { key: 'sensitive', label: 'Sensitive to spirits', type: 'flag', hint: 'May notice a Presence.' },
    ...bodyForm('Used by a possessor'),
  ],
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
