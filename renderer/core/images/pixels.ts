import { svgText } from '@shared/base/images'
import type { ImageRef } from '@shared/campaign'
import { dataUrlOf } from '@shared/exchange/export/data-url'

/** In pixels: sharp across a page, and on the player display. */
const DRAWING_SIDE = 1600

/** The image at the size of its pixels. A drawing has none, so it is given this many on its longer side. */
export function atPixelSize(image: ImageRef, side = DRAWING_SIDE): ImageRef {
  if (image.type !== 'image/svg+xml') return image
  const scaled = (length: number): number => Math.ceil((side * length) / Math.max(image.width, image.height))
  return { ...image, width: scaled(image.width), height: scaled(image.height) }
}

/**
 * An SVG meets nothing but this `<img>`, in which a browser runs no script and loads nothing. It is never given an
 * address that could be opened as a page.
 */
export async function asDrawing(bytes: Uint8Array): Promise<HTMLImageElement> {
  const drawing = new Image()
  drawing.src = dataUrlOf({ type: 'image/svg+xml', bytes: new TextEncoder().encode(svgText(bytes)) })
  await drawing.decode()
  return drawing
}

/** An image as a file of pixels, which workers can decode. */
export async function asPixels(bytes: Uint8Array, image: Omit<ImageRef, 'hash'>): Promise<Blob> {
  const { type, width, height } = image
  if (type !== 'image/svg+xml') return new Blob([bytes as Uint8Array<ArrayBuffer>], { type })
  const drawing = await asDrawing(bytes)
  const canvas = new OffscreenCanvas(width, height)
  canvas.getContext('2d')?.drawImage(drawing, 0, 0, width, height)
  return canvas.convertToBlob()
}
