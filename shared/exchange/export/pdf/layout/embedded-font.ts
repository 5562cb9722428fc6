import { chunk, round } from 'es-toolkit'
import type { Font, Glyph, Subset } from 'fontkit'
import type { Word } from './fonts'

/** A PDF measures glyphs in thousandths of the font's size. */
const EM = 1000
/** The most entries in one block of a character map. */
const BLOCK = 100
const SYMBOLIC = 4

const hex = (value: number): string => value.toString(16).padStart(4, '0')
const utf16 = (text: string): string => text.replace(/[^]/g, (unit) => hex(unit.charCodeAt(0)))

export interface EncodedWord {
  /** The operators that show it, at a size of one point. */
  shown: string
  /** As SVG paths, the glyphs that stand for no letter, such as accents and an Arabic letter's dots. As text they would be copied as rubbish. */
  outlines: string
}

/**
 * The glyphs of a font that one PDF uses. PDFKit's own fonts give each glyph one meaning, but Arabic letters share
 * glyphs, and would be copied wrongly. Here each pair of a glyph and its letters has a code of its own.
 */
export class EmbeddedFont {
  readonly reference: PDFKit.PDFKitReference
  private readonly subset: Subset
  private readonly codes = new Map<string, number>()
  private readonly entries = [{ glyph: 0, width: 0, letters: '\ufffd' }]
  private readonly words = new Map<Word, EncodedWord>()

  constructor(
    private readonly document: PDFKit.PDFDocument,
    private readonly font: Font,
    /** Six capitals, as the name of a subset must start. */
    readonly tag: string,
  ) {
    this.reference = document.ref({})
    this.subset = font.createSubset()
  }

  encode(word: Word): EncodedWord {
    const known = this.words.get(word)
    if (known) return known
    const { unitsPerEm } = this.font
    let [shown, outlines, cursor, rise] = ['', '', 0, 0]
    const moveTo = (x: number): string =>
      x === cursor ? '' : String(round(((cursor - x) * EM) / unitsPerEm, 2))
    for (const { glyph, letters, x, y } of word.glyphs) {
      if (!letters) {
        outlines += glyph.path.translate(x, y).toSVG()
        continue
      }
      if (y !== rise) shown += `]TJ ${round(y / unitsPerEm, 3)} Ts[`
      shown += `${moveTo(x)}<${hex(this.codeOf(glyph, letters))}>`
      cursor = x + glyph.advanceWidth
      rise = y
    }
    const encoded = {
      shown: `[${shown}${moveTo(Math.round(word.width * unitsPerEm))}]TJ${rise ? ' 0 Ts' : ''}`.replaceAll(
        '><',
        '',
      ),
      outlines,
    }
    this.words.set(word, encoded)
    return encoded
  }

  private codeOf(glyph: Glyph, letters: string): number {
    const key = `${glyph.id} ${letters}`
    if (!this.codes.has(key)) {
      this.codes.set(key, this.entries.length)
      const width = (glyph.advanceWidth * EM) / this.font.unitsPerEm
      this.entries.push({ glyph: this.subset.includeGlyph(glyph.id), width, letters })
    }
    return this.codes.get(key) as number
  }

  end(): void {
    const { font, entries } = this
    const written = (data: object, stream?: Uint8Array | string): PDFKit.PDFKitReference => {
      const reference = this.document.ref(data)
      reference.end(stream)
      return reference
    }
    const scaled = (length: number): number => (length * EM) / font.unitsPerEm
    const name = `${this.tag}+${font.postscriptName}`
    const descriptor = written({
      Type: 'FontDescriptor',
      FontName: name,
      Flags: SYMBOLIC,
      FontBBox: [font.bbox.minX, font.bbox.minY, font.bbox.maxX, font.bbox.maxY].map(scaled),
      ItalicAngle: font.italicAngle,
      Ascent: scaled(font.ascent),
      Descent: scaled(font.descent),
      CapHeight: scaled(font.capHeight || font.ascent),
      StemV: 0,
      FontFile2: written({}, this.subset.encode()),
    })
    const glyphs = written({
      Type: 'Font',
      Subtype: 'CIDFontType2',
      BaseFont: name,
      // PDFKit writes a plain string as a name, and a String as text.
      CIDSystemInfo: { Registry: new String('Adobe'), Ordering: new String('Identity'), Supplement: 0 },
      FontDescriptor: descriptor,
      W: [0, entries.map(({ width }) => width)],
      CIDToGIDMap: written({}, Uint8Array.from(entries.flatMap(({ glyph }) => [glyph >> 8, glyph & 0xff]))),
    })
    Object.assign(this.reference.data, {
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont: name,
      Encoding: 'Identity-H',
      DescendantFonts: [glyphs],
      ToUnicode: written({}, this.characterMap()),
    })
    this.reference.end(undefined)
  }

  /** What each code is copied and searched as. */
  private characterMap(): string {
    const pairs = this.entries.map(({ letters }, code) => `<${hex(code)}> <${utf16(letters)}>`)
    return [
      '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
      '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
      '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
      '1 begincodespacerange <0000> <ffff> endcodespacerange',
      ...chunk(pairs, BLOCK).flatMap((block) => [`${block.length} beginbfchar`, ...block, 'endbfchar']),
      'endcmap CMapName currentdict /CMap defineresource pop end end',
    ].join('\n')
  }
}
