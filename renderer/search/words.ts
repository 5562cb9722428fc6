import { fold } from '@shared/text'

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/gu

/** Letters that Unicode does not treat as a plain one with an accent. */
const PLAIN: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ß: 'ss',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
}

/** A word as it is indexed and looked for: no case, accents or apostrophes. */
const termOf = (word: string): string =>
  /^\w+$/.test(word)
    ? word.toLowerCase()
    : fold(word).replace(/[æœøßłđðþı'’]/g, (letter) => PLAIN[letter] ?? '')

export const termsOf = (text: string): string[] => (text.match(WORD) ?? []).map(termOf)

export interface Run {
  text: string
  found: boolean
}

/** A text cut into the words that were found and what lies between them. */
export function runsOf(text: string, terms: readonly string[]): Run[] {
  const runs: Run[] = []
  let from = 0
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!terms.includes(termOf(word))) continue
    runs.push({ text: text.slice(from, index), found: false }, { text: word, found: true })
    from = index + word.length
  }
  return [...runs, { text: text.slice(from), found: false }].filter((run) => run.text)
}

const [BEFORE, AFTER] = [30, 110]

/** The stretch of a line round the first word that was found, or nothing if the text holds none. */
export function excerptOf(text: string, terms: readonly string[]): string {
  for (const line of text.split('\n')) {
    for (const { 0: word, index } of line.matchAll(WORD)) {
      if (!terms.includes(termOf(word))) continue
      const excerpt = line.slice(Math.max(0, index - BEFORE), index + AFTER)
      return index > BEFORE
        ? excerpt.slice(0, BEFORE).replace(/^\S* ?/, '…') + excerpt.slice(BEFORE)
        : excerpt
    }
  }
  return ''
}
