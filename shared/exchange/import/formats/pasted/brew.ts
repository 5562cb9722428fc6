import { CUSTOM_SECTION, type SystemSource } from '@shared/systems'
import { htmlToText } from '../../html'
import { printedStatblock, WRITTEN_SECTIONS, type PrintedStatblock } from './exported-text'

const OWN_FOOT = /^\{\{footnote .* · (?:GM|Player) edition\}\}\r?$/m
const FURNITURE =
  /^(?:\{\{(?:monster,frame|pageNumber,auto\}\}|footnote .*)|\}\}|\\page|\\column|:|___|## .* \(continued\))$/
const IDENTITY_ROW = /^\*\*(Role|Found at|Haunt|Attitude|Tags)\*\* :: /
const LEAD_IN = /^\*\*\*([^*]{1,120})\.\*\*\* /
const ENTITY = /&#\d+;/g
const SECRET_HEADING = /^### (?:Secrets|.* \(secret\))$/
const CUSTOM_HEADING = `### ${CUSTOM_SECTION} (secret)`

/** Where Homebrewery's first statblock opens, or -1. Its `{{monster,frame` would pass for a table's header. */
export const brewStart = (text: string): number => text.search(/^\{\{monster\b/m)

/** One statblock as our Markdown export would have it. A long row or entry is written as several paragraphs. */
function asMarkdown(lines: string[]): string {
  let [markdown, isStory] = ['', false]
  for (const line of lines.filter(Boolean)) {
    const words = line
      .replace(/^\*\*([^*]+)\*\* ::(?: |$)/, '- **$1:** ')
      .replace(/^\*(\*\*[^*]+\*\*)\*/, '$1')
      .replace(/(?<=^\|.*):---:/g, ':-:')
      .replace(ENTITY, (entity) => htmlToText(entity).replace(/\W/, '\\$&'))
    const followsHeading = /\n### .*$/.test(markdown.slice(markdown.lastIndexOf('\n')))
    const goesOn = !isStory && !followsHeading && !/^[#*|]/.test(line)
    markdown += (goesOn ? ' ' : line.startsWith('|') ? '\n' : '\n\n') + words
    if (line.startsWith('#')) isStory = WRITTEN_SECTIONS.has(line.slice('### '.length))
  }
  return markdown.trim()
}

/** One statblock as a book would print it. Each line keeps its number. */
function asBookText(given: string[]): string {
  const lines: string[] = []
  let [heading, entry] = ['', -1]
  for (const line of given) {
    if (line.startsWith('#')) heading = line
    const isStory = WRITTEN_SECTIONS.has(heading.slice('### '.length))
    const isSecret = SECRET_HEADING.test(heading)
    const words = line
      .replace(isStory || isSecret ? LEAD_IN : IDENTITY_ROW, '$1: ')
      .replace(ENTITY, htmlToText)
    const goesOn = line !== '' && entry >= 0 && !/^[#*]/.test(line)
    if (goesOn) lines[entry] += ` ${words}`
    else if (line) entry = !isStory && line.startsWith('***') ? lines.length : -1
    // Without a label of its own, a secret that gives figures would be read as stats.
    const label = isSecret && line !== heading && !(isStory && LEAD_IN.test(line)) ? 'Secret: ' : ''
    lines.push(!line || goesOn || line === '### Notes' ? '' : label + words)
  }
  return lines.join('\n')
}

/** Only a statblock in its game's own layout has a row of figures and names no system. */
const isNative = (lines: string[]): boolean =>
  lines.some((line) => line.startsWith('|')) && !lines[1]?.includes(' · ')

interface SplitBrew {
  /** The statblocks in our layout. */
  printed: PrintedStatblock[]
  /** The statblocks in a book's layout. */
  text: string
  /** The custom fields that end each of those, which its layout would take for stats. */
  custom: PrintedStatblock[]
}

/** Takes apart a brew that our own export made. */
export function splitBrew(brew: string, source: SystemSource): SplitBrew {
  if (!OWN_FOOT.test(brew)) return { printed: [], text: brew, custom: [] }
  const bare = brew.split(/\r?\n/).map((line) => (FURNITURE.test(line) ? '' : line))
  const printed: PrintedStatblock[] = []
  const custom: PrintedStatblock[] = []
  let first = 1
  const texts = bare
    .join('\n')
    .split(/\n(?=## )/)
    .map((written) => {
      const lines = written.split('\n')
      const own = isNative(lines) ? undefined : printedStatblock(asMarkdown(lines), first, source)
      const at = own ? -1 : lines.lastIndexOf(CUSTOM_HEADING)
      const fields = at > 0 && printedStatblock(asMarkdown(lines.toSpliced(1, at - 1)), first + at, source)
      first += lines.length
      if (fields) {
        custom.push(fields)
        lines.fill('', at)
      }
      if (own) printed.push(own)
      return own ? written.replace(/.+/g, '') : asBookText(lines)
    })
  return { printed, text: texts.join('\n'), custom }
}
