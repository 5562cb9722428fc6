import type { VNodeChild } from 'vue'
import type { PicturePiece } from '@shared/world/prose/markdown'

export const drawPicture = ({ alt, name }: PicturePiece): VNodeChild => alt || name
