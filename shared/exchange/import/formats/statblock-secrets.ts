import { squash } from '../../clean-text'
import type { Line } from './statblock-lines'

const SECRETS = String.raw`secrets?|[gd]m(?:['’]?s)? (?:notes?|only|secrets?)`
const HEADING = new RegExp(`^(?:${SECRETS})[:.]?$`, 'i')
const LABELLED = new RegExp(`^(${SECRETS}|true name|among spirits|wants|taboo)[:.] (.+)`, 'i')

const FIELDS = new Map([
  ['truename', 'true_name'],
  ['amongspirits', 'spirit_name'],
  ['wants', 'wants'],
  ['taboo', 'taboo'],
])

const holdsFigures = ({ labels }: Line): boolean =>
  labels[0]?.start === 0 && !['text', 'line'].includes(labels[0].reach)

/**
 * Takes out what a statblock keeps from players, by roster column: a paragraph with a label such as "Secret:",
 * or all below such a heading.
 */
export function splitOffSecrets(lines: Line[]): { open: Line[]; hidden: Map<string, string> } {
  const open: Line[] = []
  const hidden = new Map<string, string>()
  let within: 'paragraph' | 'section' | null = null
  function hide(key: string, text: string): void {
    const earlier = hidden.get(key)
    if (earlier === undefined) hidden.set(key, text)
    else if (key === 'secrets') hidden.set(key, `${earlier}\n${text}`)
    else hide('secrets', text)
  }
  for (const line of lines) {
    const [, label, value] = LABELLED.exec(line.text) ?? []
    if (HEADING.test(line.text)) within = 'section'
    else if (label && value) {
      within ??= 'paragraph'
      hide(FIELDS.get(squash(label)) ?? 'secrets', value)
    } else {
      const endsParagraph = line.text === '' || line.labels[0]?.start === 0
      if (within === 'paragraph' && endsParagraph) within = null
      if (within && !holdsFigures(line)) hide('secrets', line.raw)
      else open.push(line)
    }
  }
  return { open, hidden }
}
