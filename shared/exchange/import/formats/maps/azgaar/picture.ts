import { strToU8 } from 'fflate'
import type { Point } from '@shared/campaign'
import { sha256 } from '@shared/archive/container'
import { InputError } from '@shared/base/errors'
import { checkWhole, readImageHeader } from '@shared/base/images'
import type { NamedFile } from '@shared/host'
import { drawnLand } from '@shared/world/maps'
import type { Batch } from '../../../batch'

/** An export is a whole number of pixels, so its shape may be out by about this many. */
const SLACK = 2

/** The generator exports the view in its window. Without the window's size and zoom, its SVG is the whole map. */
function wholeDrawing(bytes: Uint8Array, [width, height]: Point): Uint8Array {
  const svg = new TextDecoder().decode(bytes)
  if (!svg.includes('<g id="viewbox"')) return bytes
  return strToU8(
    svg
      .replace(/<g id="viewbox"[^>]*>/, (tag) => tag.replace(/\stransform="[^"]*"/, ''))
      .replace(/<svg\s[^>]*>/, (tag) =>
        tag
          .replace(/\s(?:width|height|viewBox)="[^"]*"/g, '')
          .replace('<svg', `<svg width="${width}" height="${height}"`),
      ),
  )
}

/** A world with the GM's own exported picture in place of the land that would be drawn. */
export async function withPicture(batch: Batch, picture: NamedFile): Promise<Batch> {
  const { map, world } = batch
  if (!map || !world?.isMeasured)
    throw new InputError(
      `${picture.name} can go only with a save or a Full JSON export from Azgaar’s generator. To make a map of it, drop it on the Atlas.`,
    )
  const isDrawing = readImageHeader(picture.bytes, picture.name).type === 'image/svg+xml'
  const bytes = isDrawing ? wholeDrawing(picture.bytes, world.size) : picture.bytes
  const header = readImageHeader(bytes, picture.name)
  const [width, height] = world.size
  if (Math.abs(header.height - (header.width * height) / width) > SLACK)
    throw new InputError(
      `${picture.name} is not the shape of this world, which is ${width} by ${height}, so its pins would miss. Export the picture as SVG, or import the world alone and then change its picture in the Atlas.`,
    )
  checkWhole(bytes, picture.name)
  const hash = await sha256(bytes)
  const land = drawnLand({ ...map.values, width, height })
  const image = { ...header, hash }
  return {
    ...batch,
    map: { ...map, values: { ...map.values, background: { kind: 'image', image }, ...(land && { land }) } },
    images: new Map([[hash, bytes]]),
  }
}
