import {
  EMPHASISED_LABEL,
  LABEL_AND_COLON,
  LABEL_AND_DASH,
  LABEL_AS_TAG,
  LABEL_IN_BRACKETS,
  SECRET_LABEL,
} from './label-forms'
import { labelledSecrets } from './labels'
import type { SourceLine } from './lines'
import { between, joined, rangeFinder, UNCLOSED, type Secret, type TextRange } from './ranges'
import { tableRows } from './tables'
import { FOR_GM, mayHoldLabel, saysSecret } from './words'

const FENCE = /^(?:`{3,}(?!.*`)|~{3,}|:{3,}|\/{3,})/
const CALLOUT = /^\[![^\]]*\][+-]? ?/
/** MkDocs writes a callout like this, over indented lines. One that folds starts `???`, as a told sentence may. */
const ADMONITION = /^(?:!!!|\?\?\?\+? ?[\p{L}\w-]+(?: ".*")?$)/u
const HEADING = /^(?:(#{1,6})(?=\s|$)|(#{2,6})(?!#)|<h([1-6])\b)/i
const UNDERLINE = /^(?:=+|-{2,})$/
/** `[//]: # (…)` is how plain Markdown writes a comment. */
const COMMENT = /^\[(?:\/\/|comment)\]:/i
const LABELLED = new RegExp(
  String.raw`^(?:${LABEL_AND_COLON}|${LABEL_AND_DASH}|[*_]{1,3}${SECRET_LABEL}(?:[.!][*_]|[*_]{1,3}\.)|[*_]{1,3}${FOR_GM}[*_]{1,3} (?!\|)|${SECRET_LABEL}!|${LABEL_IN_BRACKETS}|\[\^${SECRET_LABEL}\]:)`,
  'iu',
)
/** A line that does the work of a heading: `**Secrets**`, `Secrets:`, `#gm`, `--- GM ONLY ---`. */
const LABEL_ALONE = new RegExp(
  String.raw`^(?:${EMPHASISED_LABEL}(?: :)?[*_:]{1,4}|${SECRET_LABEL} ?:|#${SECRET_LABEL}|[-=]{2,9} ?${SECRET_LABEL} ?[-=]*)$`,
  'iu',
)
const BARE_TITLE = new RegExp(`^(?:${FOR_GM}|secrets)$`, 'i')
/** An outline has list items for headings, so there a label needs no emphasis. */
const PLAIN_LABEL = new RegExp(`^${SECRET_LABEL}$`, 'iu')
const SECRET_TAG = new RegExp(String.raw`${LABEL_AS_TAG}|${LABEL_IN_BRACKETS}\.?$`, 'iu')

/** An indent of this much makes a line code, so that it closes nothing. */
const CODE_INDENT = 4
const LOWEST_LEVEL = 6

/** Whether a line stands no further in than another, and so can end what that began. */
const isBeside = (line: SourceLine, opening: SourceLine): boolean =>
  line.depth <= opening.depth && line.indent < opening.indent + CODE_INDENT && !line.isItem

interface Fence extends Secret {
  secret: boolean
}

/** Every fenced block. A fence that names a type always opens one, so blocks nest as their writers mean. */
function fencesIn(lines: readonly SourceLine[]): Fence[] {
  const open: { line: SourceLine; marks: string; secret: boolean }[] = []
  const closed = lines.flatMap((line) => {
    const top = open.at(-1)
    // Obsidian's Admonition plugin takes the title from a line inside the block.
    if (top && /^title:/i.test(line.body)) top.secret ||= saysSecret(line.body)
    const marks = FENCE.exec(line.body)?.[0]
    if (!marks) return []
    if (top && marks === line.body && marks.startsWith(top.marks) && isBeside(line, top.line)) {
      open.pop()
      return { ...between(top.line, line), secret: top.secret }
    }
    open.push({ line, marks, secret: saysSecret(line.body) })
    return []
  })
  return [...closed, ...open.map(({ line, secret }) => ({ ...between(line), secret }))]
}

const opensQuote = (line: SourceLine, previous?: SourceLine): boolean => line.depth > (previous?.depth ?? 0)

const isTagged = ({ body }: SourceLine): boolean => mayHoldLabel(body) && SECRET_TAG.test(body)
const isLabelAlone = (body: string): boolean => mayHoldLabel(body) && LABEL_ALONE.test(body)

/** The first line of each paragraph or list item that has `#secret` anywhere in it, or a line that ends `(secret)`. */
function taggedIn(lines: readonly SourceLine[]): Set<SourceLine> {
  const [tagged, rows] = [new Set<SourceLine>(), tableRows(lines)]
  let first: SourceLine | undefined
  lines.forEach((line, at) => {
    if (!first || line.isItem || opensQuote(line, lines[at - 1])) first = line
    if (!line.body || HEADING.test(line.body)) first = undefined
    else if ((rows.get(line) ?? line) === line && isTagged(line)) tagged.add(first)
  })
  return tagged
}

const hasSecretLabel = ({ body, isItem }: SourceLine): boolean =>
  COMMENT.test(body) ||
  (mayHoldLabel(body) && (LABELLED.test(body) || (isItem && PLAIN_LABEL.test(body)))) ||
  ((CALLOUT.test(body) || isLabelAlone(body)) && saysSecret(body))

type Continues = (line: SourceLine, previous: SourceLine) => boolean

/** What belongs to the secret that a line opens, if it opens one: a callout, or a labelled or tagged paragraph. */
function continuationOf(opening: SourceLine, hasTag: boolean, before?: SourceLine): Continues | undefined {
  const { body, depth } = opening
  // Markdown lets a paragraph run on without its quotation marks or its indent.
  const runsOn: Continues = (line, previous) => !!line.body && !!previous.body && !HEADING.test(line.body)
  const isIndented = (line: SourceLine): boolean => line.indent > opening.indent
  const isNextItem = (line: SourceLine): boolean => opening.isItem && line.isItem && !isIndented(line)

  if (ADMONITION.test(body) && saysSecret(body))
    return (line, previous) => !line.body || isIndented(line) || runsOn(line, previous)
  if (!hasTag && !hasSecretLabel(opening)) return
  const isQuoted = depth > 0 && (CALLOUT.test(body) || opensQuote(opening, before))
  // An item of a list goes on, past blank lines, for as long as it is indented.
  const isInItem = (line: SourceLine): boolean =>
    opening.isItem &&
    line.depth === depth &&
    (!line.body || (line.isItem ? isIndented(line) : line.indent >= opening.indent))
  return (line, previous) =>
    (isQuoted && line.depth >= depth) || isInItem(line) || (runsOn(line, previous) && !isNextItem(line))
}

const shapeOf = ({ depth, indent, isItem, body }: SourceLine): string =>
  [depth, indent, isItem, CALLOUT.test(body), ADMONITION.test(body)].join()

function calloutsIn(lines: readonly SourceLine[]): Secret[] {
  const tagged = taggedIn(lines)
  const secrets: Secret[] = []
  // One that opens within another may outlast it, unless the two have the same shape.
  const open = new Map<string, { secret: Secret; continues: Continues }>()
  lines.forEach((line, at) => {
    for (const [shape, { secret, continues }] of open) {
      if (!continues(line, lines[at - 1] ?? line)) open.delete(shape)
      // The blank line after a secret stays open, or what comes next would run on from what came before.
      else if (line.prefix || line.body) secret.to = line.to
    }
    const continues = continuationOf(line, tagged.has(line), lines[at - 1])
    if (!continues || open.has(shapeOf(line))) return
    const from = line.from + line.prefix.length
    const marks = [{ from, to: from + (CALLOUT.exec(line.body)?.[0].length ?? 0) }]
    const secret = { from: line.from, to: line.to, marks }
    open.set(shapeOf(line), { secret, continues })
    secrets.push(secret)
  })
  return secrets
}

interface Heading {
  level: number
  /** It may only be a paragraph with a rule under it. */
  doubtful?: boolean
}

function headingAt(line: SourceLine, previous?: SourceLine, next?: SourceLine): Heading | undefined {
  const [, spaced, unspaced, tag] = HEADING.exec(line.body) ?? []
  const level = (spaced ?? unspaced)?.length ?? Number(tag)
  if (level) return { level }
  if (line.body && next && UNDERLINE.test(next.body))
    return next.body.startsWith('=') && !previous?.body ? { level: 1 } : { level: 2, doubtful: true }
  const isTitle = isLabelAlone(line.body) || (!line.isItem && !!next && BARE_TITLE.test(line.body))
  return isTitle && !opensQuote(line, previous) ? { level: LOWEST_LEVEL } : undefined
}

/** A secret heading hides all up to the next of its level or above. Headings inside other secrets do not count. */
function sectionsIn(
  lines: readonly SourceLine[],
  secrets: readonly TextRange[],
  fences: readonly TextRange[],
): Secret[] {
  const [secretAt, fenceAt] = [rangeFinder(joined(secrets)), rangeFinder(joined(fences))]
  const sections: Secret[] = []
  let open: (Heading & { line: SourceLine; section: Secret }) | undefined
  lines.forEach((line, at) => {
    const heading = headingAt(line, lines[at - 1], lines[at + 1])
    if (!heading) return
    const [secret, fence] = [secretAt(line.from), fenceAt(line.from)]
    if (secret && secret.from < line.from) return
    if (open && heading.level > open.level) return
    if (saysSecret(line.body)) {
      const section = open?.section ?? { from: line.from, to: UNCLOSED, marks: [] }
      if (!open) sections.push(section)
      open = { ...heading, line: open && !isBeside(line, open.line) ? open.line : line, section }
    } else if (open && !fence && isBeside(line, open.line) && (open.doubtful || !heading.doubtful)) {
      open.section.to = line.from
      open = undefined
    }
  })
  return sections
}

/** The secrets that depend on where lines begin and end. `inline` is all the others. */
export function blockSecrets(lines: readonly SourceLine[], inline: readonly TextRange[]): Secret[] {
  const fences = fencesIn(lines)
  const enclosed = [
    ...fences.filter(({ secret }) => secret),
    ...calloutsIn(lines),
    ...labelledSecrets(lines, inline),
  ]
  return [...enclosed, ...sectionsIn(lines, [...inline, ...enclosed], fences)]
}
