import { strToU8 } from 'fflate'
import { z } from 'zod'
import { sha256 } from '@shared/archive/container'
import { InputError } from '@shared/base/errors'
import { checkImageBytes, checkWhole, readImageHeader } from '@shared/base/images'
import { isObject } from '@shared/base/values'
import type { Point } from '@shared/campaign'
import { gridAcross, gridProblem } from '@shared/world/grid'
import { emptyBatch, notice, type Batch } from '../../batch'
import { fingerprint } from '../../plan/fingerprint'
import { numeric, parseAs, jsonImporter } from '../json'

const UNITS_PER_SQUARE = 100

const squares = numeric.pipe(z.number().positive())
const schema = z.object({
  resolution: z.object({
    map_size: z.object({ x: squares, y: squares }),
    /** The top left square of a cropped export, with y down. */
    map_origin: z.object({ x: numeric, y: numeric }).catch({ x: 0, y: 0 }),
  }),
  image: z.string().min(1),
})

function decodeImage(base64: string, title: string): Uint8Array {
  checkImageBytes(base64.length * 0.75, title)
  try {
    return strToU8(atob(base64.replace(/^data:[^,]*,/, '')), true)
  } catch {
    throw new InputError('The image in the Universal VTT map is damaged.')
  }
}

async function readMap(json: unknown, title: string): Promise<Batch> {
  const { resolution, image } = parseAs(schema, json, 'Universal VTT map')
  const { x, y } = resolution.map_size
  const size = { width: x * UNITS_PER_SQUARE, height: y * UNITS_PER_SQUARE }
  const { x: left, y: top } = resolution.map_origin
  const origin: Point = [left * UNITS_PER_SQUARE, 0 - top * UNITS_PER_SQUARE]
  const grid = gridAcross(size, 'square', x)
  const problem = gridProblem(size, grid)
  if (problem) throw new InputError(problem)
  const bytes = decodeImage(image, title)
  const header = readImageHeader(bytes, title)
  checkWhole(bytes, title)
  const hash = await sha256(bytes)
  return {
    ...emptyBatch('Universal VTT map', 'entry'),
    map: {
      row: null,
      id: `uvtt-${fingerprint([title, size, origin])}`,
      values: { name: title, background: { kind: 'image', image: { ...header, hash } } },
      initial: { ...size, origin, grid },
    },
    images: new Map([[hash, bytes]]),
    problems: [
      notice(
        `The map is ${x} by ${y} squares. The file gives no scale, and its walls, doors and lights are not used.`,
      ),
    ],
  }
}

/** `.dd2vtt`, `.df2vtt` and `.uvtt`. */
export const universalVttImporter = jsonImporter({
  hints: { Maps: 'Universal VTT' },
  extensions: ['dd2vtt', 'df2vtt', 'uvtt'],
  recognises: (json) => isObject(json) && isObject(json.resolution) && 'map_size' in json.resolution,
  read: readMap,
})
