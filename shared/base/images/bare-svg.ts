import { base64 } from '@scure/base'
import { attempt, escape } from 'es-toolkit'
import { Parser } from 'htmlparser2'
import { IN_SIGHT, Page, type Sight } from './svg-sight'

// A drawing is written anew from lists of what draws. All else is left out: scripts, addresses, titles,
// comments, an editor's own attributes, hidden layers and whatever lies out of sight. Ids and classes are numbered.

type Attributes = Record<string, string>
type BareBitmap = (bytes: Uint8Array) => Uint8Array | undefined

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/))

const WORDED = setOf('text tspan textPath')
const ELEMENTS =
  setOf(`svg g a switch defs symbol use image style path rect circle ellipse line polyline polygon
  text tspan textPath linearGradient radialGradient stop pattern clipPath mask marker filter`)
const FILTER_PART = /^fe[A-Z][A-Za-z]+$/

/** These may be attributes, or be set by a style. */
const PROPERTIES = setOf(`fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap
  stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset opacity color display visibility overflow
  transform transform-origin transform-box clip-path clip-rule mask mask-type filter marker marker-start marker-mid
  marker-end stop-color stop-opacity flood-color flood-opacity lighting-color color-interpolation-filters font
  font-family font-size font-style font-weight font-variant font-stretch letter-spacing word-spacing text-anchor
  text-decoration text-transform dominant-baseline alignment-baseline baseline-shift writing-mode direction
  white-space paint-order vector-effect shape-rendering image-rendering mix-blend-mode isolation background
  background-color`)
const GEOMETRY =
  setOf(`x y x1 y1 x2 y2 cx cy r rx ry fx fy fr dx dy z width height d points pathLength viewBox
  preserveAspectRatio rotate textLength lengthAdjust startOffset offset gradientUnits gradientTransform spreadMethod
  patternUnits patternContentUnits patternTransform clipPathUnits maskUnits maskContentUnits markerUnits markerWidth
  markerHeight refX refY orient filterUnits primitiveUnits xml:space stdDeviation mode operator type values k1 k2 k3
  k4 radius scale baseFrequency numOctaves seed stitchTiles xChannelSelector yChannelSelector tableValues slope
  intercept amplitude exponent order kernelMatrix divisor bias surfaceScale diffuseConstant specularConstant
  specularExponent azimuth elevation`)
const FILTER_INPUTS = setOf('SourceGraphic SourceAlpha BackgroundImage BackgroundAlpha FillPaint StrokePaint')

const HIDES = /(?:^|;)(?:display:none|visibility:hidden|opacity:(?:0+\.?|\.0)0*%?)(?:;|$| ?!)/
const OWN_ADDRESS = /url\(\s*["']?#([^\s"'()]+)["']?\s*\)/g
const EMBEDDED = /^data:(image\/(?:png|jpe?g|webp|gif|avif));base64,/

class Rewriter {
  readonly #numbers = new Map<string, string>()
  /** The ids and classes that a style sheet hides, as selectors. */
  readonly #hidden = new Set<string>()

  constructor(private readonly bareBitmap: BareBitmap) {}

  #numbered(name: string): string {
    const number = this.#numbers.get(name) ?? `n${this.#numbers.size}`
    this.#numbers.set(name, number)
    return number
  }

  /** Blank if it could load anything. */
  #value(value: string): string {
    if (/url\(|image|src\(|[\\@{}]|\/\*/i.test(value.replace(OWN_ADDRESS, ''))) return ''
    return value.replace(OWN_ADDRESS, (_, id: string) => `url(#${this.#numbered(id)})`).trim()
  }

  #declarations(style: string): string {
    return style
      .split(';')
      .flatMap((declaration) => {
        const [name = '', ...rest] = declaration.split(':').map((part) => part.trim())
        const value = PROPERTIES.has(name) && this.#value(rest.join(':'))
        return value ? `${name}:${value}` : []
      })
      .join(';')
  }

  /** Keeps the rules that choose by element, id and class. */
  styleSheet(css: string): string {
    const rules = css.replace(/\/\*[^]*?(?:\*\/|$)|@import[^;]*;?/g, '').split('}')
    return rules
      .map((rule) => {
        const [chosen = '', body = '', nested] = rule.split('{')
        const selectors = chosen.replace(
          /([.#])([^\s.#,>+~:[]+)/g,
          (_, mark, name) => mark + this.#numbered(name),
        )
        const words = selectors.replace(/[.#]n\d+/g, '').match(/[^\s,>+~*]+/g) ?? []
        if (nested !== undefined || !body || !words.every((word) => ELEMENTS.has(word))) return ''
        const declarations = this.#declarations(body)
        if (HIDES.test(declarations)) for (const each of selectors.split(',')) this.#hidden.add(each.trim())
        return `${selectors.trim()}{${declarations}}`
      })
      .join('')
  }

  #address(address: string): string {
    if (address.startsWith('#')) return `#${this.#numbered(address.slice(1))}`
    const [opening] = EMBEDDED.exec(address) ?? []
    const data = opening && address.slice(opening.length).replace(/\s/g, '')
    const bare = data && attempt(() => this.bareBitmap(base64.decode(data)))[1]
    return bare ? opening + base64.encode(bare) : ''
  }

  #attribute(name: string, value: string): string {
    if (name === 'href') return this.#address(value.trim())
    if (name === 'style') return this.#declarations(value)
    if (['id', 'result', 'in', 'in2'].includes(name))
      return FILTER_INPUTS.has(value) ? value : this.#numbered(value)
    if (name === 'class') return value.replace(/\S+/g, (each) => this.#numbered(each))
    return PROPERTIES.has(name) || GEOMETRY.has(name) ? this.#value(value) : ''
  }

  /** An element's attributes as they are written, or undefined if it is hidden. */
  attributes({ 'xlink:href': href = '', ...others }: Attributes): string | undefined {
    const kept = Object.entries({ href, ...others })
      .map(([name, value]) => [name, this.#attribute(name, value)] as const)
      .filter(([, value]) => value)
    const { id, class: classes = '', style = '' } = Object.fromEntries(kept)
    const selectors = [`#${id}`, ...classes.split(' ').map((each) => `.${each}`)]
    const hidden = HIDES.test(style) || kept.some((each) => HIDES.test(each.join(':')))
    if (hidden || selectors.some((each) => this.#hidden.has(each))) return undefined
    return kept.map(([name, value]) => ` ${name}="${escape(value)}"`).join('')
  }
}

/** A style sheet may follow what it hides, so all are read first. */
function styleSheetsIn(source: string): string {
  let [css, inside] = ['', false]
  new Parser(
    {
      onopentagname: (name) => (inside = name === 'style'),
      onclosetag: () => (inside = false),
      ontext: (text) => inside && (css += text),
    },
    { xmlMode: true },
  ).end(source)
  return css
}

export function bareSvg(bytes: Uint8Array, bareBitmap: BareBitmap): Uint8Array {
  const source = new TextDecoder().decode(bytes)
  const rewriter = new Rewriter(bareBitmap)
  const css = rewriter.styleSheet(styleSheetsIn(source))
  const page = new Page(source, css)
  const written: string[] = []
  /** The elements that are open, with no tag for one that is left out. */
  const open: { tag: string | null; sight: Sight }[] = []

  function onopentag(name: string, attributes: Attributes): void {
    const isRoot = written.length === 0 && name === 'svg'
    const draws = name !== 'style' && (ELEMENTS.has(name) || FILTER_PART.test(name))
    const outer = open.at(-1)
    const sight = page.enter(name, attributes, outer?.sight ?? IN_SIGHT)
    const shows = isRoot || (outer?.tag && draws && page.showsElement(name, attributes, sight))
    const kept = shows ? rewriter.attributes(attributes) : undefined
    // A link draws as a group does.
    const tag = name === 'a' && !WORDED.has(outer?.tag ?? '') ? 'g' : name === 'a' ? 'tspan' : name
    open.push({ tag: isRoot || kept !== undefined ? tag : null, sight })
    if (isRoot) written.push(`<svg xmlns="http://www.w3.org/2000/svg"${kept ?? ''}>`)
    else if (kept !== undefined) written.push(`<${tag}${kept}>`)
    if (isRoot && css) written.push(`<style>${escape(css)}</style>`)
  }
  function onclosetag(): void {
    const tag = open.pop()?.tag
    if (tag) written.push(`</${tag}>`)
  }
  function ontext(text: string): void {
    const inside = open.at(-1)
    if (inside?.tag && WORDED.has(inside.tag) && page.showsWords(inside.sight)) written.push(escape(text))
  }

  new Parser({ onopentag, onclosetag, ontext }, { xmlMode: true }).end(source)
  return new TextEncoder().encode(written.join(''))
}
