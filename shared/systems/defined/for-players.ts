import type { Sheet, SheetDefinition, SystemDefinition } from '@shared/campaign'
import { fold } from '@shared/base/text'
import { compiledOf, type CompiledSheet } from './compiled'
import type { Formula } from './formula/compile'
import { tokensIn } from './formula/names'
import { formulasIn, withFormulasBound } from './formulas'
import { itemsIn, labelOf } from './stored-values'

const isOpenIn = ({ byKey }: CompiledSheet, { reads, problem }: Formula): boolean =>
  !problem && reads.every(({ key }) => !byKey.get(key)?.secret)

function openSheet({ fields, byKey, definition, side }: CompiledSheet): SheetDefinition {
  return {
    fields: fields
      .filter(({ secret }) => !secret)
      .map(({ field, formula, shownIf }) => ({
        ...field,
        formula: field.type === 'figure' && !formula.problem ? field.formula : '',
        shownIf: shownIf.problem ? '' : field.shownIf,
        beside: field.beside.filter((key) => byKey.get(key)?.secret === false),
        hint: '',
        from: '',
        to: '',
      })),
    sections: definition[side].sections.filter(({ secret }) => !secret),
    pools: [],
    rolls: [],
  }
}

/**
 * Only what prints these sheets for players: nothing secret or removed, nothing for the Table or the generator,
 * and no kind or power that they do not show.
 */
export function definitionForPlayers(whole: SystemDefinition, sheets: Sheet[]): SystemDefinition {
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
  const called = new Set(
    formulasIn(open)
      .flatMap(tokensIn)
      .flatMap((token) => (token.kind === 'name' && token.called ? token.word : [])),
  )
  const fields = [...open.spirit.fields, ...open.mortal.fields].filter(({ abilities }) => abilities)
  const items = sheets.flatMap((sheet) => fields.flatMap((field) => itemsIn(sheet.fields, field)))
  const among = (entries: SystemDefinition['kinds'], words: string[]): SystemDefinition['kinds'] => {
    const held = new Set(words.map(fold))
    return entries.filter((entry) => held.has(fold(entry.key)) || held.has(fold(labelOf(entry))))
  }
  return {
    ...open,
    tables: open.tables.filter(({ key }) => called.has(key)),
    kinds: among(
      open.kinds,
      sheets.map(({ kind }) => kind),
    ).map((kind) => ({ ...kind, description: '' })),
    powers: among(
      open.powers,
      items.flatMap(({ entryId, name, detail }) => entryId ?? (detail ? [] : name)),
    ),
  }
}
