import { bareScene, createCanvas, loadFonts, paintFogged, paintMarks } from '@renderer/core/cartography'
import { loadPixels } from '@renderer/core/images'
import type { ImageRef } from '@shared/campaign'
import { SCREEN, type Chart, type ProjectedPicture } from '@shared/players/projection'

/** Pins and names are drawn this much larger than in the Atlas, to be read across a room. */
const DENSITY = 1.8
const QUALITY = 0.9

async function encode(canvas: OffscreenCanvas, wanted: ProjectedPicture['type']): Promise<ProjectedPicture> {
  const blob = await canvas.convertToBlob({ type: wanted, quality: QUALITY })
  return {
    serial: crypto.randomUUID(),
    // A browser that cannot write the type asked for writes a PNG.
    type: blob.type as ProjectedPicture['type'],
    bytes: new Uint8Array(await blob.arrayBuffer()),
  }
}

export async function paintChart(chart: Chart): Promise<ProjectedPicture> {
  const frame = { ...SCREEN, extent: chart.extent }
  const context = createCanvas(frame.width, frame.height)
  await Promise.all([paintFogged(context, chart, frame, DENSITY), loadFonts()])
  paintMarks(context, bareScene(chart.known, chart, chart.party), frame, DENSITY)
  return encode(context.canvas, 'image/jpeg')
}

/** A portrait is drawn anew, since the file's own title and comments may name what it shows. */
export async function paintPortrait(image: ImageRef): Promise<ProjectedPicture> {
  const bitmap = await createImageBitmap(await loadPixels(image))
  const scale = Math.min(1, SCREEN.width / bitmap.width, SCREEN.height / bitmap.height)
  const context = createCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale))
  context.imageSmoothingQuality = 'high'
  context.drawImage(bitmap, 0, 0, context.canvas.width, context.canvas.height)
  bitmap.close()
  return encode(context.canvas, 'image/webp')
}
