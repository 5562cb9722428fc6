import { frameOf, overlaps, toPixel, unitsPerPixel, widen, type Frame } from '@shared/world/maps'
import type { CampaignMap, Point } from '@shared/campaign'
import { boundsOfPoints, movedPoint, reversed } from '@shared/base/geometry'
import { createCanvas, drawOnce } from '../canvas'
import type { Picture } from './picture'

/** Turning a picture mixes each pixel with its neighbours, this many pixels round. */
const TURN_SMEAR = 2

/** One picture laid on part of another, at any angle. `over` is painted as if it were a map of the place's size. */
export function overlaid(
  under: Picture,
  over: Picture,
  place: NonNullable<CampaignMap['spiritPlace']>,
): Picture {
  const back = reversed({ angle: place.angle, by: place.origin })

  /** The part of the upper picture that a frame takes in, as sharp as the frame. */
  function partIn(frame: Frame): Frame {
    const [left, bottom, right, top] = widen(frame.extent, TURN_SMEAR * unitsPerPixel(frame))
    const corners = [left, right].flatMap((x) => [bottom, top].map((y): Point => [x, y]))
    const extent = boundsOfPoints(corners.map((corner) => movedPoint(corner, back)))
    return frameOf(extent, Math.max(extent[2] - extent[0], extent[3] - extent[1]) / unitsPerPixel(frame))
  }

  return {
    key: [under.key, over.key, JSON.stringify(place)].join(),
    pixelWidth: under.pixelWidth,
    status: over.status,
    async paint(frame) {
      const part = partIn(frame)
      if (!overlaps(part.extent, [0, 0, place.width, place.height])) return under.paint(frame)
      const [lower, upper] = await Promise.all([under.paint(frame), over.paint(part)])
      const context = createCanvas(frame.width, frame.height)
      drawOnce(context, lower)
      const [left, bottom, right, top] = part.extent
      context.globalCompositeOperation = 'source-atop'
      context.translate(...toPixel(frame, place.origin))
      context.scale(1 / unitsPerPixel(frame), frame.height / (frame.extent[3] - frame.extent[1]))
      context.rotate(-place.angle)
      context.drawImage(upper, left, -top, right - left, top - bottom)
      upper.close()
      return context.canvas.transferToImageBitmap()
    },
    smear: (frame) => Math.max(under.smear(frame), over.smear(frame) + TURN_SMEAR),
    close() {
      under.close()
      over.close()
    },
  }
}
