import { memoize, round, sumBy } from 'es-toolkit'
import type { Font } from 'fontkit'
import PDFDocument from 'pdfkit'
import { toBytes } from 'pdfkit/output'
import { INK, type EncodedPicture } from '../../format'
import type { Drawing, Paragraph, Picture, Size } from './content'
import { EmbeddedFont } from './embedded-font'
import type { Run } from './lines'
import type { Page } from './pages'
import { indentOf, type Mark } from './strips'

type Box = Size & { x: number; y: number }

/** The outline that makes a regular letter bold, at a size of one point. */
const THICKENING = 0.03
/** The line through struck words, from the baseline, at a size of one point. */
const STRIKE = { rise: 0.28, weight: 0.06 }
const PIN_RADIUS = 6

const widthOf = ({ words, style }: Run): number => sumBy(words, ({ width }) => width) * style.fontSize

const tagOf = (index: number): string =>
  String(index)
    .padStart(6, '0')
    .replace(/\d/g, (digit) => 'ABCDEFGHIJ'.charAt(Number(digit)))

/** PDFKit keeps a buffer for each operator of a page, which for a long book is much of its memory. This writes a page in one. */
class PageAtATime extends PDFDocument {
  private readonly operators: string[] = []

  override addContent(operator: string): this {
    this.operators.push(operator)
    return this
  }

  /** Sigils are most of a bestiary's bytes, and need fewer than PDFKit's six decimals. */
  override bezierCurveTo(...points: number[]): this {
    return this.addContent(`${points.map((each) => Math.round(each * 100) / 100).join(' ')} c`)
  }

  endPage(): void {
    super.addContent(this.operators.splice(0).join('\n'))
  }
}

/** Draws pages that are already laid out. */
class Writer {
  readonly document: PageAtATime
  private readonly fonts = new Map<Font, EmbeddedFont>()
  private readonly images = memoize(({ bytes }: EncodedPicture) => this.document.openImage(bytes))
  /** The file numbers its destinations, so that it holds no id. */
  private readonly targets = new Map<string, { page: number; name: string }>()
  private chapter?: PDFKit.PDFOutline
  /** The colour in which text would now be drawn, if that is known. */
  private ink?: string

  constructor(title: string, pages: Page[]) {
    const info = { Title: title, Creator: 'Veilkeeper' }
    this.document = new PageAtATime({ info, lang: 'en', pdfVersion: '1.4', autoFirstPage: false, font: '' })
    pages.forEach(({ placed }, index) => {
      for (const { marks } of placed)
        for (const mark of marks)
          if ('anchor' in mark && mark.anchor.id && !this.targets.has(mark.anchor.id))
            this.targets.set(mark.anchor.id, { page: index + 1, name: tagOf(this.targets.size) })
    })
  }

  draw({ size, placed }: Page): void {
    this.document.addPage({ size: [size.width, size.height], margin: 0 })
    this.ink = undefined
    for (const { x, y, marks } of placed)
      for (const mark of marks) {
        const box = { x: x + mark.x, y: y + mark.y, width: mark.width, height: mark.height }
        if ('runs' in mark) this.drawLine(mark, box)
        else if ('fill' in mark) this.fill(mark.fill, box)
        else if ('drawing' in mark) this.drawShapes(mark.drawing, box)
        else if ('picture' in mark) this.drawPicture(mark, box)
        else this.anchor(mark.anchor, box)
      }
    this.document.endPage()
  }

  end(): void {
    for (const font of this.fonts.values()) font.end()
    this.document.end()
  }

  private fill(color: string, { x, y, width, height }: Box): void {
    this.document.rect(x, y, width, height).fill(color)
    this.ink = color
  }

  private drawLine({ runs, baseline, alignment }: Extract<Mark, { runs: Run[] }>, line: Box): void {
    const numbered = runs.map((run) =>
      run.pageOf
        ? { ...run, words: [run.face.shape(String(this.targets.get(run.pageOf)?.page ?? '–'))] }
        : run,
    )
    let x = line.x + indentOf(line.width - sumBy(numbered, widthOf), alignment)
    for (const run of numbered) {
      const { highlight, struck, color, fontSize, linkTo = run.pageOf } = run.style
      const width = widthOf(run)
      const target = linkTo && this.targets.get(linkTo)
      if (highlight) this.fill(highlight, { ...line, x, width })
      if (target)
        this.document.annotate(x, line.y, width, line.height, { Subtype: 'Link', Dest: target.name })
      this.drawRun(run, x, line.y + baseline)
      if (struck)
        this.fill(color, {
          x,
          y: line.y + baseline - STRIKE.rise * fontSize,
          width,
          height: STRIKE.weight * fontSize,
        })
      x += width
    }
  }

  private drawRun({ face, style: { fontSize, color }, words }: Run, x: number, y: number): void {
    const { document } = this
    const font = this.fonts.get(face.font) ?? new EmbeddedFont(document, face.font, tagOf(this.fonts.size))
    this.fonts.set(face.font, font)
    document.page.fonts[font.tag] = font.reference
    if (color !== this.ink) document.fillColor((this.ink = color))
    if (face.isThickened)
      document
        .save()
        .strokeColor(color)
        .lineWidth(fontSize * THICKENING)
        .addContent('2 Tr')
    const size = round(fontSize, 3)
    const shown = words.map((word) => font.encode(word).shown).join('')
    document.addContent(
      `BT /${font.tag} 1 Tf ${size} 0 0 ${-size} ${round(x, 2)} ${round(y, 2)} Tm${shown.replaceAll(']TJ[', ' ')} ET`,
    )
    if (face.isThickened) document.restore()
    const scale = fontSize / face.font.unitsPerEm
    for (const word of words) {
      const { outlines } = font.encode(word)
      if (outlines) document.save().transform(scale, 0, 0, -scale, x, y).path(outlines).fill().restore()
      x += word.width * fontSize
    }
  }

  private drawShapes({ shapes, scale = 1 }: Drawing, { x, y }: Box): void {
    const { document } = this
    document.save().transform(scale, 0, 0, scale, x, y).lineCap('round').lineJoin('round')
    for (const { path, fill, evenOdd, stroke, lineWidth = 1, opacity } of shapes) {
      const rule = evenOdd ? 'even-odd' : 'non-zero'
      if (opacity !== undefined) document.save().opacity(opacity)
      if (fill) document.fillColor(fill).path(path).fill(rule)
      if (stroke) document.strokeColor(stroke).lineWidth(lineWidth).path(path).stroke()
      if (opacity !== undefined) document.restore()
    }
    document.restore()
  }

  private drawPicture(
    { picture: { picture }, pins }: Extract<Mark, { picture: Picture }>,
    { x, y, width, height }: Box,
  ): void {
    this.document.save().rect(x, y, width, height).clip()
    // PDFKit keeps the top of a tall picture, where a portrait has its face.
    this.document.image(this.images(picture), x, y, {
      cover: [width, height],
      align: 'center',
    })
    this.document.restore()
    for (const { across, down, runs } of pins) this.drawPin(runs, x + across * width, y + down * height)
  }

  private drawPin(runs: Run[], x: number, y: number): void {
    const radius = Math.max(PIN_RADIUS, sumBy(runs, widthOf) / 2 + 1.5)
    this.document.save().lineWidth(0.8).circle(x, y, radius).fillAndStroke(INK.rubric, 'white').restore()
    for (const run of runs) this.drawRun(run, x - widthOf(run) / 2, y + run.style.fontSize / 3)
  }

  private anchor({ id, bookmark }: Pick<Paragraph, 'id' | 'bookmark'>, { x, y }: Box): void {
    const { outline } = this.document
    const target = id && this.targets.get(id)
    if (target) this.document.addNamedDestination(target.name, 'XYZ', x, y, 0)
    if (bookmark?.isChapter) this.chapter = outline.addItem(bookmark.title)
    else if (bookmark) (this.chapter ?? outline).addItem(bookmark.title)
  }
}

/** It empties `pages` as it goes, so that a long book is never in memory twice. */
export function writePdf(
  title: string,
  pages: Page[],
  onProgress: (done: number) => void,
): Promise<Uint8Array> {
  const writer = new Writer(title, pages)
  const bytes = toBytes(writer.document)
  for (const { length } = pages; pages.length > 0;) {
    onProgress(1 - pages.length / length)
    writer.draw(pages.shift() as Page)
  }
  writer.end()
  return bytes
}
