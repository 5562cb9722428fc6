import { toPixel, type Cells, type Frame } from '@shared/world/maps'
import type { Reading } from '@shared/world/veil'
import { HATCHINGS } from '../hatching'

export type Rgba = [red: number, green: number, blue: number, alpha: number]

const HATCH_PERIOD = 11
const HATCH_WIDTH = 2
const HATCH_ALPHA = 150

/** Colours as whole pixels, in the machine's own byte order. */
export function packed(colours: (Rgba | null)[]): Uint32Array {
  const bytes = new Uint8ClampedArray(4 * colours.length)
  colours.forEach((colour, index) => colour && bytes.set(colour, 4 * index))
  return new Uint32Array(bytes.buffer)
}

export function fillCells(cells: Cells, frame: Frame, colourOf: (cell: number) => Rgba | null): ImageData {
  const colours = packed(cells.samples.map((_, cell) => colourOf(cell)))
  const image = new ImageData(frame.width, frame.height)
  const pixels = new Uint32Array(image.data.buffer)
  const { index } = cells
  for (let pixel = 0; pixel < pixels.length; pixel++)
    pixels[pixel] = colours[index[pixel] as number] as number
  return image
}

export function hatchGround(
  image: ImageData,
  { index }: Cells,
  readings: Reading[],
  frame: Frame,
  density: number,
): void {
  const pixels = new Uint32Array(image.data.buffer)
  const [period, thickness] = [Math.round(HATCH_PERIOD * density), Math.round(HATCH_WIDTH * density)]
  // Counted from the map's corner, so that the stripes stay put as the frame moves.
  const [originX, originY] = toPixel(frame, [0, 0]).map(Math.round) as [number, number]
  for (const { flag, rgb, slope } of HATCHINGS) {
    const marked = readings.map((reading) => reading[flag])
    if (!marked.includes(true)) continue
    const [colour = 0] = packed([[...rgb, HATCH_ALPHA]])
    for (let row = 0; row < frame.height; row++)
      for (
        let start = ((originX - slope * (row - originY)) % period) - period;
        start < frame.width;
        start += period
      )
        for (let column = Math.max(0, start); column < Math.min(frame.width, start + thickness); column++) {
          const pixel = row * frame.width + column
          if (marked[index[pixel] as number]) pixels[pixel] = colour
        }
  }
}
