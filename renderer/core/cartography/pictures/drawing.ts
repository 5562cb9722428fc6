import { toPixel, type Frame } from '@shared/world/maps'
import { createCanvas, PAPER } from '../canvas'
import type { PixelSize } from './levels'

/** The part of an SVG that falls in a frame, drawn afresh from its shapes. A worker cannot read an SVG. */
export function paintDrawing(drawing: HTMLImageElement, map: PixelSize, frame: Frame): ImageBitmap {
  const [[left, top], [right, bottom]] = [toPixel(frame, [0, map.height]), toPixel(frame, [map.width, 0])]
  const context = createCanvas(frame.width, frame.height)
  context.fillStyle = PAPER
  context.fillRect(left, top, right - left, bottom - top)
  context.drawImage(drawing, left, top, right - left, bottom - top)
  return context.canvas.transferToImageBitmap()
}
