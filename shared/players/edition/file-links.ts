import { fold } from '@shared/base/text'

const NOT_WEB = String.raw`(?!<?(?:https?|mailto):)`
/** A label may wrap, and hold brackets or a picture. `[[Name]]` is no label. */
const LABEL = String.raw`(?!\[[^[\]]*\]\])[^[\]]*(?:\[[^[\]]*\][^[\]]*)*`
const INLINE = new RegExp(String.raw`(!?)\[(${LABEL})\]\(${NOT_WEB}((?:[^()[\n]|\([^()[\n]*\))*)\)`, 'gi')
/** `[1]: Mayor.md "Title"`, to which `[label][1]` refers. A footnote's `[^1]:` is ordinary text. */
const DEFINITION = new RegExp(
  String.raw`^[ \t>]*\[(?!\^)([^[\]\n]+)\]:[ \t]*${NOT_WEB}(<[^<>\n]*>|(?=\S*[./]\w)\S+|\S.*\.md)(?: +["'(].*| *)$`,
  'gim',
)
const REFERENCE = /(!?)(?<!\[)\[([^[\]\n]*)\](?:\[([^[\]\n]*)\])?(?![(\]])/g
const EMBEDDED_PICTURE = /!\[\[[^[\]|\n]*\.(?:png|jpe?g|webp|gif|svg|avif|bmp)(?:\|[^[\]\n]*)?\]\]/gi
const HTML_PICTURE = /<(?:img|source|video|audio|embed|iframe)\s[^<>]*>/gi
const HTML_LINK = /<a\s[^<>]*>(?:([^<]*)<\/a>)?/gi
const HREF = /\shref\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*))/i

/**
 * A link that leads anywhere but the web names a file, which may be a hidden record's. Each becomes the
 * words that `wordsFor` gives it, and pictures are left out.
 */
export function replaceFileLinks(text: string, wordsFor: (path: string, label: string) => string): string {
  const replace = (isPicture: string, label: string, path: string): string =>
    isPicture || !label ? '' : wordsFor(path, label)
  const paths = new Map([...text.matchAll(DEFINITION)].map(([, key = '', path]) => [fold(key), path]))
  return text
    .replace(DEFINITION, '')
    .replace(EMBEDDED_PICTURE, '')
    .replace(HTML_PICTURE, '')
    .replace(HTML_LINK, (whole, label = '') => {
      const path = HREF.exec(whole)?.slice(1).join('')
      return path && !/^(?:https?|mailto):/i.test(path) ? replace('', label, path) : whole
    })
    .replace(REFERENCE, (whole, isPicture, label, key) => {
      const path = paths.get(fold(key || label))
      return path ? replace(isPicture, label, path) : whole
    })
    .replace(INLINE, (_, isPicture, label, path) =>
      replace(isPicture, replaceFileLinks(label, wordsFor), path),
    )
}
