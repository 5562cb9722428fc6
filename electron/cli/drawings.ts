import type { ImageRef } from '@shared/campaign'
import { warn } from './output'

/** A PNG of a GM's SVG. The renderer is loaded when it is first needed, and gives up on a few that a browser draws. */
export async function drawSvg(bytes: Uint8Array, image: ImageRef): Promise<Uint8Array | undefined> {
  const { drawingToPng } = await import('./svg')
  return drawingToPng(bytes, image).catch(
    () => void warn('An SVG could not be drawn, so it is left out. Replace it with a PNG of itself.'),
  )
}
