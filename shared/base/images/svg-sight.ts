import {
  ANYWHERE,
  around,
  box,
  edgesOf,
  hullOf,
  lengthAlong,
  lengthOf,
  moved,
  numbersIn,
  stretchOf,
  transformed,
  UNMOVED,
  type Edges,
  type Matrix,
  type Point,
} from './svg-geometry'
import { cascade } from './svg-styles'
import { elementsIn, setOf, WORDED, type Attributes, type SvgElement } from './svg-tree'

interface View {
  /** From an element's coordinates to the page's. */
  place: Matrix
  /** The page and whatever clips the element. */
  windows: Edges[]
  /** Whether it is only part of a mask or a clip. */
  masks?: boolean
}

const UNBOUNDED: View = { place: ANYWHERE, windows: [] }
const UNKNOWN: Point[] = [[NaN, NaN]]
/** A stroke or a blur may reach the page from this far outside, as a share of it. */
const REACH = 0.02
/** As a share of the font's size. */
const LETTER_WIDTH = 0.6
const FONT_SIZE = 16
const GROUPS = setOf('svg g switch symbol pattern clipPath mask marker')
const DRAWN_ON_DEMAND = setOf('defs symbol pattern clipPath mask marker linearGradient radialGradient filter')
const OWN_ADDRESS = /url\(\s*["']?#([^\s"'()]+)/

const lettersIn = ({ children }: SvgElement): number =>
  children.reduce((sum, each) => sum + (typeof each === 'string' ? each.trim().length : lettersIn(each)), 0)

function isWithin(points: Point[], { place, windows }: View): boolean {
  const [left, top, right, bottom] = edgesOf(points.map((point) => moved(place, point)))
  return !windows.some(([x1, y1, x2, y2]) => right < x1 || left > x2 || bottom < y1 || top > y2)
}

/** Follows a drawing as a renderer would, to find what can be seen of it and all that this needs. */
export class Sight {
  readonly needed = new Set<SvgElement>()
  /** The elements whose own words can be read. */
  readonly legible = new Set<SvgElement>()
  readonly #styleOf: (element: SvgElement) => Attributes
  readonly #byId = new Map<string | undefined, SvgElement>()
  readonly #extents = new Map<SvgElement, Point[]>()
  readonly #called = new Set<SvgElement>()
  readonly #page: Edges
  readonly #withinReach: Edges

  constructor(root: SvgElement, css: string) {
    this.#styleOf = cascade(css)
    this.#index(root)
    const { viewBox, width = '100%', height = '100%' } = root.attributes
    const [x = NaN, y = NaN, across = NaN, down = NaN] = viewBox
      ? numbersIn(viewBox)
      : [0, 0, lengthOf(width), lengthOf(height)]
    this.#page = edgesOf(box(x, y, across, down))
    this.#withinReach = edgesOf(
      box(x - REACH * across, y - REACH * down, (1 + 2 * REACH) * across, (1 + 2 * REACH) * down),
    )
    this.#need(root, UNBOUNDED)
    this.#drawInside(root, { place: UNMOVED, windows: [this.#withinReach] })
  }

  #index(element: SvgElement): void {
    const { id } = element.attributes
    if (id && !this.#byId.has(id)) this.#byId.set(id, element)
    for (const child of elementsIn(element)) this.#index(child)
  }

  readonly #targetOf = ({ attributes: { href } }: SvgElement): SvgElement | undefined =>
    this.#byId.get(href?.trim().slice(1))

  readonly #namedIn = (value = ''): SvgElement | undefined => this.#byId.get(OWN_ADDRESS.exec(value)?.[1])

  #inherited(element: SvgElement | undefined, name: string): string | undefined {
    return element && (this.#styleOf(element)[name] ?? this.#inherited(element.parent, name))
  }

  #isHidden(element: SvgElement): boolean {
    const { display, visibility, opacity = '' } = this.#styleOf(element)
    return display === 'none' || visibility === 'hidden' || parseFloat(opacity) === 0
  }

  #isInked(element: SvgElement): boolean {
    return Object.entries({ fill: 'black', stroke: 'none' }).some(
      ([paint, usual]) =>
        !['none', 'transparent'].includes(this.#inherited(element, paint) ?? usual) &&
        parseFloat(this.#inherited(element, `${paint}-opacity`) ?? '') !== 0,
    )
  }

  #fontSize(element?: SvgElement): number {
    if (!element) return FONT_SIZE
    const { 'font-size': own, font } = this.#styleOf(element)
    const [, size, unit] =
      (own ? /^([\d.]+)(%|em)?/.exec(own) : /([\d.]{1,9})(?:px|pt)/.exec(font ?? '')) ?? []
    if (size && !unit) return Number(size)
    return (this.#fontSize(element.parent) * Number(size ?? 1)) / (unit === '%' ? 100 : 1)
  }

  #placed(element: SvgElement, outer: Matrix): Matrix {
    const { transform, 'transform-origin': origin } = this.#styleOf(element)
    return origin || transform !== element.attributes.transform ? ANYWHERE : transformed(outer, transform)
  }

  /** About where an element's own words lie. */
  #wordsHull(element: SvgElement): Point[] {
    const line: SvgElement[] = []
    for (let each: SvgElement | undefined = element; each && WORDED.has(each.name); each = each.parent)
      line.push(each)
    const size = this.#fontSize(element)
    const curved = line.find(({ name }) => name === 'textPath')
    const start = line.find(({ attributes }) => attributes.x) ?? curved ?? line.at(-1) ?? element
    const y = lengthOf(line.find(({ attributes }) => attributes.y)?.attributes.y)
    const width = lettersIn(start) * size * LETTER_WIDTH
    const anchor = this.#inherited(start, 'text-anchor')
    const before = anchor === 'end' ? width : anchor === 'middle' ? width / 2 : 0
    const left = lengthOf(start.attributes.x) - before
    return curved ? around(this.#alongGuide(curved, left, width), size) : box(left, y - size, width, size)
  }

  /** The part of its guide that a curved label takes. A curve runs between its handles and its chord. */
  #alongGuide(label: SvgElement, left: number, width: number): Point[] {
    const guide = this.#targetOf(label)
    if (!guide || /a/i.test(guide.attributes.d ?? 'a')) return this.#extentOf(guide)
    const place = this.#placed(guide, UNMOVED)
    const handles = (hullOf('path', guide.attributes) ?? UNKNOWN).map((point) => moved(place, point))
    const { startOffset = '0' } = label.attributes
    return [handles, [...handles.slice(0, 1), ...handles.slice(-1)]].flatMap((line) => {
      const length = lengthAlong(line)
      const from = parseFloat(startOffset) / (startOffset.endsWith('%') ? 100 : length) + left / length
      return Number.isFinite(from) ? stretchOf(line, from, from + width / length) : handles
    })
  }

  /** Points that enclose an element, before its own transform. */
  #hullOf(element: SvgElement): Point[] {
    const { name, attributes } = element
    if (name === 'use') {
      const target = this.#targetOf(element)
      const isFitted = target?.name === 'symbol' || target?.name === 'svg'
      if (isFitted && this.#styleOf(target).overflow === 'visible') return UNKNOWN
      if (isFitted) return hullOf('rect', attributes) ?? UNKNOWN
      return this.#extentOf(target).map(([x, y]) => [x + lengthOf(attributes.x), y + lengthOf(attributes.y)])
    }
    if (name === 'svg' && this.#styleOf(element).overflow === 'visible') return UNKNOWN
    const inside = (): Point[] => elementsIn(element).flatMap((child) => this.#extentOf(child))
    if (WORDED.has(name)) return [...this.#wordsHull(element), ...inside()]
    return hullOf(name, attributes) ?? (GROUPS.has(name) ? inside() : UNKNOWN)
  }

  /** A box around an element, in its parent's coordinates. */
  #extentOf(element?: SvgElement): Point[] {
    if (!element) return UNKNOWN
    if (!this.#extents.has(element)) {
      // An element may be a copy of itself.
      this.#extents.set(element, UNKNOWN)
      const place = this.#placed(element, UNMOVED)
      this.#extents.set(element, around(this.#hullOf(element).map((point) => moved(place, point))))
    }
    return this.#extents.get(element) ?? UNKNOWN
  }

  #draw(element: SvgElement, outer: View): void {
    if (this.#isHidden(element)) return
    const { name } = element
    const place = this.#placed(element, outer.place)
    const clip = this.#namedIn(this.#styleOf(element)['clip-path'])
    const cut = clip && clip.attributes.clipPathUnits !== 'objectBoundingBox' ? this.#extentOf(clip) : []
    const window = cut.length > 0 ? [edgesOf(cut.map((point) => moved(place, point)))] : []
    const view = { ...outer, place, windows: [...outer.windows, ...window] }
    if (WORDED.has(name)) {
      const hasWords = element.children.some((child) => typeof child === 'string')
      // A copy takes its ink and its place from where it is used.
      const isLegible =
        outer.windows.length === 0 ||
        (this.#isInked(element) &&
          isWithin(this.#wordsHull(element), { place, windows: [this.#page, ...view.windows] }))
      if (hasWords && isLegible) {
        this.legible.add(element)
        this.#need(element, view)
      }
      this.#drawInside(element, view)
    } else if (name === 'g' || name === 'switch') this.#drawInside(element, view)
    else if (isWithin(this.#extentOf(element), { ...view, place: outer.place })) {
      this.#need(element, view)
      this.#drawInside(element, UNBOUNDED)
    }
    if (elementsIn(element).some((child) => this.needed.has(child))) this.#need(element, view)
  }

  #drawInside(element: SvgElement, view: View): void {
    const children = elementsIn(element).slice(0, element.name === 'switch' ? 1 : undefined)
    for (const child of children) if (!DRAWN_ON_DEMAND.has(child.name)) this.#draw(child, view)
  }

  /** Keeps an element, and all that it points at. */
  #need(element: SvgElement, view: View): void {
    this.needed.add(element)
    const target = this.#targetOf(element)
    if (target) this.#call(target)
    for (const value of Object.values(this.#styleOf(element))) {
      const named = this.#namedIn(value)
      if (!named) continue
      const { clipPathUnits, maskContentUnits = clipPathUnits } = named.attributes
      const isInPlace = ['mask', 'clipPath'].includes(named.name) && maskContentUnits !== 'objectBoundingBox'
      if (!isInPlace || view.masks) this.#call(named)
      else {
        this.#keepInPlace(named)
        this.#drawInside(named, {
          place: this.#placed(named, view.place),
          windows: [this.#withinReach],
          masks: true,
        })
      }
    }
  }

  /** What is drawn on demand, or copied, may be drawn anywhere. */
  #call(element: SvgElement): void {
    if (this.#called.has(element)) return
    this.#called.add(element)
    this.#keepInPlace(element)
    const view = { ...UNBOUNDED, masks: true }
    if (!DRAWN_ON_DEMAND.has(element.name)) return this.#draw(element, view)
    this.#need(element, view)
    this.#drawInside(element, view)
  }

  /** A label's guide is needed though it lies in a hidden layer, which stays hidden. */
  #keepInPlace(element: SvgElement): void {
    for (let each: SvgElement | undefined = element; each; each = each.parent) this.needed.add(each)
  }
}
