import { h, type VNodeChild } from 'vue'
import type { Piece, ProseElement } from '@shared/world/prose/markdown'

/** A table or a list. */
export const drawRollable = (
  { tag, attributes, children }: ProseElement,
  draw: (piece: Piece) => VNodeChild,
): VNodeChild => h(tag, attributes, children.map(draw))
