import type { SystemDefinition } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import type { Vocabulary } from './compile'
import { isBuiltIn, Names, replaceTokens, spelled, VARIABLES, type Named, type Variable } from './names'

export const SIDES = ['spirit', 'mortal'] as const
export type Side = (typeof SIDES)[number]

const fieldNames = byIdentity((fields: SystemDefinition[Side]['fields']) => new Names(fields))
const tableNames = byIdentity((tables: SystemDefinition['tables']) => new Names(tables))

export const vocabularyOf = (definition: SystemDefinition, side: Side): Vocabulary => ({
  fields: fieldNames(definition[side].fields),
  tables: tableNames(definition.tables),
})

/** Makes a function that writes each field and table of a formula another way. Unknown names stay as they are. */
const respelling =
  (respell: (names: Names<Named>, word: string) => string | undefined) =>
  (
    definition: SystemDefinition,
    side: Side,
    formula: string,
    variables: readonly Variable[] = VARIABLES,
  ): string => {
    const { fields, tables } = vocabularyOf(definition, side)
    return replaceTokens(formula, (token, source) => {
      if (token.kind !== 'name' || isBuiltIn(token, variables)) return source
      const word = respell(token.called ? tables : fields, token.word)
      return word === undefined ? source : spelled(word, token.called)
    })
  }

/** A stored formula as the GM sees it, with today's labels. */
export const shownFormula = respelling((names, word) => {
  const part = names.stored(word)
  return part && names.shown(part)
})

/** A typed formula as it is stored, with keys, so that no rename can change its meaning. */
export const storedFormula = respelling((names, word) => names.typed(word)?.key)

/** A stored formula with keys for the names that were typed before their fields existed. */
export const boundFormula = respelling((names, word) => names.stored(word)?.key)
