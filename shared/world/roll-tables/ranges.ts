/** The totals from one to another, both included. An open end is infinite. */
export interface Range {
  from: number
  to: number
}

const NUMBER = String.raw`([+-]?\d{1,7})`
const SPAN = new RegExp(String.raw`^${NUMBER}(?: ?(?:-+|to|\.{2,3}|~) ?${NUMBER})?$`)
const AT_LEAST = new RegExp(
  String.raw`^(?:(?:≥|>=) ?${NUMBER}|${NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up|better|greater)))$`,
)
const AT_MOST = new RegExp(
  String.raw`^(?:(?:≤|<=|up to) ?${NUMBER}|${NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|under|fewer)))$`,
)
const BEYOND = new RegExp(String.raw`^([<>]) ?${NUMBER}$`)
const BETWEEN_RANGES = / ?(?:,(?: or| and)?|[;/&]| (?:or|and)(?= \d)) ?/

function readRange(text: string): Range | null {
  const [, first, last = first] = SPAN.exec(text) ?? []
  if (first && last) {
    // Zeros at the end of a range are the die's highest face: 96–00, 9–0.
    const to = Number(first) > 0 && /^0+$/.test(last) ? 10 ** last.length : Number(last)
    return { from: Math.min(Number(first), to), to: Math.max(Number(first), to) }
  }
  const [least, most] = [AT_LEAST, AT_MOST].map((pattern) => pattern.exec(text)?.slice(1).join(''))
  if (least) return { from: Number(least), to: Infinity }
  if (most) return { from: -Infinity, to: Number(most) }
  const [, sign, edge] = BEYOND.exec(text) ?? []
  if (!edge) return null
  return sign === '>' ? { from: Number(edge) + 1, to: Infinity } : { from: -Infinity, to: Number(edge) - 1 }
}

/** The totals that a row is for: `4`, `01–05`, `5+`, `3 or less`, `1, 2`. None if the text is anything else. */
export function readRanges(text: string): Range[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[.:)%]$/, '')
  const ranges = plain.split(BETWEEN_RANGES).map(readRange)
  return ranges.every((range) => range !== null) ? ranges : []
}

export const isInRanges = (ranges: readonly Range[], total: number): boolean =>
  ranges.some(({ from, to }) => from <= total && total <= to)
