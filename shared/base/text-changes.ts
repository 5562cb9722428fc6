/** The greatest length up to `most` that matches, found by halves, so that the engine compares whole stretches. */
function longest(most: number, matches: (from: number, to: number) => boolean): number {
  let [known, limit] = [0, most]
  while (known < limit) {
    const middle = Math.ceil((known + limit) / 2)
    if (matches(known, middle)) known = middle
    else limit = middle - 1
  }
  return known
}

/** How many code units two texts share at their start, and how many of the rest at their end. */
export function sharedEnds(before: string, after: string): { head: number; tail: number } {
  const shorter = Math.min(before.length, after.length)
  const fromEnd = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from)
  const head = longest(shorter, (from, to) => before.slice(from, to) === after.slice(from, to))
  const tail = longest(shorter - head, (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to))
  return { head, tail }
}

/** The whole lines from a text's first change to its last, as they were and as they are. */
export function changedLines(before: string, after: string): [was: string, is: string] {
  if (before === after) return ['', '']
  const { head, tail } = sharedEnds(before, after)
  const start = before.slice(0, head).lastIndexOf('\n') + 1
  const lineEnd = before.indexOf('\n', before.length - tail)
  const rest = lineEnd < 0 ? 0 : before.length - lineEnd
  return [before.slice(start, before.length - rest), after.slice(start, after.length - rest)]
}
