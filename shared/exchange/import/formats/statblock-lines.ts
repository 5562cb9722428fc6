import { cleanParagraph } from '../../clean-text'
import { labelNamed, labelsIn, type Labelled } from './statblock-labels'

const LONGEST_TITLE = 80
const LONGEST_STAT_LINE = 2000
/** A secret that follows a sentence is read as a line of its own. */
const BEFORE_SECRET = /(?<=[.;]) (?=[*_]{0,2}(?:Secrets?|[GD]M [Nn]otes?)[*_]{0,2}:)/

export interface Line {
  number: number
  /** As pasted, for the notes. */
  raw: string
  /** Without Markdown and stray spaces. */
  text: string
  /** None unless it is a line of stats. */
  labels: Labelled[]
}

/** Asterisks after a figure stay, since `4**` is Hit Dice. */
const plain = (raw: string): string =>
  raw
    .replace(/\*{1,3}(?=[\p{L}(])|(?<=[\p{L}:.)]|THAC0)\*{1,3}|\|/gu, ' ')
    .replace(/\\(?=\W)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^ ?(?:#+|[-*•>]) /, '')
    .replace(/ :/g, ':')
    .trim()

/** Turns `INT POW CHA` above `11 15 12` into one line. */
function joinColumns(lines: Line[]): void {
  lines.forEach((line, index) => {
    const headings = line.text.split(' ')
    if (!headings.every(labelNamed)) return
    const below = lines.slice(index + 1, index + 3).find(({ text }) => text !== '')
    const values = below?.text.split(/ (?![[(])/) ?? []
    if (!below || values.length !== headings.length || !/^[\d—]/.test(below.text)) return
    line.text = headings.map((heading, at) => `${heading} ${values[at]}`).join(', ')
    below.text = below.raw = ''
  })
}

/** `Mote (AC 9; HD 1)` has all its stats in the brackets, where labels are otherwise not looked for. */
function unbracketed(text: string): string {
  const [, name = '', stats = ''] = /^([^()]{1,60}) \((.*)\)\.?$/.exec(text) ?? []
  return labelsIn(stats)[0]?.start === 0 && labelsIn(name).length === 0 ? `${name}: ${stats}` : text
}

export function linesOf(text: string): Line[] {
  const lines = cleanParagraph(text)
    .split('\n')
    .flatMap((whole, index) => whole.split(BEFORE_SECRET).map((raw) => ({ raw, index })))
    .map(({ raw, index }): Line => {
      const isRule = /^[\s|:=_-]*$/.test(raw)
      return { number: index + 1, raw: isRule ? '' : raw.trim(), text: isRule ? '' : plain(raw), labels: [] }
    })
  joinColumns(lines)
  for (const line of lines.filter(({ text }) => text.length <= LONGEST_STAT_LINE)) {
    line.text = unbracketed(line.text)
    const labels = labelsIn(line.text)
    const lead = line.text.slice(0, labels[0]?.start)
    // "It holds spirits of POW 15" is prose. Stats start their line, follow a title, or come several together.
    const followsTitle = lead.length <= LONGEST_TITLE && (labels.length > 1 || /[:,(—–-] ?$/.test(lead))
    if (lead === '' || followsTitle) line.labels = labels
  }
  return lines
}

/** What a line says before its first label. */
export const leadOf = ({ text, labels }: Line): string =>
  text.slice(0, labels[0]?.start).replace(/[ :,;.(—–-]{1,9}$/, '')

export const isAnchor = ({ labels }: Line): boolean => labels.some(({ key }) => key === 'pow' || key === 'hd')

export const isTitle = (line: Line): boolean =>
  line.labels.length > 0
    ? leadOf(line) !== '' || line.labels[0]?.key === 'name'
    : line.text !== '' &&
      line.text.length <= LONGEST_TITLE &&
      !/[.!?:]$|: |^Characteristics\b|^Attributes\b/i.test(line.text)

/** Where the statblock starts, among the lines that lead up to its POW or HD; -1 if it has no title. */
function findStart(lines: Line[]): number {
  const title = lines.findLastIndex(isTitle)
  const last = lines[title]
  if (!last || title === lines.length - 1) return title
  // A subtitle, such as "Ghost" or "Bane spirit, Intensity 2", has the name above it.
  const above = lines.slice(0, title).findLastIndex(({ text }) => text !== '')
  const name = lines[above]
  if (!name || name.labels.length > 0 || !isTitle(name)) return title
  const opensParagraph = lines[above - 1]?.text === '' || name.number === 1
  const isSubtitle = /\bspirit\b|\bintensity\b|\bHD\b|\bPOW\b| · /i.test(last.text)
  return (opensParagraph && title - above === 1) || (isSubtitle && (opensParagraph || title - above === 1))
    ? above
    : title
}

/** Each POW or HD belongs to a statblock, which starts at the title above it. Any preamble joins the first. */
export function splitBlocks(lines: Line[]): Line[][] {
  const starts: number[] = []
  let floor = 0
  lines.forEach((line, index) => {
    if (!isAnchor(line)) return
    // "Ghost, POW 17" above the stats proper is only a subtitle.
    const next = lines.slice(index + 1, index + 3).find(({ text }) => text !== '')
    if (isTitle(line) && next && isAnchor(next) && !isTitle(next)) return
    const start = findStart(lines.slice(floor, index + 1))
    if (start >= 0 || starts.length === 0) starts.push(floor + Math.max(0, start))
    floor = index + 1
  })
  const preamble = lines.slice(0, starts[0]).map((line) => ({ ...line, labels: [] }))
  return starts.map((start, index) => [
    ...lines.slice(start, starts[index + 1]),
    ...(index === 0 ? preamble : []),
  ])
}
