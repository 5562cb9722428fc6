import { attempt } from 'es-toolkit'
import { writeLink, type LinkParts } from './syntax'

/** `[label](path "title")`. No attempt to match reads past the next bracket, so the time taken is linear. */
export const MARKDOWN_LINK =
  /(?<![\\\]])\[([^[\]\n]*)\]\((<[^<>[\n]+>|(?:[^\s()[]|\([^\s()[]*\))+)( +"[^"[\n]*")?\)/g

const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i
const OTHER_FILE = /\.(?!md$)[a-z][a-z\d]{1,5}$/i

export const decodedPath = (path: string): string =>
  path.replace(/(?:%[\da-f]{2})+/gi, (escaped) => attempt(() => decodeURIComponent(escaped))[1] ?? escaped)

const encoded = (text: string): string =>
  text.replace(/[\s%#/\\()<>[\]|:"]/g, (mark) =>
    /[()]/.test(mark) ? `%${mark.charCodeAt(0).toString(16)}` : encodeURIComponent(mark),
  )

function partsOfPath(path: string): { folders: string; file: string; fragment: string } {
  const [place = ''] = path.split('#', 1)
  const start = place.lastIndexOf('/') + 1
  return { folders: place.slice(0, start), file: place.slice(start), fragment: path.slice(place.length) }
}

/** The `[[link]]` that means the same as a link to a page's file, such as `../Places/Old%20Mill.md#Cellar`. */
export function linkToPath(path: string, label: string): string | undefined {
  const { file, fragment } = partsOfPath(path)
  if (HAS_SCHEME.test(path) || OTHER_FILE.test(file) || !(file || fragment.slice(1))) return
  const inert = (text: string): string => text.replace(/[\\[\]|]/g, '\\$&').replace(/\n/g, ' ')
  return writeLink({
    name: decodedPath(file).replace(/\.md$/i, ''),
    qualifier: '',
    heading: inert(decodedPath(fragment)),
    label: label && `|${inert(label)}`,
  })
}

function partsOfLink(source: string): { label: string; path: string; title: string } {
  const [, label = '', path = '', title = ''] = new RegExp(MARKDOWN_LINK).exec(source) ?? []
  return { label, path: path.replace(/^<(.*)>$/, '$1'), title }
}

/** A link in either form as a `[[link]]`, unless it leads to something other than a page. */
export function inBrackets(source: string): string | undefined {
  if (source.endsWith(']]')) return source
  const { label, path } = partsOfLink(source)
  return linkToPath(path, label)
}

/** A Markdown link with another page's name in its path. Its folders and its label stay as they are. */
export function redirected(source: string, { name, qualifier, heading }: LinkParts): string {
  const { label, path, title } = partsOfLink(source)
  const folders = partsOfPath(path).folders.replace(/[ ()]/g, encoded)
  const fragment = `${qualifier && `#${qualifier}`}${heading}`.split('#').map(encoded).join('#')
  return `[${label}](${folders}${encoded(name)}.md${fragment}${title})`
}
