export interface TextRange {
  from: number
  to: number
}

export interface TextPart {
  text: string
  secret: boolean
}

/** Punctuation that makes a secret, which a reader is not shown. `shown` takes its place. */
export interface SecretMark extends TextRange {
  shown?: string
}

/** One secret as it is written, marks included. */
export interface Secret extends TextRange {
  marks: SecretMark[]
}

/** Where a secret ends when nothing closes it, so that a slip hides too much, never too little. */
export const UNCLOSED = Infinity

export const rangeOf = ({ 0: found, index }: RegExpExecArray): TextRange => ({
  from: index,
  to: index + found.length,
})

export const between = (opening: TextRange, closing?: TextRange): Secret => ({
  from: opening.from,
  to: closing?.to ?? UNCLOSED,
  marks: closing ? [opening, closing] : [opening],
})

/** For marks that open and close by turns. */
export const paired = (marks: readonly TextRange[]): Secret[] =>
  marks.flatMap((mark, index) => (index % 2 === 0 ? between(mark, marks[index + 1]) : []))

/** In order, with those that overlap made one. */
export function joined(ranges: readonly TextRange[]): TextRange[] {
  const result: TextRange[] = []
  for (const { from, to } of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1)
    if (last && from < last.to) last.to = Math.max(last.to, to)
    else result.push({ from, to })
  }
  return result
}

/** Finds the one of some joined ranges that holds a position. Positions must be asked for in rising order. */
export function rangeFinder<R extends TextRange>(ranges: readonly R[]): (at: number) => R | undefined {
  let next = 0
  return (at) => {
    while ((ranges[next]?.to ?? Infinity) <= at) next++
    const range = ranges[next]
    return range && range.from <= at ? range : undefined
  }
}

/** `matchAll` copies its pattern first, which for our long ones costs more than searching a line. */
export const matchesIn = (text: string, pattern: RegExp): RegExpExecArray[] =>
  text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)]
