import {
  kindName,
  kindTitle,
  newSheet,
  strengthScale,
  type MortalRules,
  type SpiritRules,
} from '@shared/rules'
import { generate, generateMortal } from './generate'
import { kinds } from './kinds'
import { casterSheet, figuresOf, problems, readFields } from './sheet'
import { spells } from './spells'
import { statblock } from './statblock'

const powerScale = strengthScale({
  key: 'powerLevel',
  label: 'Innate power level',
  max: 4,
  byTier: [1, 1, 2, 3, 4, 4],
})

export const mortal: MortalRules = {
  ...casterSheet,
  generate: generateMortal,
  derive: (sheet, rules) => figuresOf(sheet, rules).derived,
  problems,
  statblock: (sheet, rules) =>
    statblock(readFields(sheet.fields).paths.length > 0 ? 'Magician' : 'Mortal', sheet, rules),
}

export const spirit: SpiritRules = {
  ...mortal,
  kinds,
  powers: spells,
  statblock: (sheet, rules) => statblock(kindTitle(kinds, sheet, rules), sheet, rules),
  strengthLabel: 'Power level',
  strengthScale: powerScale,
  strengths: () => [1, 2, 3, 4].map((value) => ({ value, label: `Power level ${value}` })),
  generate,
  stats: (sheet, rules) => ({
    powerLevel: readFields(sheet.fields).powerLevel,
    reserve: figuresOf(sheet, rules).reserve,
  }),
  toEssence(sheet, rules) {
    const { powerLevel, powers } = readFields(sheet.fields)
    return { tier: powerLevel, kind: kindName(kinds, sheet, rules), powers }
  },
  fromEssence: ({ tier, kind, powers }, rules) =>
    newSheet(kind, { powerLevel: tier === null ? null : powerScale.at(tier, rules), powers }),
}
