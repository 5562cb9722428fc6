import { fold } from '@shared/base/text'

/** The scripts that put no spaces between words. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ーｰ]`
const SPACED = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}])`
const WORD = new RegExp(String.raw`(${UNSPACED}\p{M}*)|${SPACED}(?:${SPACED}|[\p{M}'’])*`, 'gu')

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

interface Word {
  term: string
  start: number
  end: number
  /** A letter of an unspaced script, which is also part of a pair. */
  paired?: boolean
}

/**
 * In an unspaced script, each letter counts as a word, and so does each pair of neighbours. `Intl.Segmenter` would
 * cut a name in one way by itself and in another within a sentence, and would never find 狐 in 白狐.
 */
function wordsIn(text: string): Word[] {
  const words: Word[] = []
  let previous: Word | undefined
  for (const { 0: written, 1: letter, index: start } of text.matchAll(WORD)) {
    const word: Word = { term: termOf(written), start, end: start + written.length }
    if (letter && previous?.end === start) {
      words.push({ term: previous.term + word.term, start: previous.start, end: word.end })
      previous.paired = word.paired = true
    }
    words.push(word)
    previous = letter ? word : undefined
  }
  return words
}

export const termsOf = (text: string): string[] => wordsIn(text).map(({ term }) => term)

/** What to look for. Pairs say all that their letters do, and keep them in order. */
export const soughtTerms = (query: string): string[] =>
  wordsIn(query).flatMap(({ term, paired }) => (paired ? [] : term))

export interface Segment {
  text: string
  found: boolean
}

/** A text cut into the words that were found and what lies between them. */
export function segmentsOf(text: string, terms: readonly string[]): Segment[] {
  const segments: Segment[] = []
  let from = 0
  for (const { term, start, end } of wordsIn(text)) {
    if (end <= from || !terms.includes(term)) continue
    segments.push(
      { text: text.slice(from, start), found: false },
      { text: text.slice(Math.max(from, start), end), found: true },
    )
    from = end
  }
  return [...segments, { text: text.slice(from), found: false }].filter((segment) => segment.text)
}

const [BEFORE, AFTER] = [30, 110]

/** The stretch of a line round the first word that was found, or nothing if the text holds none. */
export function excerptOf(text: string, terms: readonly string[]): string {
  for (const line of text.split('\n')) {
    for (const { term, start: index } of wordsIn(line)) {
      if (!terms.includes(term)) continue
      const excerpt = line.slice(Math.max(0, index - BEFORE), index + AFTER)
      return index > BEFORE
        ? excerpt.slice(0, BEFORE).replace(/^(?:\S* )?/, '…') + excerpt.slice(BEFORE)
        : excerpt
    }
  }
  return ''
}
