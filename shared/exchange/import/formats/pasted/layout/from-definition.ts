import { escapeRegExp, uniq } from 'es-toolkit'
import type { FieldDefinition, SheetDefinition } from '@shared/campaign'
import { figureLabel, wordsLabel, type LayoutLabel, type TextLayout } from '@shared/rules'
import { targetOf } from '../../../../columns/sheet'

/** So many of a system's labels are enough to know it by, however many more it has. */
const ENOUGH_LABELS = 5
const DICE = String.raw`\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?)*`
const NUMBER = String.raw`[+-]?\d+(?:\.\d+)?`

const spellingsOf = ({ label, spellings }: FieldDefinition): string[] => uniq([label, ...spellings])

function patternOf({ key, type, unit }: FieldDefinition): string | undefined {
  const value = { number: NUMBER, dice: `${DICE}|${NUMBER}`, figure: `${DICE}|${NUMBER}` }[type as string]
  return value && String.raw`(?<${key}>${value})(?![\d/]|d\d)(?: ?${escapeRegExp(unit.trim())})?`
}

function labelOf(field: FieldDefinition, fields: FieldDefinition[]): LayoutLabel {
  const pattern = patternOf(field)
  if (!pattern) return wordsLabel(field.key, ...spellingsOf(field))
  const aside = fields.find((other) => other !== field && other.key === field.beside[0])
  const inBrackets = aside ? String.raw`(?: \((?<${aside.key}>[^()]+)\))?` : ''
  return figureLabel(pattern + inBrackets, ...spellingsOf(field))
}

/** The layout of a GM's own system, from its fields' labels and spellings. */
export function layoutFrom(sheet: SheetDefinition): TextLayout {
  const fields = sheet.fields.flatMap((field) =>
    field.removed ? [] : { ...field, key: targetOf(field.key) },
  )
  const lists = fields.filter(({ type, amount }) => type === 'list' && !amount)
  const stats = fields.filter(({ type }) => type === 'number' || type === 'dice').length
  const enough = Math.min(ENOUGH_LABELS, stats || fields.length)
  return {
    labels: fields.map((field) => labelOf(field, fields)),
    sureness: ({ known, unknown }) =>
      known < Math.min(2, enough) ? 0 : (Math.min(1, known / enough) * known) / (known + unknown),
    list: lists.find(({ key }) => key === 'powers')?.key,
    headings: Object.fromEntries(lists.map((field) => [field.key, spellingsOf(field)])),
    secretHeadings: sheet.sections.flatMap(({ label, secret }) => (secret ? label : [])),
  }
}
