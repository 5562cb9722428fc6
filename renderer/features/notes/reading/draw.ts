import { cloneVNode, h, isVNode, type VNodeChild } from 'vue'
import { DiceText } from '@renderer/features/dice'
import {
  isElement,
  levelOf,
  tickOf,
  wordsOfPiece,
  type Piece,
  type ProseElement,
  type Tick,
} from '@shared/world/prose/markdown'
import type { Page } from '@shared/world/roll-tables'
import { drawCallout } from './draw-callout'
import { drawCitation, drawFootnotes } from './draw-footnotes'
import { drawPicture } from './draw-picture'
import { drawRollable } from './draw-rollable'
import EmbeddedPage from './EmbeddedPage.vue'

/** What differs between the places where a text is drawn. */
export interface Drawing {
  link(source: string): VNodeChild
  tag(name: string): VNodeChild
  page: Page
  statblock?: () => VNodeChild
  /** What ticks a box, if it can be ticked here. */
  toggleOf?: (tick: Tick) => (() => void) | undefined
  /** The piece that a link has led to. */
  marked?: Piece
}

/** An item that opens with a box, which the item's own words name. */
function drawTask({ attributes, children }: ProseElement, tick: Tick, drawing: Drawing): VNodeChild {
  const toggle = drawing.toggleOf?.(tick)
  const line = children.filter((piece) => !isElement(piece, 'ul', 'ol'))
  const label = line.map(wordsOfPiece).join('').trim() || 'Done'
  return h('li', { ...attributes, class: [attributes.class, 'task', { done: tick.done }] }, [
    h('input', {
      type: 'checkbox',
      checked: tick.done,
      disabled: !toggle,
      'aria-label': label,
      onChange: toggle,
    }),
    ...children.map((child) => drawPiece(child, drawing)),
  ])
}

function drawEmbed({ attributes, children }: ProseElement, drawing: Drawing): VNodeChild {
  const page = { name: children.slice(0, 1).map(wordsOfPiece).join(''), pieces: children }
  return h(EmbeddedPage, { link: attributes['data-page'] }, () =>
    children.map((child) => drawPiece(child, { ...drawing, page })),
  )
}

function drawElement(piece: ProseElement, drawing: Drawing, lead?: VNodeChild): VNodeChild {
  const { tag, attributes } = piece
  const draw = (child: Piece): VNodeChild => drawPiece(child, drawing)
  const tick = tickOf(piece)
  if (tick) return drawTask(piece, tick, drawing)
  if (['table', 'ul', 'ol'].includes(tag)) return drawRollable(piece, drawing.page, draw)
  if ('data-callout' in attributes) return drawCallout(piece, draw)
  if ('data-statblock' in attributes && drawing.statblock) return h('div', [drawing.statblock()])
  if (tag === 'footer') return drawFootnotes(piece, draw)
  if (tag === 'figure') return drawEmbed(piece, drawing)
  const children = piece.children.map(draw)
  // The page has its own headings, which a note's must not compete with.
  const level = levelOf(piece)
  if (level) return h('p', { ...attributes, class: `heading level-${level}` }, children)
  return h(tag, attributes, lead ? [lead, ...children] : children)
}

function drawLeaf(piece: Exclude<Piece, ProseElement | Tick>, drawing: Drawing): VNodeChild {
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
    case 'citation':
      return drawCitation(piece.text)
    case 'tag':
      return drawing.tag(piece.text)
  }
}

/** `lead` opens an element. */
export function drawPiece(piece: Piece, drawing: Drawing, lead?: VNodeChild): VNodeChild {
  if (piece.type === 'element') {
    const drawn = drawElement(piece, drawing, lead)
    return piece === drawing.marked && isVNode(drawn) ? cloneVNode(drawn, { 'data-sought': '' }) : drawn
  }
  // A box is drawn with its item.
  if (piece.type === 'tick') return null
  const shown = drawLeaf(piece, drawing)
  return piece.secret ? h('mark', { class: 'secret-part', title: 'Secret' }, [shown]) : shown
}
