import { clamp } from 'es-toolkit'
import { toPixel, unitsPerPixel, type Frame } from '@shared/world/maps'
import type { Zone } from '@shared/campaign'
import { toPolygons } from '@shared/base/geometry'
import type { Side } from '@shared/world/veil'
import { createCanvas, INKS, tracePolygons } from '../canvas'
import { MANY_ZONES } from '../scene'

/** A zone that applies only at some times is dashed. */
export function paintOutlines(zones: Zone[], side: Side, frame: Frame, density: number): OffscreenCanvas {
  const context = createCanvas(frame.width, frame.height)
  context.strokeStyle = INKS[side].line
  context.globalAlpha = 0.55 * clamp(Math.sqrt(MANY_ZONES / zones.length), 0.3, 1)
  context.lineWidth = density
  for (const { shape, condition } of zones) {
    context.setLineDash(condition ? [5 * density, 5 * density] : [])
    context.beginPath()
    if (shape.kind === 'circle')
      context.arc(...toPixel(frame, shape.center), shape.radius / unitsPerPixel(frame), 0, 2 * Math.PI)
    else tracePolygons(context, toPolygons(shape), (corner) => toPixel(frame, corner))
    context.stroke()
  }
  return context.canvas
}
