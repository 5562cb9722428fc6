import type { Point } from '@shared/campaign'
import { createCanvas } from '../canvas'

/** Draws with y down, in thousandths of the map's longer side, so that lines weigh the same on any map. */
export interface Pen {
  context: OffscreenCanvasRenderingContext2D
  width: number
  height: number
  /** Turns a point in map units into the pen's. */
  place(point: Point): Point
}

/** A map is an illustration: it keeps these colours in both themes. */
export const PARCHMENT = {
  paper: '#ecdcb4',
  line: '#4b3a28',
  shade: '#a08a62',
  sea: '#b4c6bd',
  seaLine: '#56767a',
  leaf: '#a9b27c',
  leafDark: '#8c9c6c',
}

export function createPen(map: { width: number; height: number }, pixelWidth: number): Pen {
  const scale = 1000 / Math.max(map.width, map.height)
  const pixelHeight = Math.max(1, Math.round((pixelWidth * map.height) / map.width))
  const context = createCanvas(pixelWidth, pixelHeight)
  context.scale(pixelWidth / (map.width * scale), pixelHeight / (map.height * scale))
  return {
    context,
    width: map.width * scale,
    height: map.height * scale,
    place: ([x, y]) => [x * scale, (map.height - y) * scale],
  }
}

/** Stretches a small grid of colours over the whole map, which blurs it like a wash of paint. */
export function wash(
  { context, width, height }: Pen,
  columns: number,
  rows: number,
  colourAt: (column: number, row: number) => [red: number, green: number, blue: number, alpha: number],
): void {
  const grid = createCanvas(columns, rows)
  const pixels = grid.createImageData(columns, rows)
  for (let index = 0; index < columns * rows; index++)
    pixels.data.set(colourAt(index % columns, Math.floor(index / columns)), index * 4)
  grid.putImageData(pixels, 0, 0)
  context.drawImage(grid.canvas, 0, 0, width, height)
}
