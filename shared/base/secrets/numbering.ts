import type { TextPart } from './ranges'

/** A longer number is a year, and counts nothing. */
const ITEM = /^([ \t>]*)(\d{1,3})(?=[.)]\s)/gm
const BARE_NUMBER = /(?<=^|\n)[ \t>]{0,20}\d{1,9}[.)] +$/

/** An item whose words are all secret takes its number with it. */
function withWholeItems(parts: readonly TextPart[]): TextPart[] {
  const whole = parts.map((part) => ({ ...part }))
  whole.forEach((part, at) => {
    const [before, after] = [whole[at - 1], whole[at + 1]]
    const endsLine = after?.text ? /^ *\r?\n(?![ \t])/.test(after.text) : !whole[at + 2]
    const number = part.secret && endsLine && BARE_NUMBER.exec(before?.text ?? '')
    if (!before || !number) return
    before.text = before.text.slice(0, number.index)
    part.text = number[0] + part.text
    if (after) after.text = after.text.replace(/^ *\r?\n/, '')
  })
  return whole
}

/** Lists that count up one by one are numbered as if their secret items had never been there. */
export function withoutGaps(parts: readonly TextPart[]): readonly TextPart[] {
  if (parts.length === 1) return parts
  const counts = new Map<string, { last: number; cut: number }>()
  return withWholeItems(parts).map(({ text, secret }) => ({
    secret,
    text: text.replace(ITEM, (item, indent: string, digits: string) => {
      const [number, count] = [Number(digits), counts.get(indent)]
      const cut = count?.last === number - 1 ? count.cut : 0
      counts.set(indent, { last: number, cut: cut + Number(secret) })
      return cut > 0 ? `${indent}${number - cut}` : item
    }),
  }))
}
