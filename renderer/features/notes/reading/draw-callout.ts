import {
  Bug,
  Check,
  ChevronRight,
  CircleCheck,
  CircleHelp,
  ClipboardList,
  EyeOff,
  Flame,
  Info,
  List,
  Pencil,
  Quote,
  TriangleAlert,
  X,
  Zap,
} from '@lucide/vue'
import { h, type Component, type VNodeChild } from 'vue'
import { allPieces, type Piece, type ProseElement } from '@shared/world/prose/markdown'

type Look = [types: string[], icon: Component, token: string]

const NOTE: Look = [['note'], Pencil, 'accent']
const SECRET: Look = [[], EyeOff, 'secret']
/** Obsidian's types. Any other looks like a note. Violet is kept for secrets. */
const LOOKS: Look[] = [
  [['abstract', 'summary', 'tldr'], ClipboardList, 'accent'],
  [['info'], Info, 'accent'],
  [['todo'], CircleCheck, 'accent'],
  [['tip', 'hint', 'important'], Flame, 'success'],
  [['success', 'check', 'done'], Check, 'success'],
  [['question', 'help', 'faq'], CircleHelp, 'warning'],
  [['warning', 'caution', 'attention'], TriangleAlert, 'warning'],
  [['failure', 'fail', 'missing'], X, 'danger'],
  [['danger', 'error'], Zap, 'danger'],
  [['bug'], Bug, 'danger'],
  [['example'], List, 'heading'],
  [['quote', 'cite'], Quote, 'text-muted'],
]

export function drawCallout(
  { tag, attributes, children }: ProseElement,
  draw: (piece: Piece) => VNodeChild,
): VNodeChild {
  const [title, ...body] = children
  const words = title?.type === 'element' ? title.children : []
  const type = attributes['data-callout'] ?? ''
  const isSecret = allPieces(children).every((piece) => piece.type === 'element' || piece.secret)
  const [, icon, token] = isSecret ? SECRET : (LOOKS.find(([types]) => types.includes(type)) ?? NOTE)
  const folds = tag === 'details'
  return h(
    folds ? tag : 'div',
    { ...attributes, class: ['callout', { 'all-secret': isSecret }], style: { '--tone': `var(--${token})` } },
    [
      h(folds ? 'summary' : 'p', { class: 'callout-title' }, [
        h(icon, { size: 15 }),
        h('span', words.map(draw)),
        folds && h(ChevronRight, { size: 15, class: 'fold' }),
      ]),
      ...body.map(draw),
    ],
  )
}
