import { NOUNS } from '@shared/campaign'
import { fold } from '@shared/base/text'
import { calledBy, sameTarget, type Names, type Target } from './names'
import { indexNamesakes } from './namesakes'
import { inBrackets, MARKDOWN_LINK } from './page-links'
import { LINK, splitAtSecrets, type TextPart } from '@shared/base/secrets'
import { sourceLines } from '@shared/base/secrets/lines'
import { tableRows } from '@shared/base/secrets/tables'
import { DELETED, embeddedPicture, parsesOf, shownText, writeLink, type LinkParts } from './syntax'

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

/** Follows one whole `[[link]]`, or a Markdown link to a page. Case and accents do not matter. */
export function readLink(source: string, names: Names): Link {
  const { parses, plain } = parsesOf((inBrackets(source) ?? source).slice(2, -2))
  const named = parses.find(({ name }) => names(fold(name)).length > 0)
  // `[[#Heading]]` leads to a place in its own text.
  const parts = named ?? parses.find(({ name, heading }) => !name && heading) ?? plain
  const target = choose(parts, names(fold(parts.name)))
  return {
    ...parts,
    source,
    target,
    words: shownText(parts) || parts.name || parts.heading.replace(/^#\^?/, ''),
  }
}

/** The link that starts exactly at `index`, as written. */
export function linkAt(text: string, index: number): string | undefined {
  const pattern = new RegExp(LINK, 'y')
  pattern.lastIndex = index
  return pattern.exec(text)?.[0]
}

const EITHER_FORM = new RegExp(`${LINK.source}|${MARKDOWN_LINK.source}`, 'g')

/** An embedded picture is no link, even if a record has its name. */
const isLinkIn = (text: string, source: string, index: number): boolean =>
  !!inBrackets(source) && !(text[index - 1] === '!' && source.endsWith(']]') && embeddedPicture(source))

/** The `[[links]]` in a text, and its Markdown links to pages. */
export const writtenLinksIn = (text: string): { source: string; index: number }[] =>
  [...text.matchAll(EITHER_FORM)].flatMap(({ 0: source, index }) =>
    isLinkIn(text, source, index) ? { source, index } : [],
  )

export const linksIn = (text: string, names: Names): (Link & { index: number })[] =>
  writtenLinksIn(text).map(({ source, index }) => ({ ...readLink(source, names), index }))

export const replaceLinks = (text: string, names: Names, replace: (link: Link) => string): string =>
  text.replace(LINK, (source) => replace(readLink(source, names)))

export const replaceLinksOfEitherForm: typeof replaceLinks = (text, names, replace) =>
  text.replace(EITHER_FORM, (source, ...found: unknown[]) =>
    isLinkIn(text, source, found.at(-2) as number) ? replace(readLink(source, names)) : source,
  )

const LINK_OR_EMBED = new RegExp(`(!?)${LINK.source}`, 'g')

/** An embed is replaced along with its `!`. */
export const replaceLinksAndEmbeds = (
  text: string,
  names: Names,
  replace: (link: Link, isEmbed: boolean) => string,
): string =>
  text.replace(LINK_OR_EMBED, (source, mark: string) =>
    replace(readLink(source.slice(mark.length), names), mark !== ''),
  )

/** A text with each link and embed as its words. A picture has none: what follows its bar is a size. */
export const withLinksAsWords = (text: string, names: Names, set = (words: string) => words): string =>
  replaceLinksAndEmbeds(text, names, ({ source, words }, isEmbed) =>
    isEmbed && embeddedPicture(source) ? '' : set(words),
  )

/**
 * The shortest link that leads to a record, keeping the heading and shown text of the one it replaces.
 * One that may be embedded must not read as a picture.
 */
export function linkTo(
  target: Target,
  names: Names,
  replaced?: Pick<LinkParts, 'heading' | 'label'>,
  mayBeEmbedded = true,
): string {
  const write = (qualifier: string): string =>
    writeLink({ heading: '', label: '', ...replaced, name: calledBy(target), qualifier })
  const noun = NOUNS[target.table]
  const short = [write(''), write(noun)].find(
    (link) => !(mayBeEmbedded && embeddedPicture(link)) && sameTarget(readLink(link, names).target, target),
  )
  if (short) return short
  const { ordinals } = indexNamesakes(names(fold(calledBy(target))))
  return write(`${noun} ${ordinals.get(noun)?.get(target.id) ?? 0}`)
}

/** The same text with each link written so that its words can be told without knowing any record's name. */
export function withPlainLinks(text: string, names: Names): string {
  const lines = sourceLines(text)
  const rows = tableRows(lines)
  const plainLines = lines.map((line) =>
    replaceLinksAndEmbeds(text.slice(line.from, line.to), names, (link, isEmbed) => {
      if (isEmbed) return `!${link.source}`
      // Only a table takes the backslash off a bar. Elsewhere the label would be read as the end of the name.
      const label = rows.has(line) ? link.label : link.label.replace(/^\\/, '')
      return link.target ? writeLink({ ...link, heading: '', label }) : link.source
    }),
  )
  return plainLines.join('')
}

/** A secret's words without a label of their own, since print gives them one. */
export const unlabelled = (secret: string): string => secret.trimStart().replace(/^secret: +(?=\S)/i, '')

/** A space at either end of a secret moves outside its brackets, where it alone parts two words. */
export const spacesAround = (secret: string, before = '', after = ''): [string, string] => [
  secret.startsWith(' ') && before.slice(-1).trim() ? ' ' : '',
  secret.endsWith(' ') && after.charAt(0).trim() ? ' ' : '',
]

export function plainPart({ text, secret }: TextPart, at = 0, parts: readonly TextPart[] = []): string {
  if (!secret || !text.trim()) return text
  const [before, after] = spacesAround(text, parts[at - 1]?.text, parts[at + 1]?.text)
  return `${before}(Secret: ${unlabelled(text).trimEnd()})${text.endsWith('\n') ? '\n\n' : after}`
}

const plainName = (name: string): string => splitAtSecrets(name).map(plainPart).join('')

/** A text for print: each link is its words, and each secret part says that it is one. */
export const plainText = (text: string, names: Names): string =>
  splitAtSecrets(text)
    .map(({ text, secret }) => ({
      text: withLinksAsWords(text, names, secret ? undefined : plainName),
      secret,
    }))
    .map(plainPart)
    .join('')
