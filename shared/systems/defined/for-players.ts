import type { SheetDefinition, SystemDefinition } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { compiledOf, formulasOf, type CompiledSheet } from './compiled'
import { withFormulasBound } from './edits'
import type { Formula } from './formula/compile'
import { SIDES } from './formula/text'

const isOpenIn = ({ byKey }: CompiledSheet, { reads, problem }: Formula): boolean =>
  !problem && reads.every(({ key }) => !byKey.get(key)?.secret)

function openSheet(compiled: CompiledSheet): SheetDefinition {
  const { fields, byKey, definition, side } = compiled
  const isOpen = (key: string): boolean => byKey.get(key)?.secret === false
  const open = fields.filter(({ secret }) => !secret)
  return {
    fields: open.map(({ field, formula, shownIf }) => ({
      ...field,
      formula: field.type === 'figure' && isOpenIn(compiled, formula) ? field.formula : '',
      shownIf: isOpenIn(compiled, shownIf) ? field.shownIf : '',
      beside: field.beside.filter(isOpen),
      hint: '',
      from: '',
      to: '',
    })),
    sections: definition[side].sections.filter(({ secret }) => !secret),
    pools: [],
    rolls: [],
  }
}

/** Only what prints a player's statblock: nothing secret or removed, and nothing for the Table or the generator. */
export const definitionForPlayers = byIdentity((whole: SystemDefinition): SystemDefinition => {
  const definition = withFormulasBound(whole)
  const { spirit, mortal } = compiledOf(definition)
  const ifOpen = (text: string): string => (isOpenIn(spirit, spirit.compile(text)) ? text : '')
  const { strength } = definition
  const open = {
    ...definition,
    spirit: openSheet(spirit),
    mortal: openSheet(mortal),
    strength: { ...strength, tier: ifOpen(strength.tier), hitDice: ifOpen(strength.hitDice) },
  }
  const used = new Set(
    SIDES.flatMap((side) => formulasOf(compiledOf(open)[side]).flatMap(({ looksUp }) => looksUp)),
  )
  return { ...open, tables: open.tables.filter((table) => used.has(table)) }
})
