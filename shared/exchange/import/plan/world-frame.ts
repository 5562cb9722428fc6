import { isEqual, mapValues } from 'es-toolkit'
import type { CampaignMap, Draft, MapSource, Point } from '@shared/campaign'
import { movedPoint, reversed } from '@shared/base/geometry'
import { fromFile, moveContents } from '@shared/world/maps'
import type { WorldFile } from '../batch'

type WorldFrame = MapSource['frame']
type Move = (point: Point) => Point

/** Version 0.2.0 recorded no source, but named a world's map so. */
export const isWorld = ({ id, source }: CampaignMap): boolean =>
  source !== undefined || id.startsWith('azgaar-')

/** How a file's pixels lie on a map. A picture that no world has been laid on is taken to be the whole of it. */
export function frameOn(map: CampaignMap, { size, isMeasured }: WorldFile): WorldFrame {
  const { source, background, width, height } = map
  if (source) return source.frame
  // Once its picture has been changed, a map's height is no longer its world's.
  if (isWorld(map) && map.origin) return { top: size[1], unit: 1 }
  if (isWorld(map) || background?.kind !== 'image') return { top: height, unit: 1 }
  return { top: height, unit: width / (isMeasured ? size[0] : background.image.width) }
}

/** The share by which a picture's height may differ from its world's, as rounding leaves it. */
const SAME_SHAPE = 0.01

/** A file's scale in a map's units. A picture of another shape has been cropped, so it does not tell them. */
export function scaleIn(
  { top, unit }: WorldFrame,
  { size, isMeasured }: WorldFile,
  scale: CampaignMap['scale'] | undefined,
): CampaignMap['scale'] | undefined {
  if (!scale || unit === 1) return scale
  const isWhole = isMeasured && Math.abs(size[1] * unit - top) <= top * SAME_SHAPE
  return isWhole ? { ...scale, metresPerUnit: scale.metresPerUnit / unit } : undefined
}

const toDigits = (value: number, scale: number): number => Math.round(value * scale) / scale + 0

/** From the file's pixels to a batch's usual coordinates, with y up. */
export const upright =
  ({ top, unit }: WorldFrame): Move =>
  ([x, y]) => [toDigits(x * unit, 1e6), toDigits(top - y * unit, 1e6)]

/** From a map back to the file's pixels, and to the hundredths that it gives. */
export function toPixels(map: CampaignMap, { top, unit }: WorldFrame, scale = 100): Move {
  const back = reversed(fromFile(map))
  return (point) => {
    const [x, y] = movedPoint(point, back)
    return [toDigits(x / unit, scale), toDigits((top - y) / unit, scale)]
  }
}

/** A pin that was dragged lies between the hundredths that a file gives. */
export const isPlacedByHand = (map: CampaignMap, frame: WorldFrame, at: Point): boolean =>
  !isEqual(toPixels(map, frame)(at), toPixels(map, frame, 1e5)(at))

/** Makes a map just the size of its world, and moves all that lies on it to match. */
export function fitToWorld(draft: Draft, map: CampaignMap, world: WorldFile): WorldFrame {
  const { top, unit } = frameOn(map, world)
  const [width, height] = [world.size[0] * unit, world.size[1] * unit]
  const { angle, by } = reversed(fromFile(map))
  if (angle || by[0] || by[1] || top !== height || map.width !== width || map.height !== height) {
    moveContents(draft, map, { width, height, motion: { angle, by: [by[0], by[1] + height - top] } })
    draft.update('maps', map.id, { origin: undefined, angle: undefined })
  }
  return { top: height, unit }
}

const isPoint = (value: unknown): value is Point => Array.isArray(value) && typeof value[0] === 'number'

function moved(value: unknown, move: Move): unknown {
  if (isPoint(value)) return move(value)
  if (Array.isArray(value)) return value.map((each) => moved(each, move))
  return typeof value === 'object' && value ? mapValues(value, (each) => moved(each, move)) : value
}

/** Some fields of a record, with its pin, path or shape moved. */
export const movePoints = (values: Record<string, unknown>, move: Move): Record<string, unknown> =>
  mapValues(values, (value, field) => (['at', 'path', 'shape'].includes(field) ? moved(value, move) : value))
