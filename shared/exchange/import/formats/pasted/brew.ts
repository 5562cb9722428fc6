import { CUSTOM_SECTION, type SystemSource } from '@shared/systems'
import { htmlToText } from '../../html'
import { printedStatblock, WRITTEN_SECTIONS, type PrintedStatblock } from './exported-text'

export const OWN_FOOT = /^\{\{footnote .* · (GM|Player) edition\}\}\r?$/m
const FURNITURE =
  /^(?:\{\{(?:monster,frame|pageNumber,auto\}\}|footnote .*)|\}\}|\\page|\\column|___|## .* \(continued\))$/
const IDENTITY_ROW = /^\*\*(?:Role|Kind|Dead|Destroyed|Found at|Haunt|Attitude|Tags)\*\* :: /
/** Homebrewery's spacer, which our export puts between entries and between paragraphs. */
const GAP = ':'
const ENTITY = /&#\d+;/g
const STORY_HEADINGS = [...WRITTEN_SECTIONS.keys(), `${CUSTOM_SECTION} (secret)`].map(
  (title) => `### ${title}`,
)

/** Where Homebrewery's first statblock opens, or -1. Its `{{monster,frame` would pass for a table's header. */
export const brewStart = (text: string): number => text.search(/^\{\{monster\b/m)

/** One statblock as our Markdown export would have it. A long paragraph is written in several pieces. */
function asMarkdown(lines: string[]): string {
  let markdown = ''
  const filled = lines.filter(Boolean)
  for (const [at, line] of filled.entries()) {
    if (line === GAP) continue
    const words = line
      .replace(/^\*\*([^*]+)\*\* ::(?: |$)/, '- **$1:** ')
      .replace(/^\*(\*\*[^*]+\*\*)\*/, '$1')
      .replace(/(?<=^\|.*):---:/g, ':-:')
      .replace(ENTITY, (entity) => htmlToText(entity).replace(/\W/, '\\$&'))
    const above = filled[at - 1]
    const goesOn = above !== GAP && !above?.startsWith('### ') && !/^[#*|]/.test(line)
    markdown += (goesOn ? ' ' : line.startsWith('|') ? '\n' : '\n\n') + words
  }
  return markdown.trim()
}

/** The paragraphs that each line of a sheet stands for: an entry's first line has all of the entry's. */
function inParagraphs(lines: string[]): string[][] {
  let entry: string[] | undefined
  return lines.map((line, at) => {
    const words = line.replace(ENTITY, htmlToText)
    if (line === '' || line === GAP) return []
    if (entry && !/^[#*]/.test(line)) {
      entry.push(lines[at - 1] === GAP ? words : `${entry.pop()} ${words}`)
      return []
    }
    entry = line.startsWith('***') ? [words] : undefined
    return entry ?? [words]
  })
}

/** Parts a statblock in a book's layout into its sheet and the story that our export adds. Both keep its title. */
function sheetAndStory(lines: string[]): [sheet: string[], story: string[]] {
  const start = lines.findIndex((line) => STORY_HEADINGS.includes(line))
  const isStory = (line: string, at: number): boolean =>
    IDENTITY_ROW.test(line) || (start >= 0 && at >= start)
  return [
    lines.map((line, at) => (isStory(line, at) ? '' : line)),
    lines.filter((line, at) => at === 0 || isStory(line, at)),
  ]
}

/** Only a statblock in its game's own layout has a row of figures and names no system. */
const isNative = (lines: string[]): boolean =>
  lines.some((line) => line.startsWith('|')) && !lines[1]?.includes(' · ')

interface SplitBrew {
  /** The statblocks in our layout. */
  printed: PrintedStatblock[]
  /** The statblocks in a book's layout. */
  text: string
  /** The story of each of those, which its layout would take for stats and entries. */
  stories: PrintedStatblock[]
  /** An entry's further paragraphs, by the line of its first. Left in the text, they could pass for anything. */
  paragraphs: Map<number, string[]>
}

/** Takes apart a brew that our own export made. */
export function splitBrew(brew: string, source: SystemSource): SplitBrew {
  if (!OWN_FOOT.test(brew)) return { printed: [], text: brew, stories: [], paragraphs: new Map() }
  const bare = brew.split(/\r?\n/).map((line) => (FURNITURE.test(line) ? '' : line))
  const printed: PrintedStatblock[] = []
  const stories: PrintedStatblock[] = []
  const paragraphs = new Map<number, string[]>()
  let first = 1
  const texts = bare
    .join('\n')
    .split(/\n(?=## )/)
    .map((written) => {
      const lines = written.split('\n')
      const own = isNative(lines) ? undefined : printedStatblock(asMarkdown(lines), first, source)
      const line = first
      first += lines.length
      if (own) {
        printed.push(own)
        return written.replace(/.+/g, '')
      }
      const [sheet, told] = sheetAndStory(lines)
      const story = printedStatblock(asMarkdown(told), line, source)
      if (story) stories.push(story)
      const book = inParagraphs(story ? sheet : lines)
      for (const [at, [, ...further]] of book.entries()) if (further[0]) paragraphs.set(line + at, further)
      return book.map(([opening = '']) => opening).join('\n')
    })
  return { printed, text: texts.join('\n'), stories, paragraphs }
}
