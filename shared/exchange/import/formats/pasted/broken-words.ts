import { once } from 'es-toolkit'
import { DEFAULT_RULES } from '@shared/rules'
import { BUILT_IN_SYSTEMS } from '@shared/systems'

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}-]+/gu))

const rulesWords = once(() =>
  wordsOf(
    JSON.stringify(
      BUILT_IN_SYSTEMS.map(({ catalogues, topics, importing }) => [
        catalogues.map((catalogue) => catalogue.entries(DEFAULT_RULES)),
        topics,
        importing.pasted?.labels,
      ]),
    ).replaceAll('\\n', ' '),
  ),
)

/** What ends a word, and is none itself. */
const ENDING =
  /^(?:(?:[dt]?er|[dtl])?ing|[dt]?e[dr]|ly|\p{L}?(?:ous|ful|ture)|\p{L}{0,3}(?:[st]ion|ment|ness|ity)|[ae]nce|[ai]ble)s?$/u

/**
 * Spells out ligatures and joins the words that a line's end broke. Every line keeps its number. A hyphen may be
 * the writer's own, so it goes only from a word that the text or the rules spell whole, or before an ending.
 */
export function withWholeWords(text: string): { number: number; pasted: string }[] {
  const spelled = text.replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
  const ownWords = once(() => wordsOf(spelled))
  const isKnown = (word: string): boolean => ownWords().has(word) || rulesWords().has(word)
  const pieces: { number: number; parts: string[] }[] = []
  for (const [index, line] of spelled.split('\n').entries()) {
    const parts = pieces.at(-1)?.parts ?? []
    const before = parts.at(-1)?.trimEnd() ?? ''
    const [, tail] = /^\s*(\p{Ll}+)/u.exec(line) ?? []
    const [, head] = (tail && /(\p{L}+)[-\u2010\u00ad]$/u.exec(before.slice(-30).toLowerCase())) || []
    if (head && tail) {
      const isBreak = isKnown(head + tail) || ENDING.test(tail)
      parts.splice(-1, 1, isBreak ? before.slice(0, -1) : before, line.trimStart())
    } else pieces.push({ number: index + 1, parts: [line] })
  }
  return pieces.map(({ number, parts }) => ({ number, pasted: parts.join('').replaceAll('\u00ad', '') }))
}
