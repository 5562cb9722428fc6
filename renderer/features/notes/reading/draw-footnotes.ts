import { h, type VNodeChild } from 'vue'
import { allPieces, type Piece, type ProseElement } from '@shared/world/prose/markdown'
import { scrollToPart } from './scroll'

/** An embedded page has footnotes of its own. */
const pageOf = (part: Element): Element | null => part.closest('.embed, .prose')

/** A footnote's number, which leads to the part of its page that has the same one in an attribute. */
function drawNumber(number: string, leadsTo: string, attributes: object): VNodeChild {
  function onClick({ currentTarget }: Event): void {
    const page = currentTarget instanceof Element ? pageOf(currentTarget) : null
    const parts = [...(page?.querySelectorAll(`[${leadsTo}="${number}"]`) ?? [])]
    scrollToPart(parts.find((part) => pageOf(part) === page))
  }
  return h('button', { type: 'button', class: 'citation', onClick, ...attributes }, number)
}

export const drawCitation = (number: string): VNodeChild =>
  h('sup', [
    drawNumber(number, 'data-footnote', { 'data-citation': number, 'aria-label': `Footnote ${number}` }),
  ])

export function drawFootnotes(footer: ProseElement, draw: (piece: Piece) => VNodeChild): VNodeChild {
  const items = allPieces([footer]).flatMap((item) => {
    const number = item.type === 'element' && item.attributes['data-footnote']
    if (!number) return []
    const back = drawNumber(number, 'data-citation', { title: 'Back to the text' })
    return h('li', item.attributes, [back, h('div', item.children.map(draw))])
  })
  return h('ol', { class: 'footnotes', 'aria-label': 'Footnotes' }, items)
}
