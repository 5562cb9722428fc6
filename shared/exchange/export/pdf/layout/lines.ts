import bidiFactory from 'bidi-js'
import { sumBy } from 'es-toolkit'
import { LineBreaker } from 'linebreak'
import { familiesFor } from './families'
import type { Face, Fonts, Word } from './fonts'
import type { FullStyle, StyledText } from './spans'

const bidi = bidiFactory()
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\p{Bidi_Control}]/u
const LETTER = /\P{M}\p{M}*|\p{M}+/gu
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
  isRightToLeft: boolean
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

function* segmentsOf(sources: FacedText[]): Generator<Segment> {
  const text = sources.map((source) => source.text).join('')
  const { levels, paragraphs = [] } = RIGHT_TO_LEFT.test(text)
    ? bidi.getEmbeddingLevels(text)
    : { levels: undefined }
  const breaker = new LineBreaker(text)
  let [at, sourceIndex, sourceEnd, paragraph] = [0, -1, 0, 0]
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    while (at > (paragraphs[paragraph]?.end ?? Infinity)) paragraph++
    const pieces: Piece[] = []
    while (at < next.position) {
      while (at >= sourceEnd) sourceEnd += (sources[++sourceIndex] as FacedText).text.length
      const [start, limit, level] = [at++, Math.min(next.position, sourceEnd), levels?.[at - 1] ?? 0]
      const isBlank = text[start] === ' '
      while (at < limit && (text[at] === ' ') === isBlank && (levels?.[at] ?? 0) === level) at++
      const letters = text.slice(start, at).replace(/[\n\p{Bidi_Control}]/gu, '')
      if (letters) pieces.push(pieceOf(sources[sourceIndex] as FacedText, letters, level))
    }
    yield { pieces, endsLine: text[at - 1] === '\n', isRightToLeft: paragraphs[paragraph]?.level === 1 }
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

function runsOf(pieces: Piece[]): Run[] {
  const runs: Run[] = []
  let last: FacedText | undefined
  for (const { source, word } of inVisualOrder(trimmed(pieces))) {
    if (source === last) runs.at(-1)?.words.push(word)
    else runs.push({ face: source.face, style: source.style, pageOf: source.pageOf, words: [word] })
    last = source
  }
  return runs
}

const lettersOf = (pieces: Piece[]): Piece[][] =>
  pieces.flatMap(({ source, text, level }) =>
    (source.pageOf ? [text] : (text.match(LETTER) ?? [])).map((letter) => [pieceOf(source, letter, level)]),
  )

/** Breaks a paragraph into lines. A word that no line can hold is broken between letters. */
export function linesOf(spans: StyledText[], fonts: Fonts, width: number, hanging: number): Line[] {
  const order = familiesFor(spans.map(({ text }) => text).join(''))
  const sources = spans.flatMap(({ text, style, pageOf }) =>
    fonts.split(text, order, style).map(({ text, face }) => ({ text, face, style, pageOf })),
  )
  const lines: Line[] = []
  let [line, left, isRightToLeft] = [[] as Piece[], width + SLACK, false]
  const endLine = (): void => {
    lines.push({ runs: runsOf(line), isRightToLeft })
    line = []
    left = width - hanging + SLACK
  }
  for (const segment of segmentsOf(sources)) {
    isRightToLeft = segment.isRightToLeft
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
