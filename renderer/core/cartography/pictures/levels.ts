import { range, sumBy } from 'es-toolkit'
import { createCanvas, drawOnce, PAPER } from '../canvas'

const TILE = 512
const MOST_PIXELS_KEPT_WHOLE = 20_000_000

export interface PixelSize {
  width: number
  height: number
}

/** A rectangle of pixels. */
interface Patch extends PixelSize {
  x: number
  y: number
}

/** A picture at one sharpness. */
export interface ZoomLevel extends PixelSize {
  /** An image that covers the patch, and where in the level its top left corner lies. */
  read(patch: Patch): Promise<{ image: CanvasImageSource; x: number; y: number }>
}

/** Encoded tiles, by `depth/column/row`. */
export type Tiles = Map<string, Blob>

/** A large image is kept as encoded tiles, which take a twentieth of the memory. */
export const isTiled = ({ width, height }: PixelSize): boolean => width * height > MOST_PIXELS_KEPT_WHOLE

/** The full size and each half of the one before, down to one tile. */
export function halvings({ width, height }: PixelSize): PixelSize[] {
  const half = { width: Math.ceil(width / 2), height: Math.ceil(height / 2) }
  return [{ width, height }, ...(Math.max(width, height) > TILE ? halvings(half) : [])]
}

/** A level held in one piece, and not made until it is first needed. */
export function wholeLevel(size: PixelSize, make: () => ImageBitmap | Promise<ImageBitmap>): ZoomLevel {
  let image: ImageBitmap | Promise<ImageBitmap> | undefined
  return { ...size, read: async () => ({ image: await (image ??= make()), x: 0, y: 0 }) }
}

export function tiledLevel(size: PixelSize, depth: number, tiles: Tiles): ZoomLevel {
  const covering = (start: number, length: number): number[] => {
    const first = Math.floor(start / TILE)
    return range(first, Math.max(first + 1, Math.ceil((start + length) / TILE)))
  }
  return {
    ...size,
    // Joined before they are scaled, since tiles scaled one by one leave seams.
    async read(patch) {
      const [columns, rows] = [covering(patch.x, patch.width), covering(patch.y, patch.height)]
      const [x, y] = [(columns[0] ?? 0) * TILE, (rows[0] ?? 0) * TILE]
      const joined = createCanvas(columns.length * TILE, rows.length * TILE)
      for (const column of columns)
        for (const row of rows) {
          const tile = tiles.get(`${depth}/${column}/${row}`)
          if (tile) drawOnce(joined, await createImageBitmap(tile), column * TILE - x, row * TILE - y)
        }
      return { image: joined.canvas, x, y }
    },
  }
}

/** Cuts every level into JPEG tiles, depth first, so that few are ever held unencoded. `report` may throw to stop. */
export async function cutIntoTiles(bitmap: ImageBitmap, report: (done: number) => void): Promise<Tiles> {
  const sizes = halvings(bitmap)
  const total = sumBy(sizes, (size) => Math.ceil(size.width / TILE) * Math.ceil(size.height / TILE))
  const tiles: Tiles = new Map()

  async function cut(depth: number, column: number, row: number): Promise<OffscreenCanvas | null> {
    const size = sizes[depth] as PixelSize
    const width = Math.min(TILE, size.width - column * TILE)
    const height = Math.min(TILE, size.height - row * TILE)
    if (width <= 0 || height <= 0) return null
    const tile = createCanvas(width, height)
    tile.fillStyle = PAPER
    tile.fillRect(0, 0, width, height)
    if (depth === 0) tile.drawImage(bitmap, column * TILE, row * TILE, width, height, 0, 0, width, height)
    else
      for (const across of [0, 1])
        for (const down of [0, 1]) {
          const part = await cut(depth - 1, column * 2 + across, row * 2 + down)
          const [x, y] = [(across * TILE) / 2, (down * TILE) / 2]
          if (part) tile.drawImage(part, x, y, Math.ceil(part.width / 2), Math.ceil(part.height / 2))
        }
    const jpeg = await tile.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 })
    tiles.set(`${depth}/${column}/${row}`, jpeg)
    report(tiles.size / total)
    return tile.canvas
  }

  await cut(sizes.length - 1, 0, 0)
  return tiles
}
