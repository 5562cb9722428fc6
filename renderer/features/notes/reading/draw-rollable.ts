import { h, type VNodeChild } from 'vue'
import type { Piece, ProseElement } from '@shared/world/prose/markdown'
import { namedTable, type Page } from '@shared/world/roll-tables'
import RollableBlock from '../rolling/RollableBlock.vue'

/** A table or a list, with a button if it can be rolled on. */
export function drawRollable(
  element: ProseElement,
  page: Page,
  draw: (piece: Piece) => VNodeChild,
): VNodeChild {
  const named = namedTable(element, page)
  return named
    ? h(RollableBlock, { element, named, draw })
    : h(element.tag, element.attributes, element.children.map(draw))
}
