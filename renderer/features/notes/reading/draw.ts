import { h, type VNodeChild } from 'vue'
import { DiceText } from '@renderer/features/dice'
import type { Piece, ProseElement } from '@shared/world/prose/markdown'
import type { Page } from '@shared/world/roll-tables'
import { drawPicture } from './draw-picture'
import { drawRollable } from './draw-rollable'

/** What differs between the places where a text is drawn. */
export interface Drawing {
  link(source: string): VNodeChild
  page(): Page
}

function drawElement(piece: ProseElement, drawing: Drawing, lead?: VNodeChild): VNodeChild {
  const { tag, attributes } = piece
  if (['table', 'ul', 'ol'].includes(tag))
    return drawRollable(piece, drawing.page(), (child) => drawPiece(child, drawing))
  const children = piece.children.map((child) => drawPiece(child, drawing))
  // The page has its own headings, which a note's must not compete with.
  const level = /^h(\d)$/.exec(tag)?.[1]
  if (level) return h('p', { ...attributes, class: `heading level-${level}` }, children)
  return h(tag, attributes, lead ? [lead, ...children] : children)
}

function drawLeaf(piece: Exclude<Piece, ProseElement>, drawing: Drawing): VNodeChild {
  switch (piece.type) {
    case 'text':
      return h(DiceText, { text: piece.text })
    case 'code':
      return piece.text
    case 'link':
    case 'embed':
      return drawing.link(piece.text)
    case 'picture':
      return drawPicture(piece)
    case 'tick':
      return piece.done ? '☑ ' : '☐ '
    case 'citation':
      return h('sup', piece.text)
    case 'tag':
      return `#${piece.text}`
  }
}

/** `lead` opens an element. */
export function drawPiece(piece: Piece, drawing: Drawing, lead?: VNodeChild): VNodeChild {
  if (piece.type === 'element') return drawElement(piece, drawing, lead)
  const shown = drawLeaf(piece, drawing)
  return piece.secret ? h('mark', { class: 'secret-part', title: 'Secret' }, [shown]) : shown
}
