import { expose, transfer } from 'comlink'
import type { Frame } from '@shared/world/maps'
import type { ImageRef } from '@shared/campaign'
import { createCanvas, drawOnce, PAPER } from '../canvas'
import { paintBackground, type DrawnMap } from '../terrain/background'
import { spiritFaceOf } from '../terrain/spirit-face'
import {
  cutIntoTiles,
  halvings,
  isTiled,
  tiledLevel,
  wholeLevel,
  type ZoomLevel,
  type PixelSize,
} from './levels'
import { keepTiles, recallTiles } from './tile-cache'

/** The levels of each open picture, sharpest first. */
const pictures = new Map<string, ZoomLevel[]>()

const scaled = (image: ImageBitmapSource, { width, height }: PixelSize): Promise<ImageBitmap> =>
  createImageBitmap(image, { resizeWidth: width, resizeHeight: height, resizeQuality: 'medium' })

const painter = {
  async openDrawn(key: string, map: DrawnMap, size: PixelSize, reflected?: Blob): Promise<void> {
    const image = reflected && (await scaled(reflected, size))
    const sharpest = halvings(size).slice(0, 3)
    const levels = sharpest.map((level) => wholeLevel(level, () => paintBackground(map, level.width, image)))
    pictures.set(key, levels)
  },

  async sketch(map: DrawnMap, pixelWidth: number, reflected?: Blob): Promise<ImageBitmap> {
    const bitmap = paintBackground(map, pixelWidth, reflected && (await createImageBitmap(reflected)))
    return transfer(bitmap, [bitmap])
  },

  async openImage(image: ImageRef, load: () => Promise<Blob>, report: (done: number) => void): Promise<void> {
    const levels: ZoomLevel[] = []
    pictures.set(image.hash, levels)
    if (!isTiled(image)) {
      const bitmap = await createImageBitmap(await load())
      for (const [depth, size] of halvings(image).entries())
        levels.push(wholeLevel(size, () => (depth ? scaled(bitmap, size) : bitmap)))
      return
    }
    let tiles = await recallTiles(image.hash)
    if (!tiles) {
      const bitmap = await createImageBitmap(await load())
      tiles = await cutIntoTiles(bitmap, (done) => {
        if (pictures.get(image.hash) !== levels) throw new Error('The image was closed.')
        report(done)
      }).finally(() => bitmap.close())
      await keepTiles(image.hash, tiles)
    }
    levels.push(...halvings(image).map((size, depth) => tiledLevel(size, depth, tiles)))
  },

  /** Closing a picture also stops the cutting of its tiles. */
  close(key: string): void {
    pictures.delete(key)
  },

  /** The spirit face of a part of a picture that was painted elsewhere. */
  recolour(part: ImageBitmap): ImageBitmap {
    const context = createCanvas(part.width, part.height)
    drawOnce(context, part)
    const bitmap = spiritFaceOf(context.canvas)
    return transfer(bitmap, [bitmap])
  },

  /** The picture, stretched over a map of this size, as it falls in the frame. Off the map it is clear. */
  async paint(key: string, map: PixelSize, frame: Frame, otherworldly: boolean): Promise<ImageBitmap> {
    const [left, bottom, right, top] = frame.extent
    const [across, down] = [frame.width / (right - left), frame.height / (top - bottom)]
    const levels = pictures.get(key) ?? []
    const level = levels.findLast(({ width }) => width >= Math.floor(map.width * across)) ?? levels[0]
    if (!level) throw new Error('The map’s image is not open.')

    const [x, y] = [Math.max(0, left), Math.max(0, map.height - top)]
    const [width, height] = [Math.min(map.width, right) - x, Math.min(map.height, map.height - bottom) - y]
    const [perX, perY] = [level.width / map.width, level.height / map.height]
    const source = await level.read({ x: x * perX, y: y * perY, width: width * perX, height: height * perY })

    const context = createCanvas(frame.width, frame.height)
    context.setTransform(across, 0, 0, down, -left * across, (top - map.height) * down)
    context.fillStyle = PAPER
    context.fillRect(x, y, width, height)
    context.scale(1 / perX, 1 / perY)
    context.drawImage(source.image, source.x, source.y)
    const bitmap = otherworldly ? spiritFaceOf(context.canvas) : context.canvas.transferToImageBitmap()
    return transfer(bitmap, [bitmap])
  },
}

export type PicturePainter = typeof painter

expose(painter)
