import { between, rangeOf, type SecretMark, type Secret, type TextRange } from './ranges'
import { saysSecret } from './words'

/** No attempt to match reads past the next `<`, so the time taken is linear in the text. */
const TAG = /<(\/?)([a-z][\w-]*)(\s(?:[^<>"]|"[^<"]*")*|\s[^<>]*|\/)?>/gi
const ATTRIBUTE = /([^\s=]+)(?:\s*=\s*("[^"]*"?|'[^']*'?|\S*))?/g
const UNSEEN = /display\s*:\s*none|visibility\s*:\s*hidden/i
const EMPTY_ELEMENTS = ['br', 'hr', 'img', 'input']

/** An address, or a picture's description, says nothing of who may read the element. */
export const hasSecretAttribute = (attributes: string): boolean =>
  [...attributes.matchAll(ATTRIBUTE)].some(({ 0: whole, 1: name = '' }) =>
    /^style$/i.test(name)
      ? UNSEEN.test(whole)
      : !/^(?:href|src|alt|aria-.*)$/i.test(name) && saysSecret(whole),
  )

interface OpenElement {
  tag: TextRange
  secret: boolean
  summary: SecretMark[]
}

function secretOf({ tag, secret, summary }: OpenElement, closing?: TextRange): Secret[] {
  const whole = between(tag, closing)
  return secret ? [{ ...whole, marks: [...whole.marks, ...summary] }] : []
}

/** HTML elements that call themselves secret, as Foundry's do, and `<details>` whose summary does. */
export function secretElements(text: string): Secret[] {
  const open = new Map<string, OpenElement[]>()
  const secrets: Secret[] = []
  let summary: TextRange | undefined
  const readSummary = (end: number): void => {
    const details = open.get('details')?.at(-1)
    if (details && summary) details.secret ||= saysSecret(text.slice(summary.from, end))
    summary = undefined
  }

  for (const match of text.matchAll(TAG)) {
    const [, closes, written = '', attributes = ''] = match
    const [name, tag] = [written.toLowerCase(), rangeOf(match)]
    if (name === 'details' || name === 'summary') readSummary(tag.from)
    if (name === 'summary') {
      open
        .get('details')
        ?.at(-1)
        ?.summary.push({ ...tag, shown: closes && ': ' })
      if (!closes) summary = tag
      continue
    }
    const stack = open.get(name) ?? []
    open.set(name, stack)
    if (!closes) stack.push({ tag, secret: saysSecret(name) || hasSecretAttribute(attributes), summary: [] })
    const element = (closes || EMPTY_ELEMENTS.includes(name)) && stack.pop()
    if (element) secrets.push(...secretOf(element, tag))
  }
  readSummary(text.length)
  return [...secrets, ...[...open.values()].flat().flatMap((element) => secretOf(element))]
}
