import { expose } from 'comlink'
import { memoize, uniq } from 'es-toolkit'
import type { ImageRef } from '@shared/campaign'
import { beingsOf, bytesOf, writeExport, type EncodedPicture, type MapView } from '@shared/exchange/export'
import { flatSvg, pixelsOnly } from '@shared/base/images'
import { counted } from '@shared/base/text'
import { exporterOf, requestOf, type ExportJob, type ExportProgress, type ExportResult } from './job'

/** What only the window can do. */
interface WindowServices {
  loadImage(image: ImageRef): Promise<Blob>
  loadPixels(image: ImageRef): Promise<Blob>
  drawMap(view: MapView): Promise<Uint8Array | null>
  onProgress(progress: ExportProgress): void
}

/** In pixels: a portrait prints under an inch wide. */
const PORTRAIT_SIDE = 360
/** Enough for the width of a page. */
const PICTURE_SIDE = 1400

const blobBytes = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer())

async function forPlayers(image: ImageRef, services: WindowServices): Promise<Uint8Array> {
  const pixels = pixelsOnly(await blobBytes(await services.loadPixels(image)))
  return image.type === 'image/svg+xml' ? flatSvg(pixels, image) : pixels
}

type Size = [width: number, height: number]

/** Upright, on white, and cropped to fill the size that `sizeFor` gives. It keeps its top, where a face is. */
async function redrawn(blob: Blob, sizeFor: (bitmap: ImageBitmap) => Size): Promise<EncodedPicture> {
  const bitmap = await createImageBitmap(blob)
  const [width, height] = sizeFor(bitmap)
  const canvas = new OffscreenCanvas(width, height)
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D
  context.fillStyle = 'white'
  context.fillRect(0, 0, width, height)
  context.imageSmoothingQuality = 'high'
  const scale = Math.max(width / bitmap.width, height / bitmap.height)
  const [across, down] = [bitmap.width * scale, bitmap.height * scale]
  context.drawImage(bitmap, (width - across) / 2, 0, across, down)
  bitmap.close()
  const type = 'image/jpeg'
  return { type, bytes: await blobBytes(await canvas.convertToBlob({ type, quality: 0.9 })) }
}

function wholeSize({ width, height }: ImageBitmap): Size {
  const scale = Math.min(1, PICTURE_SIDE / Math.max(width, height))
  return [Math.ceil(width * scale), Math.ceil(height * scale)]
}

async function makeExport(job: ExportJob, services: WindowServices): Promise<ExportResult> {
  const [exporter, request] = [exporterOf(job), requestOf(job)]
  if (job.preview && exporter.contents)
    return { output: exporter.contents(request), extension: exporter.extension, warnings: [] }
  const warnings: string[] = []
  const onWarning = (message: string): void => void warnings.push(message)

  let shown = ''
  function onProgress(stage: string, done?: number): void {
    // One message to a hundredth, however many steps there are.
    const step = `${stage} ${done?.toFixed(2)}`
    if (step !== shown) services.onProgress({ stage, done })
    shown = step
  }

  /** By hash. An image that cannot be read is left out. */
  async function load<T>(images: ImageRef[], read: (image: ImageRef) => Promise<T>): Promise<Map<string, T>> {
    const loaded = new Map<string, T>()
    for (const [index, image] of images.entries()) {
      onProgress('Reading images', index / images.length)
      const value = loaded.get(image.hash) ?? (await read(image).catch(() => undefined))
      if (value) loaded.set(image.hash, value)
    }
    return loaded
  }

  const thumbnailOf = async (image: ImageRef): Promise<EncodedPicture> =>
    redrawn(await services.loadPixels(image), () => [PORTRAIT_SIDE, PORTRAIT_SIDE])
  const loadPicture = memoize(
    (image: ImageRef) =>
      services
        .loadPixels(image)
        .then((blob) => redrawn(blob, wholeSize))
        .catch(() => undefined),
    { getCacheKey: ({ hash }) => hash },
  )

  async function drawMap(view: MapView): Promise<EncodedPicture | undefined> {
    const png = await services.drawMap(view)
    return png ? redrawn(new Blob([png.slice()]), ({ width, height }) => [width, height]) : undefined
  }

  const wanted = exporter.needs?.includes('portraits')
    ? beingsOf(request).flatMap(({ portrait }) => portrait ?? [])
    : []
  const portraits = await load(wanted, thumbnailOf)
  const lost = wanted.filter(({ hash }) => !portraits.has(hash)).length
  if (lost > 0) onWarning(`${counted(lost, 'portrait')} could not be found.`)

  const originals = exporter.images?.(request) ?? []
  const images = job.preview
    ? new Map(originals.map(({ hash }) => [hash, new Uint8Array()]))
    : await load(originals, (image) =>
        job.edition === 'player' ? forPlayers(image, services) : services.loadImage(image).then(blobBytes),
      )

  const output = await writeExport(exporter, {
    ...request,
    portraits,
    loadPicture,
    images,
    drawMap,
    onWarning,
    onProgress,
  })
  // Only the window can turn drawings into pictures, so they go to it loose.
  const isFolder = output instanceof Map && !exporter.rasterised
  // Zipping is slow too, so a folder that is to be saved is packed here.
  return {
    output: isFolder && !job.preview ? bytesOf(output) : output,
    extension: isFolder ? 'zip' : exporter.extension,
    warnings: uniq(warnings),
  }
}
export type MakeExport = typeof makeExport

expose(makeExport)
