import type { LookupDefinition, SystemDefinition } from '@shared/campaign'
import { replaceTokens, tokensIn, type Token } from './formula/names'
import type { Side } from './formula/text'
import { isSame } from './formula/values'
import { formulasIn, mapFormulas, withFormulasBound } from './formulas'

interface Renaming {
  side: Side
  /** The key of the field that has the choice. */
  key: string
  from: string
  to: string
}

const EQUALITY = /^\s*(?:==?|!=|<>|≠)\s*$/

/** The numbers and signs before each word of a formula, and after the last. */
const gapsIn = (formula: string): string[] => replaceTokens(formula, () => '\0').split('\0')

const isField = (token: Token | undefined, key: string): boolean =>
  token?.kind === 'name' && !token.called && token.word === key

/** Replaces the name where it is compared with its field and, in the formula that generates it, where it is given. */
function requoted(formula: string, { key, from, to }: Renaming, generates = false): string {
  const [tokens, gaps] = [tokensIn(formula), gapsIn(formula)]
  let at = -1
  return replaceTokens(formula, ({ kind, word }, source) => {
    at++
    if (kind !== 'text' || !isSame(word, from)) return source
    const compared = [at - 1, at + 1].filter((other) => EQUALITY.test(gaps[Math.max(at, other)] ?? ''))
    const isMeant = compared.length > 0 ? compared.some((other) => isField(tokens[other], key)) : generates
    if (!isMeant) return source
    return /["“”]/.test(to) ? `'${to}'` : `"${to}"`
  })
}

/** For each time that a formula uses a table, whether it looks up just this field. */
function usesOf(table: LookupDefinition, formula: string, key: string): boolean[] {
  const [tokens, gaps] = [tokensIn(formula), gapsIn(formula)]
  return tokens.flatMap((token, at) =>
    token.kind === 'name' && token.called && token.word === table.key
      ? isField(tokens[at + 1], key) && /^\s*\(\s*\)/.test(`${gaps[at + 1]}${gaps[at + 2]}`)
      : [],
  )
}

/** A table that other values are looked up in keeps its row for them, and gains another. */
function withRowRenamed(
  table: LookupDefinition,
  definition: SystemDefinition,
  { side, key, from, to }: Renaming,
): LookupDefinition {
  const uses = formulasIn(definition).flatMap((formula) => usesOf(table, formula, key))
  const own = formulasIn(definition, side)
    .flatMap((formula) => usesOf(table, formula, key))
    .filter(Boolean)
  if (own.length === 0 || table.rows.some(({ when }) => isSame(when, to))) return table
  const rows = table.rows.flatMap((row) =>
    isSame(row.when, from) ? [...(own.length < uses.length ? [row] : []), { ...row, when: to }] : row,
  )
  return { ...table, rows }
}

/** The definition with a choice's new name in the formulas and tables that knew it by its old one. */
export function withChoiceNameFollowed(definition: SystemDefinition, renaming: Renaming): SystemDefinition {
  const { side, key } = renaming
  const next = mapFormulas(withFormulasBound(definition), (formula, itsSide) =>
    itsSide === side ? requoted(formula, renaming) : formula,
  )
  const fields = next[side].fields.map((field) =>
    field.key === key ? { ...field, from: requoted(field.from, renaming, true) } : field,
  )
  const tables = next.tables.map((table) => withRowRenamed(table, next, renaming))
  return { ...next, [side]: { ...next[side], fields }, tables }
}
