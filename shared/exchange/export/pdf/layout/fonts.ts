import { memoize } from 'es-toolkit'
import { create, type Font, type Glyph, type GlyphPosition, type GlyphRun } from 'fontkit'
import type { Style } from './content'
import { BOOK, familiesFor, type Family } from './families'

/** Runs of plain ASCII, or else one letter with its accents. */
const LETTERS = /(?<plain>[ -~\n]+)(?!\p{M})|\P{M}[\p{M}\u200c]*|\p{M}+/gu
/** They steer the direction and the joining of letters, and are not drawn. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu

export type Direction = 'ltr' | 'rtl'

/** Letters as a font draws them, from left to right. */
export interface Word {
  /** Placed in the font's own units. */
  glyphs: { glyph: Glyph; letters: string; x: number; y: number }[]
  /** At a size of one point. */
  width: number
}

/**
 * An accent is copied with the letter that it sits on, or readers would take it for a word of its own.
 * They also reverse all that runs from right to left, so a glyph's letters are kept in the order drawn.
 */
function wordOf({ glyphs, positions }: GlyphRun, direction: Direction, unitsPerEm: number): Word {
  let pen = 0
  const placed = glyphs.map((glyph, index) => {
    const { xAdvance, xOffset, yOffset } = positions[index] as GlyphPosition
    const x = pen + xOffset
    pen += xAdvance
    return { glyph, letters: String.fromCodePoint(...glyph.codePoints), x, y: yOffset }
  })
  let base: (typeof placed)[number] | undefined
  for (const each of direction === 'rtl' ? placed.toReversed() : placed)
    if (base && /^\p{M}*$/u.test(each.letters))
      [base.letters, each.letters] = [base.letters + each.letters, '']
    else base = each
  if (direction === 'rtl') for (const each of placed) each.letters = [...each.letters].reverse().join('')
  return { glyphs: placed, width: pen / unitsPerEm }
}

/** A font in one style. Shaping is most of the cost of printing, so it shapes each word once. */
export class Face {
  private readonly words = { ltr: new Map<string, Word>(), rtl: new Map<string, Word>() }

  constructor(
    readonly font: Font,
    readonly lineHeight: number,
    readonly isThickened: boolean,
    private readonly features: string[],
  ) {}

  shape(text: string, direction: Direction = 'ltr'): Word {
    const known = this.words[direction].get(text)
    if (known) return known
    const run = this.font.layout(text, [...this.features], null, null, direction)
    const word = wordOf(run, direction, this.font.unitsPerEm)
    this.words[direction].set(text, word)
    return word
  }
}

const open = memoize(async (file: Family['regular']) => create((await file()).default) as Font)

const codesOf = (letter: string): string =>
  [...letter]
    .map((character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`)
    .join(' ')

/** The fonts of one document, each loaded when a text first needs it. */
export class Fonts {
  /** The letters that no font has, with their codes and the words in which each was first met. */
  readonly missing = new Map<string, { codes: string; where: string }>()
  /** Regular, bold, italic and bold italic, then the same in small capitals. */
  private readonly faces = new Map<Family, Face[]>()
  /** The family of each letter, for each order in which they are tried. */
  private readonly chosen = memoize<(order: Family[]) => Map<string, Family | undefined>>(() => new Map())

  /** Must come before `split` is given any part of the paragraph. */
  async loadFor(paragraph: string, parts: string[]): Promise<void> {
    await this.load(BOOK)
    const order = familiesFor(paragraph)
    const chosen = this.chosen(order)
    for (const part of parts)
      for (const { 0: letter, index, groups } of part.matchAll(LETTERS)) {
        if (groups?.plain || chosen.has(letter)) continue
        const family = await this.firstWith(letter.replace(UNSEEN, ''), order)
        chosen.set(letter, family)
        if (family || this.missing.has(letter)) continue
        const where = part.slice(Math.max(0, index - 20), index + 20).replace(/\p{Cs}/gu, '')
        this.missing.set(letter, { codes: codesOf(letter), where })
      }
  }

  /** A part of a paragraph, cut wherever the font changes. A letter that no font has becomes its code. */
  split(part: string, order: Family[], style: Style): { text: string; face: Face }[] {
    const runs: { text: string; face: Face }[] = []
    for (const { 0: letter, groups } of part.matchAll(LETTERS)) {
      const family = groups?.plain ? BOOK : this.chosen(order).get(letter)
      const text = family ? letter : `[${codesOf(letter)}]`
      const face = this.faceOf(family ?? BOOK, style)
      const last = runs.at(-1)
      if (last?.face === face) last.text += text
      else runs.push({ text, face })
    }
    return runs
  }

  private faceOf(family: Family, { bold, italics, smallCapitals }: Style): Face {
    return this.faces.get(family)?.[(bold ? 1 : 0) + (italics ? 2 : 0) + (smallCapitals ? 4 : 0)] as Face
  }

  private async firstWith(letter: string, order: Family[]): Promise<Family | undefined> {
    if (!letter) return BOOK
    const points = [...letter].map((character) => character.codePointAt(0) as number)
    for (const family of order.filter(({ script }) => script.test(letter))) {
      const faces = await this.load(family)
      if (faces.every(({ font }) => points.every((point) => font.hasGlyphForCodePoint(point)))) return family
    }
    return undefined
  }

  private async load(family: Family): Promise<Face[]> {
    const known = this.faces.get(family)
    if (known) return known
    const { regular, bold = regular, italic = regular, boldItalic = bold, lineHeight } = family
    const fonts = await Promise.all([regular, bold, italic, boldItalic].map((file) => open(file)))
    const faces = [['lnum'], ['lnum', 'smcp']].flatMap((features) =>
      fonts.map((font, index) => new Face(font, lineHeight, index % 2 === 1 && !family.bold, features)),
    )
    this.faces.set(family, faces)
    return faces
  }
}
