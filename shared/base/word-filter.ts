import { once } from 'es-toolkit'
import { fold } from './text'

/** People type a hyphen for every minus sign and dash. */
const hyphenated = (text: string): string => text.replace(/[−–—]/g, '-')

/**
 * Finds the items whose folded text holds every word typed. The texts are asked for once, at the first word.
 * Typing on searches only what was last found, and gives the very same list if that rules nothing out.
 */
export function wordFilter<T>(items: T[], textOf: (item: T) => string): (typed: string) => T[] {
  const everything = once(() => ({
    query: '',
    found: items,
    entries: items.map((item) => ({ item, text: hyphenated(textOf(item)) })),
  }))
  let last: ReturnType<typeof everything> | undefined
  return (typed) => {
    const query = hyphenated(fold(typed))
    if (!query) return items
    const from = last && query.startsWith(last.query) ? last : everything()
    let { entries } = from
    for (const word of query.split(' '))
      if (!from.query.includes(word)) entries = entries.filter(({ text }) => text.includes(word))
    const found = entries.length < from.entries.length ? entries.map(({ item }) => item) : from.found
    last = { query, found, entries }
    return found
  }
}
