import { memoize, sumBy } from 'es-toolkit'
import { readImageHeader } from '@shared/base/images'
import type { Content, Drawing, Paragraph, Picture, Pin, Row, Size, Stack, Style } from './content'
import type { Fonts } from './fonts'
import { linesOf, type Run } from './lines'
import { spansOf, within, type FullStyle } from './spans'

/** Something to draw, in a box measured from the column's left and the strip's top. */
export type Mark = Size & { x: number; y: number } & (
    | { runs: Run[]; baseline: number; alignment: Style['alignment'] }
    | { drawing: Drawing }
    | { picture: Picture; pins: (Pin & { runs: Run[] })[] }
    | { fill: string }
    | { anchor: Pick<Paragraph, 'id' | 'bookmark'> }
  )

/** A slice of a column that is never cut, such as a line. */
export interface Strip {
  /** The space above it. */
  gap: number
  height: number
  /** How far down it draws, which in a row may be past its height. */
  reach: number
  staysWithNext: boolean
  /** The block that it opens, which moves to the next column if that leaves no more than `hole` empty. */
  opens?: { height: number; hole: number }
  /** What is set above it, if it opens a column. */
  runningHead?: Strip[]
  marks: Mark[]
}

const NO_SIDES = [0, 0, 0, 0] as const
const SHARE_BEFORE = { left: 0, center: 0.5, right: 1 }
/** How far below the middle of its line the book face's baseline lies, at a size of one point. */
const BASELINE = 0.335
/** Neighbouring fills overlap, or a reader shows a seam between them. */
const SEAM = 0.3
/** The share of a column beyond which a running head would crowd out what it heads. */
const TALLEST_HEAD = 0.25
const PIN_STYLE = { fontSize: 7.5, bold: true, color: 'white' }

export const indentOf = (spare: number, alignment: Style['alignment'] = 'left'): number =>
  spare * SHARE_BEFORE[alignment]

export const heightOf = (strips: Strip[]): number =>
  sumBy(strips, ({ gap, height }) => gap + height) - (strips[0]?.gap ?? 0)

function sizeOf({ picture, fit, crop }: Picture): Size {
  if (crop) return fit
  const { width, height } = readImageHeader(picture.bytes)
  const scale = Math.min(fit.width / width, fit.height / height)
  return { width: width * scale, height: height * scale }
}

/** Content set at one width, as a single column of any length. */
export class Galley {
  readonly strips: Strip[] = []
  /** The space that the last block wants below it. */
  gap = 0

  constructor(
    private readonly fonts: Fonts,
    private readonly columnHeight: number,
  ) {}

  add(content: Content, x: number, width: number, outer: FullStyle): this {
    if (typeof content === 'string') return this.add({ text: content }, x, width, outer)
    if (Array.isArray(content)) {
      for (const each of content) this.add(each, x, width, outer)
      return this
    }
    const { margin = NO_SIDES, padding = NO_SIDES, fill, id, bookmark } = content
    const { marginLeft = margin[0], marginTop = margin[1], marginBottom = margin[3] } = content
    const box = { x: x + marginLeft, y: 0, width: width - marginLeft - margin[2], height: 0 }
    const [left, room] = [box.x + padding[0], box.width - padding[0] - padding[2]]
    const style = within(outer, content)
    const start = this.strips.length

    this.gap += marginTop
    if (padding[1]) this.push(padding[1], []).staysWithNext = true
    if ('text' in content) this.addParagraph(content, left, room, style)
    else if ('stack' in content) this.addStack(content, left, room, style)
    else if ('columns' in content) this.addRow(content, left, room, style)
    else {
      const size = 'shapes' in content ? content.size : sizeOf(content)
      const place = { ...size, x: left + indentOf(room - size.width, style.alignment), y: 0 }
      this.push(size.height, [
        'shapes' in content
          ? { ...place, drawing: content }
          : { ...place, picture: content, pins: this.pinsOf(content, style) },
      ])
    }
    if (padding[3]) {
      this.join(Math.max(start, this.strips.length - 1), this.strips.length)
      this.push(padding[3], [])
    }

    if (id || bookmark) {
      const first = this.strips[start] ?? Object.assign(this.push(0, []), { staysWithNext: true })
      first.marks.unshift({ ...box, anchor: { id, bookmark } })
    }
    if (fill) this.fillFrom(start, box, fill)
    if (content.unbreakable) this.keepWhole(start, content.unbreakable)
    if (content.keepWithNext) this.join(start, this.strips.length)
    this.gap += marginBottom
    return this
  }

  private push(height: number, marks: Mark[]): Strip {
    const strip = { gap: this.gap, height, reach: height, staysWithNext: false, marks }
    this.strips.push(strip)
    this.gap = 0
    return strip
  }

  private pinsOf({ pins = [] }: Picture, outer: FullStyle): (Pin & { runs: Run[] })[] {
    const style = within(outer, PIN_STYLE)
    return pins.map((pin) => ({
      ...pin,
      runs: linesOf(spansOf(pin.label, style), this.fonts, Infinity, 0).flatMap(({ runs }) => runs),
    }))
  }

  private join(start: number, end: number): void {
    for (const strip of this.strips.slice(start, end)) strip.staysWithNext = true
  }

  private keepWhole(start: number, hole: number | true): void {
    const first = this.strips[start]
    const height = heightOf(this.strips.slice(start))
    if (!first || height > this.columnHeight) return
    if (hole === true) this.join(start, this.strips.length - 1)
    else first.opens = { height, hole }
  }

  private fillFrom(start: number, { x, width }: { x: number; width: number }, fill: string): void {
    const filled = this.strips.slice(start)
    for (const strips of [filled, ...new Set(filled.map(({ runningHead }) => runningHead))])
      strips?.forEach(({ marks, gap, height }, index) => {
        const above = index ? gap + SEAM : 0
        marks.unshift({ x, y: -above, width, height: height + above, fill })
      })
  }

  private addStack({ stack, runningHead }: Stack, x: number, width: number, style: FullStyle): void {
    const start = this.strips.length
    this.add(stack, x, width, style)
    if (!runningHead) return
    const { strips } = new Galley(this.fonts, Infinity).add(runningHead, x, width, style)
    if (heightOf(strips) > this.columnHeight * TALLEST_HEAD) return
    const above = memoize((inner?: Strip[]) => [...strips, ...(inner ?? [])])
    for (const strip of this.strips.slice(start + 1)) strip.runningHead = above(strip.runningHead)
  }

  /** Neither its first line nor its last is left alone in a column. */
  private addParagraph({ text, hanging = 0 }: Paragraph, x: number, width: number, style: FullStyle): void {
    linesOf(spansOf(text, style), this.fonts, width, hanging).forEach((line, index, { length }) => {
      const { runs, isRightToLeft } = line
      let [height, size] = runs.length > 0 ? [0, 0] : [style.fontSize * style.lineHeight, 0]
      for (const { face, style } of runs) {
        height = Math.max(height, style.fontSize * Math.max(style.lineHeight, face.lineHeight))
        size = Math.max(size, style.fontSize)
      }
      const indent = index ? hanging : 0
      const alignment = style.alignment ?? (isRightToLeft ? 'right' : 'left')
      const mark = {
        x: alignment === 'right' ? x : x + indent,
        y: 0,
        width: width - indent,
        height,
        runs,
        baseline: height / 2 + size * BASELINE,
        alignment,
      }
      this.push(height, [mark]).staysWithNext = length > 1 && (index === 0 || index === length - 2)
    })
  }

  /** A row stays whole, unless no column can hold it. */
  private addRow({ columns, columnGap = 0 }: Row, x: number, width: number, style: FullStyle): void {
    const spare = width - columnGap * (columns.length - 1) - sumBy(columns, (column) => column.width ?? 0)
    const share = spare / columns.filter((column) => column.width === undefined).length
    const slices: { top: number; strip: Strip }[] = []
    let bottom = 0
    for (const column of columns) {
      const { strips, gap } = new Galley(this.fonts, Infinity).add(column, x, column.width ?? share, style)
      let y = 0
      for (const strip of strips) {
        slices.push({ top: y + strip.gap, strip })
        y += strip.gap + strip.height
      }
      bottom = Math.max(bottom, y + gap)
      x += (column.width ?? share) + columnGap
    }
    if (bottom <= this.columnHeight / 2) {
      for (const { top, strip } of slices) for (const mark of strip.marks) mark.y += top
      this.push(
        bottom,
        slices.flatMap(({ strip }) => strip.marks),
      )
      return
    }
    const start = this.strips.length
    slices.sort((one, other) => one.top - other.top)
    slices.forEach(({ top, strip }, index) => {
      this.push((slices[index + 1]?.top ?? bottom) - top, strip.marks).reach = strip.reach
    })
    this.keepWhole(start, true)
  }
}
