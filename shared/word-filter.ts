import { fold } from './text'

/**
 * Finds the items whose text holds every word typed. `textOf` gives folded text, and should remember it.
 * Typing on searches only what was last found, and gives the very same list if that rules nothing out.
 */
export function wordFilter<T>(items: T[], textOf: (item: T) => string): (typed: string) => T[] {
  let last = { query: '', found: items }
  return (typed) => {
    const query = fold(typed)
    const from = query.startsWith(last.query) ? last : { query: '', found: items }
    let { found } = from
    for (const word of query.split(' ')) {
      if (from.query.includes(word)) continue
      const kept = found.filter((item) => textOf(item).includes(word))
      if (kept.length < found.length) found = kept
    }
    last = { query, found }
    return found
  }
}
