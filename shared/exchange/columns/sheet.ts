import { z } from 'zod'
import { sheetSchema } from '@shared/campaign'
import { parseDice } from '@shared/dice'
import {
  pickSchema,
  type CataloguePick,
  type Derived,
  type Field,
  type Rules,
  type SheetRules,
} from '@shared/rules'
import { SYSTEMS } from '@shared/systems'
import { choice, cleanLine, flag, line, list, number, paragraph, squash, type Codec } from './codecs'
import type { Column } from './column'

const dice: Codec<string> = {
  ...line,
  read(cell) {
    const text = cleanLine(cell)
    parseDice(text)
    return text
  },
}

/** `Name`, `Name (detail)`, and, where the list has amounts, `Name (detail) 3` or `Name 60%`. */
function pick(field: Field & { type: 'picks' }, rules: Rules): Codec<CataloguePick> {
  const catalogue = SYSTEMS.flatMap((system) => system.catalogues).find(({ id }) => id === field.catalogue)
  const named = (name: string, detail = '', amount: number | null = null): CataloguePick => {
    const entry = catalogue?.find(rules, name)
    return { entryId: entry?.id ?? null, name: entry?.name ?? name, detail, amount }
  }
  return {
    read(text) {
      if (catalogue?.find(rules, text)) return named(text)
      const [, rest = text, amount] = (field.amount && /^(.*\S) [x×]?([+-]?\d{1,9})%?$/.exec(text)) || []
      const open = rest.endsWith(')') && !catalogue?.find(rules, rest) ? rest.indexOf('(') : -1
      const [name, detail] = open > 0 ? [rest.slice(0, open), rest.slice(open + 1, -1)] : [rest, '']
      return named(name.trim(), detail.trim(), amount ? Number(amount) : null)
    },
    write: ({ name, detail, amount }) =>
      [name, detail && `(${detail})`, amount ?? ''].filter((part) => part !== '').join(' '),
  }
}

function codecOf(field: Field, rules: Rules): Codec {
  switch (field.type) {
    case 'number':
      return number(field.unit)
    case 'choice':
      return choice(field.options, 'label')
    case 'choices':
      return list(choice(field.options, 'label'), z.string())
    case 'picks':
      return list(pick(field, rules), pickSchema)
    default:
      return { text: line, paragraph, dice, flag }[field.type]
  }
}

/** The columns that one system's sheets have: what the GM enters, and what the rules work out. */
export interface SheetColumns {
  inputs: Column[]
  derived: Column[]
}

const derivedColumn = ({ key, label, type, unit }: Derived): Column => ({
  key,
  aliases: [label],
  codec: type === 'number' ? number(unit) : line,
})

const CHARACTERISTIC = /^(?:pow|int|ins|cha|hd)$/

/** A stat's header: `POW` and `HD` as books print them, the rest by key. */
export const headerOf = (key: string): string => (CHARACTERISTIC.test(key) ? key.toUpperCase() : key)

export function sheetColumns(sheetRules: SheetRules, rules: Rules): SheetColumns {
  const inputs = sheetRules
    .form(null, rules)
    .map((field): Column => ({ key: field.key, aliases: [field.label], codec: codecOf(field, rules) }))
  return { inputs, derived: sheetRules.derive(sheetSchema.parse({}), rules).map(derivedColumn) }
}

/** Looks columns up by any of their names. A key wins over another column's label. */
export function indexColumns(columns: Column[]): Map<string, Column> {
  const names = [
    ...columns.map((column) => [squash(column.key), column] as const),
    ...columns.flatMap((column) => (column.aliases ?? []).map((alias) => [squash(alias), column] as const)),
  ]
  return new Map(names.reverse())
}
