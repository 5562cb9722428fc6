import { squash } from '../../clean-text'
import { isAnchor, leadOf, type Line } from './statblock-lines'

const SECRETS = String.raw`secrets?|[gd]m(?:['’]?s)? (?:notes?|only|secrets?)`
const HEADING = new RegExp(`^(?:${SECRETS})[:.]?$`, 'i')
const LABELLED = new RegExp(`^(${SECRETS}|true name|among spirits|wants|taboo)[:.](?: (.+))?$`, 'i')
const ANY_LABEL = /^\p{Lu}[\p{L} ]{0,20}:/u

const FIELDS = new Map([
  ['truename', 'true_name'],
  ['amongspirits', 'spirit_name'],
  ['wants', 'wants'],
  ['taboo', 'taboo'],
])
const MOST_WORDS_IN_NAME = 4
const ONE_LINE_FIELDS = ['true_name', 'spirit_name']

/** Where secret text begins. `key` is a roster column's. */
interface Opening {
  key: string
  text: string
  isHeading: boolean
}

function openingOf(line: Line): Opening | null {
  const text = line.text.replace(/^\[!secret\] |^_+|(?<=^[^:.]{1,30}[:.]?)_+(?=[:. ]|$)/gi, '')
  // A wrapped sentence can leave "secrets." or "wants." at the start of a line.
  if (/^\p{Ll}[^:]*$/u.test(text)) return null
  if (HEADING.test(text)) return { key: 'secrets', text: '', isHeading: true }
  const [, label, value = ''] = LABELLED.exec(text) ?? []
  return label ? { key: FIELDS.get(squash(label)) ?? 'secrets', text: value, isHeading: false } : null
}

const headingLevel = ({ raw }: Line): number => /^#+(?= )/.exec(raw)?.[0].length ?? Infinity

const holdsFigures = ({ labels: [first] }: Line): boolean =>
  first?.start === 0 && !['text', 'line'].includes(first.reach)

/** A POW or HD that a secret mentions must not start another statblock. */
export function withSecretsAsProse(lines: Line[]): Line[] {
  let within = false
  return lines.map((line, index) => {
    const opening = openingOf(line)
    const opensWithName =
      lines[index - 1]?.text === '' && leadOf(line).split(' ').length <= MOST_WORDS_IN_NAME
    const isMention = within && !holdsFigures(line) && !opensWithName
    if (opening || (isMention && isAnchor(line))) {
      within ||= Boolean(opening?.isHeading)
      return { ...line, labels: [] }
    }
    if (isAnchor(line)) within = false
    return line
  })
}

/**
 * Takes out what one statblock keeps from players, by roster column: a paragraph with a label such as "Secret:",
 * or a section under such a heading.
 */
export function splitOffSecrets(lines: Line[]): { open: Line[]; hidden: Map<string, string> } {
  const open: Line[] = []
  const hidden = new Map<string, string>()
  let heading: Line | null = null
  let paragraphKey: string | null = null

  function hide(key: string, text: string): void {
    const earlier = hidden.get(key)
    if (earlier && ONE_LINE_FIELDS.includes(key)) hide('secrets', text)
    else hidden.set(key, earlier ? `${earlier}\n${text}` : text)
  }

  for (const [index, line] of lines.entries()) {
    const opening = openingOf(line)
    // A spirit may be called Secret.
    if (opening && !(index === 0 && opening.isHeading && !line.text.endsWith(':'))) {
      if (opening.isHeading) heading = line
      paragraphKey = opening.isHeading ? null : opening.key
      if (opening.text) hide(opening.key, opening.text)
      continue
    }
    if (heading && Number.isFinite(headingLevel(heading)) && headingLevel(line) <= headingLevel(heading))
      heading = null
    const startsAfresh =
      line.labels[0]?.start === 0 || (paragraphKey !== 'secrets' && ANY_LABEL.test(line.text))
    if (line.text === '' || startsAfresh) paragraphKey = null
    const key = heading ? 'secrets' : paragraphKey
    if (key && !holdsFigures(line)) hide(key, line.raw)
    else open.push(line)
  }
  return { open, hidden }
}
