import { h, type VNodeChild } from 'vue'
import type { PicturePiece } from '@shared/world/prose/markdown'
import EmbeddedPicture from './EmbeddedPicture.vue'

export const drawPicture = (piece: PicturePiece): VNodeChild => h(EmbeddedPicture, { piece })
