import { base64 } from '@scure/base'
import { attempt, escape } from 'es-toolkit'
import { Sight } from './svg-sight'
import { ELEMENTS, elementsIn, readSvg, setOf, type Attributes, type SvgElement } from './svg-tree'

// A drawing is written anew from lists of what draws. All else is left out: scripts, addresses, titles,
// comments, an editor's own attributes, hidden layers and whatever lies out of sight. Ids and classes are numbered.

type BareBitmap = (bytes: Uint8Array) => Uint8Array | undefined

/** These may be attributes, or be set by a style. */
const PROPERTIES = setOf(`fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap
  stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset opacity color display visibility overflow
  transform transform-origin transform-box clip-path clip-rule mask mask-type filter marker marker-start marker-mid
  marker-end stop-color stop-opacity flood-color flood-opacity lighting-color color-interpolation-filters font
  font-family font-size font-style font-weight font-variant font-stretch letter-spacing word-spacing text-anchor
  text-decoration text-shadow text-transform dominant-baseline alignment-baseline baseline-shift writing-mode direction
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

const OWN_ADDRESS = /url\(\s*["']?#([^\s"'()]+)["']?\s*\)/g
const EMBEDDED = /^data:(image\/(?:png|jpe?g|webp|gif|avif|svg\+xml));base64,/

class Rewriter {
  readonly #numbers = new Map<string, string>()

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
        return `${selectors.trim()}{${this.#declarations(body)}}`
      })
      .join('')
  }

  #address(address: string): string {
    if (address.startsWith('#')) return `#${this.#numbered(address.slice(1))}`
    const [opening] = EMBEDDED.exec(address) ?? []
    const data = opening && address.slice(opening.length).replace(/\s/g, '')
    const strip: BareBitmap = (bytes) =>
      opening?.includes('svg') ? bareSvg(bytes, this.bareBitmap) : this.bareBitmap(bytes)
    const bare = data && attempt(() => strip(base64.decode(data)))[1]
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

  attributes(attributes: Attributes): string {
    return Object.entries(attributes)
      .map(([name, value]) => [name, this.#attribute(name, value)] as const)
      .map(([name, value]) => value && ` ${name}="${escape(value)}"`)
      .join('')
  }
}

export function bareSvg(bytes: Uint8Array, bareBitmap: BareBitmap): Uint8Array {
  const { document, css } = readSvg(new TextDecoder().decode(bytes))
  const [root] = elementsIn(document)
  if (!root) return new Uint8Array()
  const { needed, legible } = new Sight(root, css)
  const rewriter = new Rewriter(bareBitmap)
  const styles = rewriter.styleSheet(css)

  const contentOf = (element: SvgElement): string =>
    element.children
      .map((child) => {
        if (typeof child === 'string') return legible.has(element) ? escape(child) : ''
        const { name, attributes } = child
        return needed.has(child)
          ? `<${name}${rewriter.attributes(attributes)}>${contentOf(child)}</${name}>`
          : ''
      })
      .join('')

  const opening = `<svg xmlns="http://www.w3.org/2000/svg"${rewriter.attributes(root.attributes)}>`
  return new TextEncoder().encode(
    `${opening}${styles && `<style>${escape(styles)}</style>`}${contentOf(root)}</svg>`,
  )
}
