import { clamp } from 'es-toolkit'
import type { Rgb } from '@shared/base/colour'
import { createCanvas } from '../canvas'

/** The colours of land, by how dark the material map is: paper turns to night, and ink to cold light. */
const LAND: Rgb[] = [
  [6, 6, 22],
  [15, 15, 48],
  [24, 50, 88],
  [44, 128, 144],
  [120, 226, 210],
  [214, 255, 240],
  [255, 255, 255],
]
const WATER: Rgb[] = [
  [8, 3, 22],
  [18, 7, 42],
  [44, 19, 84],
  [150, 84, 200],
  [226, 168, 250],
  [250, 226, 255],
  [255, 255, 255],
]

function ramp(stops: Rgb[]): Uint8Array {
  return Uint8Array.from({ length: 256 * 3 }, (_, index) => {
    const position = (Math.floor(index / 3) / 256) * (stops.length - 1)
    const [from = 0, to = 0] = [0, 1].map((next) => stops[Math.floor(position) + next]?.[index % 3])
    return from + (to - from) * (position % 1)
  })
}

const [land, water] = [ramp(LAND), ramp(WATER)]
const GLOW_SPREAD = 6

/**
 * The same ground seen from the spirit side. Each pixel depends only on those beside it, so tiles
 * made one by one still meet. Works in a worker.
 */
export function spiritFaceOf(material: ImageBitmap | OffscreenCanvas): ImageBitmap {
  const { width, height } = material
  const context = createCanvas(width, height)
  context.drawImage(material, 0, 0)
  const image = context.getImageData(0, 0, width, height)
  const pixels = image.data
  for (let at = 0; at < pixels.length; at += 4) {
    const red = pixels[at] ?? 0
    const blue = pixels[at + 2] ?? 0
    const darkness = 3 * (255 - ((red * 77 + (pixels[at + 1] ?? 0) * 150 + blue * 29) >> 8))
    const wetness = clamp((blue - red + 34) / 26, 0, 1)
    for (let channel = 0; channel < 3; channel++)
      pixels[at + channel] =
        (land[darkness + channel] ?? 0) * (1 - wetness) + (water[darkness + channel] ?? 0) * wetness
  }
  context.putImageData(image, 0, 0)

  const glow = createCanvas(width / GLOW_SPREAD, height / GLOW_SPREAD)
  glow.imageSmoothingQuality = 'high'
  glow.drawImage(context.canvas, 0, 0, glow.canvas.width, glow.canvas.height)
  context.globalCompositeOperation = 'screen'
  context.globalAlpha = 0.4
  context.drawImage(glow.canvas, 0, 0, width, height)
  return context.canvas.transferToImageBitmap()
}
