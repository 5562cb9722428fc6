import { chunk } from 'es-toolkit'
import { LONGEST_STAT_LINE } from '../labels'
import type { StatblockLine } from '../lines'
import { entryIn } from './entries'
import type { LayoutLabels, Stat } from './labels'

export interface LayoutLine extends StatblockLine {
  /** Its place among the lines that were given. */
  at: number
  stats: Stat[]
}

/** What web pages and Homebrewery put around a statblock's words. */
const MARKUP =
  /<\/?(?:table|thead|tbody|t[rhd]|strong|em|[bipu]|[bh]r|div|span)(?: [^<>]{0,200})?\/?>|&(?:emsp|ensp|nbsp);|^\{\{[\w,]*$|^\}\}$|^\\(?:page|column)$|\\$|::/g
const EMPHASIS = /\*+|(?<![\p{L}\d])_+|_+(?![\p{L}\d])/gu
const FIGURE = String.raw`\(? ?[+-]?\d+ ?\)?|[—-]`
/** `Vanish (Recharges after a`. */
const NAME_CUT_SHORT = /^\p{Lu}[^.:()]{1,50} \([^()]*$/u
const COLUMN_HEADINGS = 'Ability|Score|Mod|Save'

function withoutMarkup(line: StatblockLine): string {
  const text = line.text
    .replace(/^(?:> ?|(?:#+|[-*•]) )+/, '')
    .replace(MARKUP, ' ')
    .replace(EMPHASIS, '')
    .replace(/−|(?<![\p{L}\d])–(?=\d)|(?<=\d )–(?= \d)/gu, '-')
    .replace(/ +/g, ' ')
    .replace(/ (?=[:,;.](?: |$))/g, '')
  return /^[ :=-]*$/.test(text) ? '' : text.trim()
}

function joined(lines: LayoutLine[], text: string): LayoutLine[] {
  const [first] = lines
  const remarks = lines.flatMap((line) => line.remarks)
  return first ? [{ ...first, pasted: text, raw: text, text, remarks }] : []
}

/** Gives each label of a table its figures, whether those follow it or stand in a row below. */
function paired(cells: string[], labels: LayoutLabels): string | undefined {
  const groups: { headings: string[]; figures: string[] }[] = []
  for (const cell of cells) {
    const last = groups.at(-1)
    // A figure in brackets belongs to the one before it, since a blank has none.
    if (cell.startsWith('(') && last?.figures[0]) last.figures.push(`${last.figures.pop()} ${cell.trim()}`)
    else if (!labels.named(cell)) last?.figures.push(cell.trim())
    else if (last?.figures.length === 0) last.headings.push(cell)
    else groups.push({ headings: [cell], figures: [] })
  }
  const isEven = groups.every(({ headings, figures }) => figures[0] && figures.length % headings.length === 0)
  if (groups.length === 0 || !isEven) return undefined
  return groups
    .flatMap(({ headings, figures }) =>
      chunk(figures, figures.length / headings.length).map((own, at) => `${headings[at]} ${own.join(' ')}`),
    )
    .join(', ')
}

/** Makes one line of each table of labels and figures. */
function withTablesJoined(lines: LayoutLine[], labels: LayoutLabels): LayoutLine[] {
  const cell = new RegExp(`(?:(${labels.anyLabel}|${FIGURE})|${COLUMN_HEADINGS}):? ?`, 'giuy')
  function cellsOf({ text, endsInSecret }: LayoutLine): string[] | undefined {
    const matches = [...text.matchAll(cell)]
    const isWhole = matches.map(([whole]) => whole).join('') === text
    return isWhole && !endsInSecret ? matches.flatMap(([, kept]) => kept ?? []) : undefined
  }
  const done: LayoutLine[] = []
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const rows: string[][] = []
    for (let at = start; ; at++) {
      const line = lines[at]
      const cells = line && cellsOf(line)
      // A table starts with a word, and a label of words ends it.
      if (!cells || cells.some((each) => labels.named(each)?.isFigure === false)) break
      if (at === start && !/^\p{L}/u.test(line.text)) break
      if (line.text) end = at + 1
      rows.push(cells)
    }
    const table = lines.slice(start, end)
    const text = table.length > 1 ? paired(rows.flat(), labels) : undefined
    for (const line of text ? joined(table, text) : table) done.push(line)
  }
  return done
}

/** A line is read afresh each time that it grows, so it must stop growing somewhere. */
const MOST_STATS_IN_LINE = 30

/** What joins a line to the stats above it, if it is the rest of their last value, or of an entry's name. */
function joint(
  last: LayoutLine,
  line: LayoutLine,
  next: LayoutLine | undefined,
  labels: LayoutLabels,
): string {
  const label = last.stats.at(-1)?.label
  const isTooLong =
    last.stats.length > MOST_STATS_IN_LINE || last.text.length + line.text.length > LONGEST_STAT_LINE
  if (!line.text || isTooLong || last.endsInSecret || line.endsInSecret || line.raw.startsWith('#')) return ''
  const awaitsValue = labels.named(last.text) && !/[—–-]$/.test(last.text)
  if (awaitsValue && !labels.listUnder(last.text)) return line.stats.length > 0 ? '' : ' '
  if (!label) return NAME_CUT_SHORT.test(last.text) && /^[^()]*\)\./.test(line.text) ? ' ' : ''
  if (last.text.lastIndexOf('(') > last.text.lastIndexOf(')')) return ' '
  if (/[,;]$/.test(last.text) && !/^[^:]{1,30}:/.test(line.text)) return ' '
  if (line.stats.length > 0 || labels.listUnder(line.text) || labels.named(line.text)) return ''
  if (label.item?.test(line.text)) return /\p{L}$/u.test(last.text) ? ' ' : ', '
  if (/^[\p{Ll}\d(+-]/u.test(line.text)) return ' '
  const isAmongStats = !label.isFigure && next?.stats[0]?.start === 0
  return isAmongStats && !line.text.includes(':') && !entryIn(line, labels.layout) ? ' ' : ''
}

/** Lines without their markup, with each label on one line with its value. */
export function tidied(given: StatblockLine[], labels: LayoutLabels): LayoutLine[] {
  const withStats = (line: LayoutLine): LayoutLine => ({
    ...line,
    stats: line.isSecret || line.isProse || line.continues ? [] : labels.statsIn(line.text),
  })
  const bare = given.map((line, at) => ({ ...line, at, text: withoutMarkup(line), stats: [] }))
  const lines = withTablesJoined(bare, labels).map(withStats)
  const done: LayoutLine[] = []
  for (const [index, line] of lines.entries()) {
    const last = done.at(-1)
    const between = last && joint(last, line, lines[index + 1], labels)
    if (between) done.splice(-1, 1, ...joined([last, line], last.text + between + line.text).map(withStats))
    else done.push(line)
  }
  return done.map((line) => ({
    ...line,
    labels: line.stats.map(({ label, start, valueStart }) => ({
      key: '',
      reach: label.isFigure ? 'number' : 'text',
      start,
      valueStart,
    })),
  }))
}
