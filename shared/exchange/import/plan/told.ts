import { formatNumber, listed } from '@shared/base/text'
import { fingerprint } from './fingerprint'

const MOST_NAMED = 5

/** What an import remembers of a value, to tell later who has changed it. */
export const digest = (value: unknown): string => fingerprint(value).slice(0, 8)

/** For a report, which names only the first few. */
export function someOf(names: string[]): string {
  const rest = names.length - MOST_NAMED
  return listed([...names.slice(0, MOST_NAMED), ...(rest > 0 ? [`${formatNumber(rest)} more`] : [])])
}
