import { replaceLinksOfEitherForm, type Names } from '@shared/world/prose'
import type { Versions } from '../../../merge-text'

/** Equal for texts whose links have the same words and targets, however they are spelled. */
export const withLinksFollowed = (text: string, names: Names): string =>
  replaceLinksOfEitherForm(text, names, ({ target, heading, words, source }) =>
    target ? `[[${target.id}${heading}|${words}]]` : source,
  )

/** A rename on both sides rewrites a link on both, each in its own way. That is no conflict, so ours stands. */
export function inOurSpelling(versions: Versions<string>, names: Names): Versions<string> {
  const { base, ours, theirs } = versions
  const old = new Set(base?.split('\n'))
  const rewritten = ours.split('\n').filter((line) => !old.has(line))
  const spellings = new Map(rewritten.map((line) => [withLinksFollowed(line, names), line]))
  const respelled = (line: string): string =>
    (!old.has(line) && spellings.get(withLinksFollowed(line, names))) || line
  return { ...versions, theirs: theirs.split('\n').map(respelled).join('\n') }
}
