import type { Point, Polygons } from '@shared/campaign'
import type { Side } from '@shared/world/veil'

export type Canvas = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D

/** A map is an illustration, so its inks follow its face and not the window's theme. */
export const INKS = {
  material: { line: '#33261a', halo: '#f8efd6', disc: '#fffaeb', accent: '#0f6d68', uncanny: '#653a9c' },
  spirit: { line: '#e4f8ff', halo: '#0a0a24', disc: '#171a44', accent: '#8ff5e2', uncanny: '#d4b3ff' },
} satisfies Record<Side, Record<string, string>>

export const PAPER = '#f7f1e1'
export const PARTY_COLOUR = '#b3261e'

/** It has fonts only while a map that needs them is being printed. */
export const EAST_ASIAN = 'EastAsian'
export const SERIF = `Alegreya, Georgia, serif, ${EAST_ASIAN}`
export const SANS = `"Inter Variable", system-ui, sans-serif, ${EAST_ASIAN}`

export function createCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  // Kept off the GPU, whose textures are smaller than the largest images.
  const context = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext('2d', {
    willReadFrequently: true,
  })
  if (!context) throw new Error('There is not enough memory to draw the map.')
  context.lineJoin = context.lineCap = 'round'
  return context
}

/** Draws a bitmap that has no other use, and frees it at once. */
export function drawOnce(context: Canvas, bitmap: ImageBitmap, x = 0, y = 0): void {
  context.drawImage(bitmap, x, y)
  bitmap.close()
}

/** Outlines polygons, with each corner where `place` puts it. */
export function tracePolygons(path: CanvasPath, polygons: Polygons, place: (corner: Point) => Point): void {
  for (const rings of polygons)
    for (const ring of rings) {
      ring.forEach((corner, index) => {
        const at = place(corner)
        if (index === 0) path.moveTo(at[0], at[1])
        else path.lineTo(at[0], at[1])
      })
      path.closePath()
    }
}

export function polygonsPath(polygons: Polygons, place: (corner: Point) => Point): Path2D {
  const path = new Path2D()
  tracePolygons(path, polygons, place)
  return path
}

export function circlePath(center: Point, radius: number): Path2D {
  const path = new Path2D()
  path.arc(...center, radius, 0, 2 * Math.PI)
  return path
}
