import { Parser } from 'htmlparser2'

export type Attributes = Record<string, string>

export interface SvgElement {
  name: string
  attributes: Attributes
  parent?: SvgElement
  children: (SvgElement | string)[]
}

export const setOf = (words: string): Set<string> => new Set(words.split(/\s+/))

export const WORDED = setOf('text tspan textPath')
export const ELEMENTS =
  setOf(`svg g a switch defs symbol use image style path rect circle ellipse line polyline polygon
  text tspan textPath linearGradient radialGradient stop pattern clipPath mask marker filter`)
const FILTER_PART = /^fe[A-Z][A-Za-z]+$/
const DEEPEST = 200

export const elementsIn = ({ children }: SvgElement): SvgElement[] =>
  children.filter((child) => typeof child !== 'string')

/** Illustrator can write each style once, as an entity. */
function withEntitiesSpelled(source: string): string {
  const declared = source.matchAll(/<!ENTITY\s+(\w+)\s+"([^"<&]{0,300})"/g)
  const entities = new Map([...declared].map(([, name, value]) => [name, value]))
  return source.replace(/&(\w+);/g, (entity, name: string) => entities.get(name) ?? entity)
}

/** The elements of a drawing that draw, under a document that holds its root, and all of its style sheets. */
export function readSvg(source: string): { document: SvgElement; css: string } {
  const document: SvgElement = { name: '', attributes: {}, children: [] }
  /** Null for an element that is left out. */
  const open: (SvgElement | null)[] = [document]
  let [css, inStyle] = ['', false]

  function onopentag(tag: string, { 'xlink:href': href = '', ...others }: Attributes): void {
    const parent = open.at(-1)
    inStyle = tag === 'style'
    const draws = !inStyle && (ELEMENTS.has(tag) || FILTER_PART.test(tag)) && open.length < DEEPEST
    if (!parent || !draws) return void open.push(null)
    // A link draws as a group does.
    const name = tag !== 'a' ? tag : WORDED.has(parent.name) ? 'tspan' : 'g'
    const element = { name, attributes: { href, ...others }, parent, children: [] }
    parent.children.push(element)
    open.push(element)
  }
  function onclosetag(): void {
    open.pop()
    inStyle = false
  }
  function ontext(text: string): void {
    const parent = open.at(-1)
    if (inStyle) css += text
    else if (parent && WORDED.has(parent.name)) parent.children.push(text)
  }

  new Parser({ onopentag, onclosetag, ontext }, { xmlMode: true }).end(withEntitiesSpelled(source))
  return { document, css }
}
