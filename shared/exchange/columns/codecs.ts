import { attempt, uniq } from 'es-toolkit'
import type { z } from 'zod'
import { matchesOutsideSecrets } from '@shared/base/secrets/cuts'
import { parseOrExplain, type Json } from '@shared/campaign'
import { splitAtDice } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import type { Choice } from '@shared/rules'
import { fold } from '@shared/base/text'
import { cleanLine, cleanParagraph, isBlank, isPlaceholder, quoted, squash } from '../clean-text'
import type { Cell } from '../csv'

/** How one kind of value is spelled in a cell. `read` never sees a blank, and throws an InputError. */
export interface Codec<T extends Json = Json> {
  /** Undefined if the cell only says "nothing here", as a dash does. */
  read(text: string): T | undefined
  write(value: T): Cell
}

const line: Codec<string> = { read: cleanLine, write: (text) => text }
const paragraph: Codec<string> = { read: cleanParagraph, write: (text) => text }

export function readNumber(cell: string, unit = ''): number {
  const plain = cleanLine(cell)
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/^([+-]) /, '$1')
  const suffix = unit.trim()
  const text = suffix && plain.endsWith(suffix) ? plain.slice(0, -suffix.length).trim() : plain
  if (/^[+-]?[1-9]\d{0,2}(?:,\d{3}|\.\d\d0)$/.test(text)) {
    const [whole, fraction] = [Number(text.replace(/[.,]/, '')), Number(text.replace(',', '.'))]
    throw new InputError(`${quoted(plain)} could mean ${whole} or ${fraction}. Write one of those.`)
  }
  const value = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i.test(text)
    ? Number(text.replace(',', '.'))
    : NaN
  if (Number.isFinite(value)) return value
  const advice = splitAtDice(text).some(({ dice }) => dice)
    ? ' An import rolls no dice: give the result.'
    : ''
  throw new InputError(`${quoted(plain)} is not a number.${advice}`)
}

const number = (unit = ''): Codec<number> => ({
  read: (text) => (isPlaceholder(text) ? undefined : readNumber(text, unit)),
  write: (value) => value,
})

// Excel writes its booleans in the language of the computer.
const YES = /^(?:yes|y|true|t|x|1|1[.,]0+|✓|✔|☑|✅|wahr|vrai|verdadero|vero|ja|oui)$/u
const NO = /^(?:no|n|false|f|0|0[.,]0+|none|☐|❌|falsch|faux|falso|nein|non)$/u

const flag: Codec<boolean> = {
  read(text) {
    if (isPlaceholder(text)) return undefined
    const word = fold(text.normalize('NFKC')).replace(/\.$/, '')
    if (YES.test(word) || NO.test(word)) return YES.test(word)
    throw new InputError(`${quoted(text)} is not yes or no.`)
  },
  write: (value) => (value ? 'yes' : 'no'),
}

/** What `1/4`, `¼` or `0.25` comes to, or NaN for any other text. */
function amountOf(text: string): number {
  const [, top, bottom = 1] =
    /^([+-]?(?:\d*[.,])?\d+) ?(?:[/⁄] ?(\d+)|%)?$/.exec(text.trim().normalize('NFKC')) ?? []
  return Number(top?.replace(',', '.')) / Number(bottom)
}

function choice(options: readonly Choice[], spelling: keyof Choice = 'value'): Codec<string> {
  const values = new Map([
    ...options.map(({ value, label }) => [squash(label), value] as const),
    ...options.map(({ value }) => [squash(value), value] as const),
  ])
  return {
    read(text) {
      const exact = options.find((option) => [option.value, option.label].includes(text.trim()))
      const amount = amountOf(text)
      const equal = options.find(({ value, label }) =>
        [value, label].some((each) => amountOf(each) === amount),
      )
      // Without their marks, `1/2` is `12` and `1.0` is `10`, so a number is known only by its amount.
      const value = (exact ?? equal)?.value ?? (Number.isNaN(amount) ? values.get(squash(text)) : undefined)
      if (value !== undefined || isPlaceholder(text)) return value
      const allowed = uniq(options.map((option) => option[spelling])).join(', ')
      throw new InputError(`${quoted(text.trim())} is not one of ${allowed}.`)
    },
    write: (value) => options.find((option) => option.value === value)?.[spelling] ?? value,
  }
}

function parseJson(text: string): unknown {
  const [error, value] = attempt(() => JSON.parse(text))
  return error ? undefined : value
}

const json = <T extends Json>(schema: z.ZodType<T>): Codec<T> => ({
  read: (text) => parseOrExplain(schema, parseJson(text), () => `${quoted(text)} cannot be read`),
  write: (value) => JSON.stringify(value),
})

/** Splits at commas, semicolons and line breaks, except inside brackets. */
export function splitList(text: string): string[] {
  const items: string[] = []
  let depth = 0
  let start = 0
  for (const { 0: mark, index } of matchesOutsideSecrets(text, /[()[\],;\n]/)) {
    if ('(['.includes(mark)) depth++
    else if (')]'.includes(mark)) depth = Math.max(0, depth - 1)
    else if (depth === 0) {
      items.push(text.slice(start, index))
      start = index + 1
    }
  }
  return [...items, text.slice(start)].map(cleanLine).filter((item) => item && !isPlaceholder(item))
}

/** A list as people type it, or as JSON when its items would not survive that. */
function list<T extends Json>(item: Codec<T>, exact: z.ZodType<T>): Codec<T[]> {
  const readItems = (texts: string[]): T[] => texts.flatMap<T>((text) => item.read(text) ?? [])
  const asJson = json(exact.array())
  function read(text: string): T[] | undefined {
    const parsed = text.trimStart().startsWith('[') ? parseJson(text) : undefined
    if (!Array.isArray(parsed)) return readItems(splitList(text))
    return parsed.some((value) => typeof value === 'object')
      ? asJson.read(text)
      : readItems(parsed.map(String).filter((value) => !isBlank(value)))
  }

  return {
    read,
    write(values) {
      const typed = values.map((value) => item.write(value)).join('; ')
      const [, readBack] = attempt(() => read(typed))
      return JSON.stringify(readBack) === JSON.stringify(values) ? typed : asJson.write(values)
    },
  }
}

export const codecs = { line, paragraph, number, flag, choice, json, list }
