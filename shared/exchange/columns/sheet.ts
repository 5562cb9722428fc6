import { z } from 'zod'
import { baresSecret } from '@shared/base/secrets/cuts'
import type { BeingTable } from '@shared/campaign'
import { parseDice } from '@shared/base/dice'
import {
  DEFAULT_RULES,
  freePick,
  nameOf,
  newSheet,
  pickedEntry,
  pickSchema,
  sheetRulesFor,
  storedName,
  typedPick,
  type Catalogue,
  type CataloguePick,
  type Choice,
  type Derived,
  type Field,
  type Rules,
  type RuleSystem,
  type SheetRules,
} from '@shared/rules'
import { findCatalogue, BUILT_IN_SYSTEMS } from '@shared/systems'
import { cleanLine, isPlaceholder, squash } from '../clean-text'
import { codecs, readNumber, type Codec } from './codecs'
import { columnsOf, headerNames, type Column } from './column'
import { BEING, rosterColumns } from './roster'

const dice: Codec<string> = {
  ...codecs.line,
  read(cell) {
    const text = cleanLine(cell)
    parseDice(text)
    return text
  },
}

/** As typed, except that a spreadsheet's `3.0` or `0,5` is the plain number. */
const hitDice: Codec<string> = {
  ...codecs.line,
  read(cell) {
    if (isPlaceholder(cell)) return undefined
    return /^\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/i.test(cell.normalize('NFKC').trim())
      ? String(readNumber(cell))
      : cleanLine(cell)
  },
}

/** `Stealth +4 (+6 in dim light)`, as books print a bonus with a remark. */
const REMARKED_BONUS = /^([^+]{0,80}[^\s:+]):? ([+-]\d{1,9}) \((.+)\)$/

/** `Name`, `Name (detail)`, and, where the list has amounts, `Name (detail) 3` or `Name 60%`. */
function pick(field: Field & { type: 'picks' }, rules: Rules): Codec<CataloguePick> {
  const catalogue = findCatalogue(rules, field.catalogue)
  function named(text: string): CataloguePick {
    const known = catalogue && typedPick(catalogue, text, rules)
    const open = text.endsWith(')') ? text.indexOf('(') : -1
    return (
      known ??
      (open > 0 ? freePick(text.slice(0, open).trim(), text.slice(open + 1, -1).trim()) : freePick(text))
    )
  }
  function inParts(text: string): CataloguePick {
    const [, name, bonus, remark] = (field.amount && !catalogue && REMARKED_BONUS.exec(text)) || []
    if (name) return { ...freePick(name, remark), amount: Number(bonus) }
    const [, rest, amount] = (field.amount && /^(.*[^\s:]):? [x×]?([+-]?\d{1,9})(?:%\.?)?$/.exec(text)) || []
    return rest && !catalogue?.named(rules, text) ? { ...named(rest), amount: Number(amount) } : named(text)
  }
  return {
    read(text) {
      const pick = inParts(text)
      return baresSecret(text, [pick.name, pick.detail]) ? freePick(text) : pick
    },
    write(pick) {
      const entry = catalogue && pick.entryId !== null && pickedEntry(catalogue, pick, rules)
      const name = entry ? catalogue.labelOf(rules, entry) : pick.name
      return [name, pick.detail && `(${pick.detail})`, pick.amount ?? '']
        .filter((part) => part !== '')
        .join(' ')
    },
  }
}

/** A list written as JSON may come from another campaign, where the same homebrew has other ids. */
function pickList(field: Field & { type: 'picks' }, rules: Rules): Codec<CataloguePick[]> {
  const catalogue = findCatalogue(rules, field.catalogue)
  const picks = codecs.list(pick(field, rules), pickSchema)
  function adopted(each: CataloguePick): CataloguePick {
    const isKnown = !each.entryId || rules.homebrew.has(each.entryId) || catalogue?.find(rules, each.entryId)
    const entry = isKnown ? undefined : catalogue?.named(rules, each.name)
    return entry?.homebrew ? { ...each, entryId: entry.id } : each
  }
  return { ...picks, read: (text) => picks.read(text)?.map(adopted) }
}

/** A line that may name one of a catalogue's entries. */
const naming = (catalogue: Catalogue, rules: Rules): Codec<string> => ({
  read: (text) => storedName(cleanLine(text), [catalogue], rules),
  write: (stored) => nameOf(stored, rules),
})

/** A rank by its name, or by its number counted from the lowest. */
function ranked(options: Choice[]): Codec<string> {
  const named = codecs.choice(options, 'label')
  return { ...named, read: (text) => options[Number(text) - 1]?.value ?? named.read(text) }
}

function codecOf(field: Field, rules: Rules): Codec {
  if (field.cell === 'hitDice') return hitDice
  const catalogue = findCatalogue(rules, field.catalogue)
  if (catalogue && field.type === 'text') return naming(catalogue, rules)
  switch (field.type) {
    case 'number':
      return codecs.number(field.unit)
    case 'choice':
      return field.cell === 'rank' ? ranked(field.options) : codecs.choice(field.options, 'label')
    case 'choices':
      return codecs.list(codecs.choice(field.options, 'label'), z.string())
    case 'picks':
      return pickList(field, rules)
    default:
      return { text: codecs.line, paragraph: codecs.paragraph, dice, flag: codecs.flag }[field.type]
  }
}

const standardFields = BUILT_IN_SYSTEMS.flatMap(({ spirit }) => spirit.form(null, DEFAULT_RULES))
  .flatMap(({ key, label, standardColumn }) => (standardColumn ? { key, label, ...standardColumn } : []))
  .sort((a, b) => a.position - b.position)

/** The stats that every roster has a column for, by key. A bad value in one of them fails its row. */
export const STANDARD_STATS = new Map<string, { label?: string; aliases?: string[] }>([
  ...standardFields.map((field) => [field.key, field] as const),
  ['powers', { aliases: ['abilities', 'special abilities'] }],
])

/** What a table or a vault's page means by these headers, whatever a system calls its fields. */
const RESERVED = new Set([
  ...[...rosterColumns(DEFAULT_RULES), ...columnsOf('mortals', [BEING])].flatMap(headerNames),
  ...['aliases', 'folder', 'order', 'parent', 'custom', 'skip'],
])

/** The key of a stat's column, which is its own unless that is taken: `sheet_notes`. */
export const targetOf = (key: string): string => (RESERVED.has(squash(key)) ? `sheet_${key}` : key)

/** Stats as a header is matched against them. */
export const asTargets = (stats: Column[]): Column[] =>
  stats.map((stat) => ({ ...stat, key: targetOf(stat.key) }))

/** A stat's header is its column's key, in capitals where books print it so. */
export const headerOf = (key: string): string =>
  STANDARD_STATS.get(key)?.label === key.toUpperCase() ? key.toUpperCase() : targetOf(key)

const withSpellings = (column: Column, { spellings }: SheetRules): Column => ({
  ...column,
  aliases: [...(column.aliases ?? []), ...(spellings?.get(column.key) ?? [])],
})

/** What the GM enters on a sheet. */
export const inputColumns = (sheetRules: SheetRules, rules: Rules): Column[] =>
  sheetRules
    .form(null, rules)
    .map((field) =>
      withSpellings({ key: field.key, aliases: [field.label], codec: codecOf(field, rules) }, sheetRules),
    )

export const derivedColumn = ({ key, label, type, unit }: Derived): Column => ({
  key,
  // The labels of texts are words such as “Level”, which a GM's own column may well have.
  aliases: type === 'text' ? [] : [label],
  codec: type === 'number' ? codecs.number(unit) : codecs.line,
})

/** What the rules have worked out on one sheet. */
export const figureColumns = (sheetRules: SheetRules, figures: Derived[]): Column[] =>
  figures.map((figure) => withSpellings(derivedColumn(figure), sheetRules))

/** What the rules work out, for a mortal or for any kind of spirit. */
export function derivedColumns(system: RuleSystem, rules: Rules, table: BeingTable = 'spirits'): Column[] {
  const kinds = table === 'spirits' ? system.spirit.kinds.entries(rules).map(({ id }) => id) : []
  const sheetRules = sheetRulesFor(table, system)
  const figures = ['', ...kinds].flatMap((kind) => sheetRules.derive(newSheet(kind, {}), rules))
  const columns = figureColumns(sheetRules, figures)
  return [...new Map(columns.map((column) => [column.key, column])).values()]
}

/** Looks columns up by any of their names. A key wins over another column's label. */
export function indexColumns(columns: Column[]): Map<string, Column> {
  const names = [
    ...columns.map((column) => [squash(column.key), column] as const),
    ...columns.flatMap((column) => (column.aliases ?? []).map((alias) => [squash(alias), column] as const)),
  ]
  return new Map(names.reverse())
}
