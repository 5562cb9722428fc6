import { memoize } from 'es-toolkit'
import { groupBy } from '@shared/base/group-by'
import type { Attributes, SvgElement } from './svg-tree'

interface Rule {
  /** The tag, id and classes that it asks of an element, and then of each ancestor in turn. */
  steps: string[][]
  weight: number
  order: number
  properties: Attributes
}

function propertiesIn(declarations = ''): Attributes {
  const pairs = declarations.matchAll(/(?:^|;)\s*([\w-]+)\s*:([^;!]*)/g)
  return Object.fromEntries([...pairs].map(([, name = '', value = '']) => [name, value.trim()]))
}

const marksOf = ({ name, attributes: { id, class: classes } }: SvgElement): string[] => [
  '*',
  name,
  ...(id ? [`#${id}`] : []),
  ...(classes?.split(/\s+/).map((each) => `.${each}`) ?? []),
]

function matches({ steps }: Rule, element: SvgElement): boolean {
  let met = 0
  for (let each: SvgElement | undefined = element; each && met < steps.length; each = each.parent) {
    const marks = marksOf(each)
    if (steps[met]?.every((mark) => marks.includes(mark))) met++
    else if (met === 0) return false
  }
  return met === steps.length
}

function rulesIn(css: string): Rule[] {
  const blocks = css.replace(/\/\*[^]*?(?:\*\/|$)|@import[^;]*;?/g, '').split('}')
  return blocks.flatMap((block, order) => {
    const [selectors = '', body] = block.split('{')
    const properties = propertiesIn(body)
    return selectors.split(',').map((selector) => {
      const steps = (selector.match(/[^\s>]+/g) ?? []).map((step) => step.split(/(?=[.#])/)).reverse()
      const weight = steps
        .flat()
        .reduce((sum, [mark]) => sum + (mark === '#' ? 1e4 : mark === '.' ? 100 : 1), 0)
      return { steps, weight, order, properties }
    })
  })
}

/** Gives an element's attributes, overruled by the style sheets and then by its own style. */
export function cascade(css: string): (element: SvgElement) => Attributes {
  const rules = groupBy(rulesIn(css), ({ steps }) => steps[0]?.at(-1) ?? '')
  return memoize((element: SvgElement) => {
    const applied = marksOf(element)
      .flatMap((mark) => rules.get(mark) ?? [])
      .filter((rule) => matches(rule, element))
      .sort((a, b) => a.weight - b.weight || a.order - b.order)
    return [...applied.map((rule) => rule.properties), propertiesIn(element.attributes.style)].reduce(
      (under, over) => ({ ...under, ...over }),
      element.attributes,
    )
  })
}
