import bidiFactory from 'bidi-js'
import { partition, sumBy } from 'es-toolkit'
import { LineBreaker } from 'linebreak'
import { familiesFor } from './families'
import type { Direction, Face, Fonts, Word } from './fonts'
import type { FullStyle, StyledText } from './spans'

const bidi = bidiFactory()
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\p{Bidi_Control}]/u
const LETTER = /\P{M}\p{M}*|\p{M}+/gu
/** A few words that are no sentence. */
const NAME = /^\S+(?: \S+){0,4}(?<![.!?؟])$/
/** Lets a line be as wide as its room, whatever the rounding. */
const SLACK = 0.01

/** Words in one face and style, from left to right. */
export interface Run {
  face: Face
  style: FullStyle
  words: Word[]
  pageOf?: string
}

export interface Line {
  runs: Run[]
  isRightToLeft: boolean
}

type FacedText = StyledText & { face: Face }

/** A word, or the spaces after it, in one face, style and direction. */
interface Piece {
  source: FacedText
  text: string
  /** Odd where it reads from right to left. */
  level: number
  word: Word
  width: number
}

/** What lies between two places where a line may end. */
interface Segment {
  pieces: Piece[]
  endsLine: boolean
}

const isSpace = ({ text }: Piece): boolean => text.startsWith(' ')
const widthOf = (pieces: Piece[]): number => sumBy(pieces, ({ width }) => width)
const trimmed = (pieces: Piece[]): Piece[] =>
  pieces.slice(0, pieces.findLastIndex((each) => !isSpace(each)) + 1)

function pieceOf(source: FacedText, text: string, level: number): Piece {
  const { face, style } = source
  const word =
    level % 2
      ? face.shape(
          text.replace(/[\p{P}\p{S}]/gu, (sign) => bidi.getMirroredCharacter(sign) ?? sign),
          'rtl',
        )
      : face.shape(text)
  return { source, text, level, word, width: word.width * style.fontSize }
}

/**
 * That of most of its letters. The first letter is a poor guide, as a sentence often opens with a name.
 * A name that opens from the left goes on so, as it does in the window.
 */
function directionOf(text: string): Direction {
  if (!RIGHT_TO_LEFT.test(text)) return 'ltr'
  const letters = text.match(/\p{L}/gu) ?? []
  if (NAME.test(text) && !RIGHT_TO_LEFT.test(letters[0] ?? '')) return 'ltr'
  const [against, along] = partition(letters, (letter) => RIGHT_TO_LEFT.test(letter))
  return against.length > along.length ? 'rtl' : 'ltr'
}

function* segmentsOf(sources: FacedText[], direction: Direction): Generator<Segment> {
  const text = sources.map((source) => source.text).join('')
  const levels = RIGHT_TO_LEFT.test(text) ? bidi.getEmbeddingLevels(text, direction).levels : undefined
  const breaker = new LineBreaker(text)
  let [at, sourceIndex, sourceEnd] = [0, -1, 0]
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    const pieces: Piece[] = []
    while (at < next.position) {
      while (at >= sourceEnd) sourceEnd += (sources[++sourceIndex] as FacedText).text.length
      const [start, limit, level] = [at++, Math.min(next.position, sourceEnd), levels?.[at - 1] ?? 0]
      const isBlank = text[start] === ' '
      while (at < limit && (text[at] === ' ') === isBlank && (levels?.[at] ?? 0) === level) at++
      const letters = text.slice(start, at).replace(/[\n\p{Bidi_Control}]/gu, '')
      if (letters) pieces.push(pieceOf(sources[sourceIndex] as FacedText, letters, level))
    }
    yield { pieces, endsLine: text[at - 1] === '\n' }
  }
}

/** Rule L2 of Unicode's bidirectional algorithm: from the deepest level up, each stretch is reversed. */
function inVisualOrder(pieces: Piece[]): Piece[] {
  const deepest = pieces.reduce((most, { level }) => Math.max(most, level), 0)
  for (let level = deepest; level > 0; level--)
    for (let start = 0, end = 0; start < pieces.length; start = ++end) {
      while ((pieces[end]?.level ?? 0) >= level) end++
      pieces.splice(start, end - start, ...pieces.slice(start, end).reverse())
    }
  return pieces
}

/** Its arrays are mapped and not pushed to, which would leave spare room in every line of the book. */
function runsOf(line: Piece[]): Run[] {
  const pieces = inVisualOrder(trimmed(line))
  const starts = [...pieces.keys()].filter((index) => pieces[index]?.source !== pieces[index - 1]?.source)
  return starts.map((start, index) => {
    const { face, style, pageOf } = (pieces[start] as Piece).source
    return { face, style, pageOf, words: pieces.slice(start, starts[index + 1]).map(({ word }) => word) }
  })
}

const lettersOf = (pieces: Piece[]): Piece[][] =>
  pieces.flatMap(({ source, text, level }) =>
    (source.pageOf ? [text] : (text.match(LETTER) ?? [])).map((letter) => [pieceOf(source, letter, level)]),
  )

/** Breaks a paragraph into lines. A word that no line can hold is broken between letters. */
export function linesOf(spans: StyledText[], fonts: Fonts, width: number, hanging: number): Line[] {
  const paragraph = spans.map(({ text }) => text).join('')
  const [order, direction] = [familiesFor(paragraph), directionOf(paragraph)]
  const sources = spans.flatMap(({ text, style, pageOf }) =>
    fonts.split(text, order, style).map(({ text, face }) => ({ text, face, style, pageOf })),
  )
  const lines: Line[] = []
  let [line, left] = [[] as Piece[], width + SLACK]
  const endLine = (): void => {
    lines.push({ runs: runsOf(line), isRightToLeft: direction === 'rtl' })
    line = []
    left = width - hanging + SLACK
  }
  for (const segment of segmentsOf(sources, direction)) {
    const isTooLong = widthOf(trimmed(segment.pieces)) > width - hanging + SLACK
    for (const pieces of isTooLong ? lettersOf(segment.pieces) : [segment.pieces]) {
      const needed = widthOf(trimmed(pieces))
      if (line.length > 0 && needed > 0 && needed > left) endLine()
      line.push(...pieces)
      left -= widthOf(pieces)
    }
    if (segment.endsLine) endLine()
  }
  if (line.length > 0) endLine()
  return lines
}
