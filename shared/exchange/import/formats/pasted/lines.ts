import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { enclosedRanges, splitAtSecrets, withoutMarks, withoutSecrets } from '@shared/base/secrets'
import { withWholeWords } from './broken-words'
import { ANCHORS, labelNamed, labelsIn, LONGEST_STAT_LINE, type Labelled } from './labels'
import { figuresAmong, rowsIn } from './layout/entries'
import { closedOnEachLine, unwrapped, type PastedLine } from './repair'

const LONGEST_TITLE = 80
/** `Allip: CR 3; Medium undead; `, before the first label that we know. */
const NAME_AND_FIGURE = /^[^:]+: \p{Lu}\p{L}{0,9} [+−-]?\d/u
export const ABOVE_STATS = /^(?:characteristics\b|attributes\b|(?:stats|stat ?block|statistics)$)/i
/** A label that follows a sentence is read as a line of its own. "St. Anne:" follows none. */
const BEFORE_LABEL =
  /(?<=[.;]) (?=[*_]{0,2}(?:Secrets?|[GD]M [Nn]otes?)[*_]{0,2}:)|(?<=(?:\p{Ll}{3}|[\d)%’\]])\.) (?=[*_]{0,2}\p{Lu}\p{L}{1,24}(?: \p{L}{1,24})?[*_]{0,2}:)/u
/** `Ghost CR 7`, or `Hazard 2` under a name. */
const RATING = /^(?<name>[^:.]{1,80}?)? ?(?:CR|Hazard|HAZARD) [–−-]?\d{1,2}(?:\/\d)?$/u
/** How many lines may come between a rating and the next figure. */
const LONGEST_HEAD = 12
const PLUGIN_FENCE = /^(?:`{3,}|~{3,})(?:encounter|dataview|leaflet)/
const CLOSING_FENCE = /^(?:`{3,}|~{3,})$/

export interface StatblockLine extends PastedLine {
  /** None unless it is a line of stats. */
  labels: Labelled[]
  /** Whether it lies in a secret that the text marks. */
  isSecret?: boolean
  /** Whether a heading such as “Secrets” stands between it and the last key stat. */
  followsSecretHeading?: boolean
  /** Whether it stood outside its statblock, and so is none of its entries. */
  isProse?: boolean
  /** Whether it is known to be a further paragraph of the entry above it. */
  continues?: boolean
  /** Whether it is another plug-in's whole block. */
  isCode?: boolean
}

/** A table's row of a label and its value, as `Alignment: Neutral`. A row of two labels is a header. */
function unboxed(raw: string): string {
  const [, label = '', value = ''] = /^\|([^|:]{1,40})\|([^|]+)\|$/.exec(raw) ?? []
  return /^[ *]*\p{L}/u.test(label) && !labelNamed(value) ? `${label.trim()}: ${value}` : raw
}

/** Asterisks after a figure stay, since `4**` is Hit Dice, and so does the bar in a link. */
const plain = (raw: string): string =>
  unboxed(raw)
    .replace(
      /(?<![\d½¼]\*{0,2})\*{1,3}(?=\()|\*{1,3}(?=\p{L})|(?<=[\p{L}:.)]|THAC0)\*{1,3}|\|(?![^[\]|]{1,200}\]\])/gu,
      ' ',
    )
    .replace(/\\(?=\W)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^ ?(?:#+|[-*•>]) /, '')
    .replace(/(?<=\() | (?=[:),]|\.(?!\d))/g, '')
    .trim()

/** The bars of a spoiler go with those of a table, so it needs other marks. */
function plainSecret(raw: string): string {
  const text = plain(raw)
  return enclosedRanges(raw).length > 0 && withoutSecrets(text) ? `%%${plain(withoutMarks(raw))}%%` : text
}

/** A line that is secret throughout keeps its text, since it may be a title, or open a section of secrets. */
export function lineOf(number: number, pasted: string): StatblockLine {
  const raw = /^[\s|:=_-]*$/.test(pasted) ? '' : pasted.trim()
  const parts = splitAtSecrets(raw)
  const open = plain(parts.flatMap(({ text, secret }) => (secret ? [] : text)).join(''))
  const remarks = parts.flatMap(({ text, secret }) => (secret && open && text.trim() ? text.trim() : []))
  const endsInSecret = parts.at(-1)?.secret || (raw !== '' && !open)
  return { number, pasted, raw, text: open || plainSecret(raw), remarks, endsInSecret, labels: [] }
}

/** `Mote (AC 9; HD 1)` has all its stats in the brackets, where labels are otherwise not looked for. */
function unbracketed(text: string): string {
  const [, name = '', stats = ''] = /^([^()]{1,60}) \((.*)\)\.?$/.exec(text) ?? []
  return labelsIn(stats)[0]?.start === 0 && labelsIn(name).length === 0 ? `${name}: ${stats}` : text
}

/** Another plug-in's block is one line with no text, so that it goes whole to the notes. */
function withWholePluginBlocks(lines: StatblockLine[]): StatblockLine[] {
  const whole: StatblockLine[] = []
  let opening = -1
  for (const line of lines) {
    if (PLUGIN_FENCE.test(line.raw)) opening = whole.length
    whole.push(line)
    if (opening < 0 || !CLOSING_FENCE.test(line.raw)) continue
    const block = whole.splice(opening)
    const raw = block.map(({ pasted }) => pasted).join('\n')
    whole.push({
      ...lineOf(block[0]?.number ?? line.number, ''),
      pasted: raw,
      raw,
      isProse: true,
      isCode: true,
    })
    opening = -1
  }
  return whole
}

/** Clean text as lines, with its words whole. `above` is how many lines of the file come before it. */
export function cleanLines(text: string, above = 0): StatblockLine[] {
  const pieces = withWholeWords(text).flatMap(({ number, pasted }) =>
    pasted.split(BEFORE_LABEL).map((piece) => ({ number, piece })),
  )
  const closed = closedOnEachLine(`${pieces.map(({ piece }) => piece).join('\n')}\n`).split('\n')
  return withWholePluginBlocks(pieces.map(({ number }, at) => lineOf(above + number, closed[at] ?? '')))
}

/** The lines repaired, with the labels of those that hold stats. */
export function withLabels(clean: StatblockLine[]): StatblockLine[] {
  const lines = unwrapped(clean.map((line) => ({ ...line, remarks: [...line.remarks] }))).map(
    (line): StatblockLine => ({ ...line, labels: [] }),
  )
  for (const [index, line] of lines.entries()) {
    if (line.text.length > LONGEST_STAT_LINE) continue
    line.text = unbracketed(line.text)
    const labels = labelsIn(line.text)
    const lead = line.text.slice(0, labels[0]?.start)
    // "It holds spirits of POW 15" is prose. Stats start their line, follow a title, or come several together.
    const followsTitle = lead.length <= LONGEST_TITLE && (labels.length > 1 || /[:,(—–-] ?$/.test(lead))
    // In a list of a monster's traits, "Lesser: AC 2, HD 8" is one more trait.
    const above = lines[index - 1]
    const isTrait = above?.labels.length === 0 && [above, line].every(({ raw }) => /^[-*•] /.test(raw))
    const isOtherLabel = /: ./.test(lead) && !(labels.length > 2 && NAME_AND_FIGURE.test(lead))
    if (lead === '' || (followsTitle && !isTrait && !isOtherLabel)) line.labels = labels
  }
  return lines
}

/** What a line says before its first label. */
export const lineLeadIn = ({ text, labels }: StatblockLine): string =>
  text.slice(0, labels[0]?.start).replace(/[ :,;.(—–-]{1,9}$/, '')

export const isAnchor = ({ labels }: StatblockLine): boolean =>
  labels.some(({ key }) => ANCHORS.includes(key))

const BORROWED = BUILT_IN_SYSTEMS.flatMap(({ importing }) => importing.pasted?.borrowed ?? [])
export const hasBorrowedStat = ({ labels }: StatblockLine): boolean =>
  labels.some(({ key }) => BORROWED.includes(key))

/** Figures in a secret are part of it, and never open another statblock. */
export const mayBeSecret = ({ isSecret, followsSecretHeading }: StatblockLine): boolean =>
  Boolean(isSecret || followsSecretHeading)

/** Whether a line has two plain figures under labels that we do not know. Chances would be a list of skills. */
export const hasStrangeFigures = (line: StatblockLine): boolean =>
  !mayBeSecret(line) &&
  rowsIn(line.text).filter(({ name, detail }) => /^(?:\d{1,3}|\d*d\d+)$/.test(detail) && !labelNamed(name))
    .length > 1

export const headingLevel = ({ raw }: StatblockLine): number => /^#+(?= )/.exec(raw)?.[0].length ?? Infinity

export function isTitle(line: StatblockLine): boolean {
  const { text, labels, isSecret } = line
  if (labels.length > 0) {
    const [name = ''] = lineLeadIn(line).split(': ')
    return name ? figuresAmong(name).length < 2 : labels[0]?.key === 'name'
  }
  if (isSecret || text === '' || text.length > LONGEST_TITLE || ABOVE_STATS.test(text)) return false
  return Number.isFinite(headingLevel(line)) || !(/[.!?:]$|: /.test(text) || figuresAmong(text).length > 1)
}

/** Whether a line is one of several that each give only a name and a rating, as an encounter lists its foes. */
export function isListedFoe(lines: StatblockLine[], index: number): boolean {
  const isRated = (at: number): boolean => !!RATING.exec(lines[at]?.text ?? '')?.groups?.name
  return isRated(index) && (isRated(index - 1) || isRated(index + 1))
}

/** Whether a paragraph opens here with a name and its rating, above other figures. */
export function isHeadline(lines: StatblockLine[], index: number): boolean {
  const [line, below] = [lines[index], lines[index + 1]]
  if (!line || lines[index - 1]?.text || !isTitle(line) || line.followsSecretHeading) return false
  if (isListedFoe(lines, index)) return false
  const [own, next] = [RATING.exec(line.text), RATING.exec(below?.text ?? '')]
  if (own ? !own.groups?.name : !next || next.groups?.name) return false
  const rest = lines.slice(index + (own ? 1 : 2), index + LONGEST_HEAD)
  return rest.some(({ text }) => !RATING.test(text) && figuresAmong(text)[0])
}
