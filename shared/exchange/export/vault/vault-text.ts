import MarkdownIt from 'markdown-it'
import { SECRET_MARK, secretRanges, splitAtSecrets } from '@shared/world/prose'

const blockReader = new MarkdownIt()
blockReader.core.ruler.enableOnly(['normalize', 'block'])

/** An import takes this out again. */
const ZERO_WIDTH_SPACE = '\u200b'
const CODE_SPAN_OR_TAG = /(?<!`)(`+)[^`\n]+\1(?!`)|<(?=[!?/]|[a-z][a-z\d-]*(?:[\s/>]|$))/gi

/** Obsidian runs HTML, which Veilkeeper shows as text. Code is left alone, and so is a whole secret element. */
function withInertHtml(text: string): string {
  if (!text.includes('<')) return text
  const isCode = new Uint8Array(text.split('\n').length)
  for (const { type, map } of blockReader.parse(text, {}))
    if (map && (type === 'fence' || type === 'code_block')) isCode.fill(1, ...map)
  const isKept = new Uint8Array(text.length)
  const closedSecrets = secretRanges(text).slice(0, splitAtSecrets(text).at(-1)?.secret ? -1 : undefined)
  for (const { from, to } of closedSecrets) if (text[from] === '<') isKept.fill(1, from, to)

  let next = 0
  const inert = (line: string, number: number): string => {
    const start = next
    next += line.length + 1
    if (isCode[number]) return line
    return line.replace(CODE_SPAN_OR_TAG, (match, code: string | undefined, at: number) =>
      code || isKept[start + at] ? match : `<${ZERO_WIDTH_SPACE}`,
    )
  }
  return text.split('\n').map(inert).join('\n')
}

/** A fence is open if it swallows a paragraph that follows the text. */
function withFenceClosed(text: string): string {
  const last = /```|~~~/.test(text) ? blockReader.parse(`${text}\n\nMore`, {}).at(-1) : undefined
  return last?.type === 'fence' ? `${text}\n${last.markup}` : text
}

/** The GM's Markdown, with nothing left open that would spill over the rest of its page. */
export function selfContainedMarkdown(text: string): string {
  const isOpen = text.split(SECRET_MARK).length % 2 === 0
  return withFenceClosed(withInertHtml(isOpen ? text + SECRET_MARK : text))
}
