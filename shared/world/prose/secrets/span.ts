export interface Span {
  from: number
  to: number
}

/** Punctuation that makes a secret, which a reader is not shown. `shown` takes its place. */
export interface Mark extends Span {
  shown?: string
}

/** One secret as it is written, marks included. */
export interface Secret extends Span {
  marks: Mark[]
}

/** Where a secret ends when nothing closes it, so that a slip hides too much, never too little. */
export const UNCLOSED = Infinity

export const spanOf = ({ 0: found, index }: RegExpExecArray): Span => ({
  from: index,
  to: index + found.length,
})

export const between = (opening: Span, closing?: Span): Secret => ({
  from: opening.from,
  to: closing?.to ?? UNCLOSED,
  marks: closing ? [opening, closing] : [opening],
})

/** For marks that open and close by turns. */
export const paired = (marks: readonly Span[]): Secret[] =>
  marks.flatMap((mark, index) => (index % 2 === 0 ? between(mark, marks[index + 1]) : []))

/** In order, with those that overlap made one. */
export function joined(spans: readonly Span[]): Span[] {
  const result: Span[] = []
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1)
    if (last && from < last.to) last.to = Math.max(last.to, to)
    else result.push({ from, to })
  }
  return result
}

/** Finds the one of some joined spans that holds a position. Positions must be asked for in rising order. */
export function spanFinder(spans: readonly Span[]): (at: number) => Span | undefined {
  let next = 0
  return (at) => {
    while ((spans[next]?.to ?? Infinity) <= at) next++
    const span = spans[next]
    return span && span.from <= at ? span : undefined
  }
}
