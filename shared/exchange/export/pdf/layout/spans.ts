import { pick } from 'es-toolkit'
import { cleanParagraph } from '../../../clean-text'
import { INK } from '../../format'
import type { Style, Words } from './content'

/** A style with all that it inherits. */
export type FullStyle = Style & Required<Pick<Style, 'fontSize' | 'lineHeight' | 'color'>>

export const plainStyle = (): FullStyle => ({ fontSize: 9, lineHeight: 1.22, color: INK.text })

const KEYS = [
  'fontSize',
  'lineHeight',
  'bold',
  'italics',
  'struck',
  'smallCapitals',
  'color',
  'highlight',
  'alignment',
  'linkTo',
] as const satisfies (keyof Style)[]

/** A long book repeats a few styles very many times, so each is made once. */
const variants = new WeakMap<FullStyle, Map<string, FullStyle>>()

export function within(outer: FullStyle, inner: Style): FullStyle {
  const changed = KEYS.filter((key) => inner[key] !== undefined && inner[key] !== outer[key])
  if (changed.length === 0) return outer
  const known = variants.get(outer) ?? new Map<string, FullStyle>()
  const name = changed.map((key) => `${key} ${inner[key]}`).join()
  const style = known.get(name) ?? { ...outer, ...pick(inner, changed) }
  variants.set(outer, known.set(name, style))
  return style
}

export interface StyledText {
  text: string
  style: FullStyle
  pageOf?: string
}

/** Squares that match the serif text, and read as tick boxes. */
const BOXES: Record<string, string> = { '☐': '◻', '☑': '⊠', '☒': '⊠' }
/** Keeps room for a page number, which is known only once every page is laid out. */
const WIDEST_NUMBER = '0000'
/** What is invisible, unless it steers direction or parts two Arabic letters. */
const IGNORED = /(?!\p{Bidi_Control}|(?<=\p{scx=Arabic})\u200c)\p{Default_Ignorable_Code_Point}/gu

const printable = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text
    : cleanParagraph(text)
        .replace(IGNORED, '')
        .replace(/[☐☑☒]/g, (box) => BOXES[box] as string)
        .replace(/[^\S\n\u00a0\u3000]/g, ' ')

/** Nested words as a flat list. */
export function spansOf(words: Words, style: FullStyle): StyledText[] {
  if (typeof words === 'string') return words ? [{ text: printable(words), style }] : []
  if (Array.isArray(words)) return words.flatMap((each) => spansOf(each, style))
  return 'pageOf' in words
    ? [{ text: WIDEST_NUMBER, style: within(style, words), pageOf: words.pageOf }]
    : spansOf(words.text, within(style, words))
}
