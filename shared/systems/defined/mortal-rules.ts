import { newSheet, type MortalRules, type SpiritRules } from '@shared/rules'
import type { CompiledSheet } from './compiled'
import { generateFields } from './generate'
import { sheetRulesFrom, type Catalogues } from './sheet-rules'

/** Mortals are rolled at the low end of the system's strengths: a villager at the lowest, and a master three above. */
export const mortalRulesFrom = (
  compiled: CompiledSheet,
  spirit: SpiritRules,
  catalogues: Catalogues,
): MortalRules => ({
  ...sheetRulesFrom(compiled, catalogues),
  generate({ calling, strength, locked }, random, rules) {
    const level = spirit
      .strengths('', rules)
      .slice(0, calling === 'villager' ? 1 : strength + 1)
      .at(-1)
    const powers = catalogues.powers.entries(rules)
    return newSheet('', generateFields(compiled, { strength: level?.value ?? 0, locked, powers, random }))
  },
})
