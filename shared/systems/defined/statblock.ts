import type { FieldDefinition, Sheet } from '@shared/campaign'
import { formatNumber } from '@shared/base/text'
import {
  abilityEntries,
  pickName,
  type Catalogue,
  type CataloguePick,
  type Rules,
  type StatblockBody,
  type StatEntry,
  type StatRow,
  type StatSection,
} from '@shared/rules'
import type { CompiledField, CompiledSheet } from './compiled'
import { figuresOf } from './figures'
import { evaluate } from './formula/compile'
import type { Value } from './formula/values'
import { itemsIn, labelOf, valueIn, wordsOf } from './stored-values'

export function printed({ signed, unit }: FieldDefinition, value: Value): string {
  if (typeof value !== 'number') return value ?? ''
  const digits = formatNumber(Math.abs(value))
  return `${value < 0 ? '−' : signed ? '+' : ''}${digits}${unit}`
}

const withAmount = (field: FieldDefinition, name: string, { amount }: CataloguePick): string =>
  `${name} ${printed(field, amount)}`.trim()

const withBrackets = (text: string, more: string): string =>
  text && more ? `${text} (${more})` : text || more

/** `Lore (History) +5`, but `Stealth +4 (+6 in dim light)`, where the detail gives another bonus. */
const listItem = (field: FieldDefinition, name: string, item: CataloguePick): string =>
  field.signed && /[+−-]\d/.test(item.detail)
    ? withBrackets(withAmount(field, name, item), item.detail)
    : withAmount(field, withBrackets(name, item.detail), item)

/** A sheet's statblock, under this `title`: its kind, for a spirit. */
export function statblockBody(
  compiled: CompiledSheet,
  sheet: Sheet,
  { title, powers, rules }: { title: string; powers: Catalogue; rules: Rules },
): StatblockBody {
  const { scope, derived } = figuresOf(compiled, sheet)
  const shown = compiled.fields.filter(
    ({ shownIf }) => shownIf.isBlank || shownIf.problem || evaluate(shownIf, scope).value,
  )
  const placed = (place: string): CompiledField[] => shown.filter(({ field }) => field.place === place)

  function alone(field: FieldDefinition): string {
    if (field.type === 'figure') return printed(field, derived.get(field.key)?.value ?? null)
    const value = valueIn(sheet.fields, field)
    if (!Array.isArray(value)) return printed(field, wordsOf(field, value))
    return value.map((item) => listItem(field, pickName(item, rules), item)).join(', ')
  }

  function text({ field, secret }: CompiledField): string {
    const others = field.beside.flatMap((key) => compiled.byKey.get(key) ?? [])
    const beside = others.flatMap((other) => ((secret || !other.secret) && alone(other.field)) || [])
    // Bare numbers are run together as books do, which keeps a stat row narrow: 60 (30/12).
    return withBrackets(alone(field), beside.join(beside.every((each) => /^\d+$/.test(each)) ? '/' : ', '))
  }

  const row = (each: CompiledField): StatRow => ({
    label: labelOf(each.field),
    value: text(each) || '—',
    derived: derived.get(each.field.key),
  })

  function itemEntry(field: FieldDefinition, item: CataloguePick): StatEntry[] {
    const entries = field.abilities
      ? abilityEntries(powers, item, rules)
      : [{ name: pickName(item, rules), text: item.detail }]
    return entries.map((entry) => ({ ...entry, name: withAmount(field, entry.name, item) }))
  }

  function entries(each: CompiledField, isOnlyOne = false): StatEntry[] {
    const { field } = each
    if (field.type === 'list') return itemsIn(sheet.fields, field).flatMap((item) => itemEntry(field, item))
    const name = isOnlyOne && field.type === 'paragraph' ? '' : labelOf(field)
    return text(each) ? [{ name, text: text(each) }] : []
  }

  function lines(each: CompiledField): StatRow[] {
    if (each.field.type !== 'list' || !each.field.spread) return text(each) ? [row(each)] : []
    return entries(each).map(({ name, text: value }) => ({ label: name, value }))
  }

  const section = (heading: string, members: CompiledField[], secret: boolean): StatSection => ({
    title: heading,
    secret,
    abilities: members.some(({ field }) => field.type === 'list' && field.abilities),
    entries: members.flatMap((each) => entries(each, members.length === 1)),
  })

  // Whatever is secret outside a secret section is gathered into one, which every export knows to leave out.
  const { sections } = compiled.definition[compiled.side]
  const inSecret = new Set(sections.flatMap(({ key, secret }) => (secret ? key : [])))
  const strays = shown.filter(
    ({ field, secret }) => secret && field.place !== 'unlisted' && !inSecret.has(field.place),
  )
  const open = (place: string): CompiledField[] => placed(place).filter(({ secret }) => !secret)
  const isAbilities = ({ field }: CompiledField): boolean => field.type === 'list' && field.abilities
  return {
    subtitle: [title, ...open('subtitle').map(text)].filter(Boolean).join(', '),
    characteristics: open('row').map(row),
    rows: open('lines').flatMap((each) => (isAbilities(each) ? [] : lines(each))),
    sections: [
      ...open('lines').flatMap((each) =>
        isAbilities(each) ? section(labelOf(each.field), [each], false) : [],
      ),
      ...sections.map((each) =>
        section(labelOf(each), each.secret ? placed(each.key) : open(each.key), each.secret),
      ),
      section('For the GM', strays, true),
    ].filter((each) => each.entries.length > 0),
  }
}
