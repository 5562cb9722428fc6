import { NOUNS } from '@shared/campaign'
import { fold } from '@shared/base/text'
import { calledBy, sameTarget, type Names, type Target } from './names'
import { indexNamesakes } from './namesakes'
import { LINK, splitAtSecrets, type TextPart } from '@shared/base/secrets'
import { DELETED, parsesOf, shownText, writeLink, type LinkParts } from './syntax'

export interface Link extends LinkParts {
  /** The link as it is written, brackets included. */
  source: string
  /** The record that it leads to, or null if none has its name. */
  target: Target | null
  /** What a reader sees: its shown text, or else the name. */
  words: string
}

function choose({ name, qualifier }: LinkParts, namesakes: readonly Target[]): Target | null {
  if (qualifier === DELETED || namesakes.length === 0) return null
  const { byNoun, bySpelling } = indexNamesakes(namesakes)
  const [noun = '', ordinal = 1] = qualifier.split(' ')
  const ofKind = byNoun.get(noun) ?? []
  return ofKind[Number(ordinal) - 1] ?? ofKind[0] ?? bySpelling.get(name)?.[0] ?? namesakes[0] ?? null
}

/** Follows one whole `[[link]]`. Case and accents do not matter. */
export function readLink(source: string, names: Names): Link {
  const { parses, plain } = parsesOf(source.slice(2, -2))
  const parts = parses.find(({ name }) => names(fold(name)).length > 0) ?? plain
  const target = choose(parts, names(fold(parts.name)))
  return { ...parts, source, target, words: shownText(parts) || parts.name }
}

/** The link that starts exactly at `index`, as written. */
export function linkAt(text: string, index: number): string | undefined {
  const pattern = new RegExp(LINK, 'y')
  pattern.lastIndex = index
  return pattern.exec(text)?.[0]
}

export const linksIn = (text: string, names: Names): (Link & { index: number })[] =>
  [...text.matchAll(LINK)].map(({ 0: source, index }) => ({ ...readLink(source, names), index }))

export const replaceLinks = (text: string, names: Names, replace: (link: Link) => string): string =>
  text.replace(LINK, (source) => replace(readLink(source, names)))

/** The shortest link that leads to a record, keeping the heading and shown text of the one it replaces. */
export function linkTo(
  target: Target,
  names: Names,
  replaced?: Pick<LinkParts, 'heading' | 'alias'>,
): string {
  const write = (qualifier: string): string =>
    writeLink({ heading: '', alias: '', ...replaced, name: calledBy(target), qualifier })
  const noun = NOUNS[target.table]
  const short = [write(''), write(noun)].find((link) => sameTarget(readLink(link, names).target, target))
  if (short) return short
  const { ordinals } = indexNamesakes(names(fold(calledBy(target))))
  return write(`${noun} ${ordinals.get(noun)?.get(target.id) ?? 0}`)
}

/** The same text with each link written so that its words can be told without knowing any record's name. */
export const withPlainLinks = (text: string, names: Names): string =>
  replaceLinks(text, names, (link) => (link.target ? writeLink({ ...link, heading: '' }) : link.source))

export const plainPart = ({ text, secret }: TextPart): string =>
  secret && text.trim() ? `(Secret: ${text.trim()})${text.endsWith('\n') ? '\n\n' : ''}` : text

/** A text for print: each link is its words, and each secret part says that it is one. */
export const plainText = (text: string, names: Names): string =>
  splitAtSecrets(text)
    .map(({ text, secret }) => plainPart({ text: replaceLinks(text, names, ({ words }) => words), secret }))
    .join('')
