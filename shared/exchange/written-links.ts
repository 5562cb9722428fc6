import { CODE, decodedPath, LINK, MARKDOWN_LINK } from '@shared/world/prose'

const ANY_LINK = new RegExp(
  `${CODE.source}|(?<wiki>${LINK.source})|(?<markdown>${MARKDOWN_LINK.source})|(?<row>^[ >]*\\||\\n)`,
  'gm',
)

/** A link or an embed, in either syntax, as a vault reads it: its target is a file. */
export interface WrittenLink {
  source: string
  isWiki: boolean
  /** A `!` stands before its source. */
  isEmbed: boolean
  target: string
  /** With its `#`. */
  heading: string
  shown: string
  /** A Markdown link's, with its quotation marks. */
  title: string
}

export function parseLink(source: string, isEmbed = false): WrittenLink {
  const body = source.endsWith(']]') ? source.slice(2, -2) : undefined
  const [, label = '', address = '', title = ''] = (!body && [...source.matchAll(MARKDOWN_LINK)][0]) || []
  const whole = body ?? decodedPath(address.replace(/^<|>$/g, ''))
  const [, target = '', heading = '', shown = label] = /^(.*?)(#.*?)?(?:\\?\|(.*))?$/s.exec(whole) ?? []
  const isWiki = body !== undefined
  return { source, isWiki, isEmbed, target: target.trim(), heading, shown: shown.trim(), title }
}

/** Code is left alone. */
export function replaceWrittenLinks(
  text: string,
  replace: (link: WrittenLink, inTable: boolean) => string,
): string {
  let inTable = false
  return text.replace(ANY_LINK, (source: string, ...rest: unknown[]) => {
    const { wiki, markdown, row } = rest.at(-1) as Record<string, string | undefined>
    if (row !== undefined) inTable = row.endsWith('|')
    const isEmbed = text[(rest.at(-3) as number) - 1] === '!'
    return wiki || markdown ? replace(parseLink(source, isEmbed), inTable) : source
  })
}

export const linkedFiles = (text: string): string[] =>
  [...text.matchAll(ANY_LINK)].flatMap(({ 0: source, groups }) =>
    groups?.wiki || groups?.markdown ? parseLink(source).target : [],
  )
