import { expose } from 'comlink'
import type { ImageRef, Spirit } from '@shared/campaign'
import {
  bytesOf,
  STATBLOCK_FORMATS,
  vaultImages,
  writeGeoJson,
  writePacket,
  writeVault,
  type ExportRequest,
  type Output,
  type Picture,
  type StatblockRequest,
} from '@shared/exchange/export'
import { pixelsOnly } from '@shared/base/images'
import { findSystem } from '@shared/systems'
import { counted } from '@shared/base/text'
import type { Job, Progress, Result } from './job'

/** What only the window can do. */
export interface Helpers {
  loadImage(image: ImageRef): Promise<Blob>
  drawMap(): Promise<Uint8Array | null>
  onProgress(progress: Progress): void
}

/** In pixels: a portrait prints under an inch wide. */
const PORTRAIT_SIDE = 360

const blobBytes = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer())

const pixelsOf = async (blob: Blob): Promise<Uint8Array> => pixelsOnly(await blobBytes(blob))

/** The middle square, upright and small. */
async function thumbnailOf(blob: Blob): Promise<Picture> {
  const bitmap = await createImageBitmap(blob)
  const side = Math.min(bitmap.width, bitmap.height)
  const canvas = new OffscreenCanvas(PORTRAIT_SIDE, PORTRAIT_SIDE)
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D
  context.fillStyle = 'white'
  context.fillRect(0, 0, PORTRAIT_SIDE, PORTRAIT_SIDE)
  context.imageSmoothingQuality = 'high'
  const [left, top] = [(bitmap.width - side) / 2, (bitmap.height - side) / 2]
  context.drawImage(bitmap, left, top, side, side, 0, 0, PORTRAIT_SIDE, PORTRAIT_SIDE)
  bitmap.close()
  const type = 'image/jpeg'
  return { type, bytes: await blobBytes(await canvas.convertToBlob({ type, quality: 0.9 })) }
}

async function produce(job: Job, request: ExportRequest, helpers: Helpers): Promise<[Output, string]> {
  const { campaign, subject, layout, paper } = job

  /** By hash. One that cannot be read is left out. */
  async function load<T>(images: ImageRef[], read: (blob: Blob) => Promise<T>): Promise<Map<string, T>> {
    const loaded = new Map<string, T>()
    for (const [index, image] of images.entries()) {
      request.onProgress?.('Reading images', index / images.length)
      const value =
        loaded.get(image.hash) ??
        (await helpers
          .loadImage(image)
          .then(read)
          .catch(() => undefined))
      if (value) loaded.set(image.hash, value)
    }
    return loaded
  }

  async function statblocks(illustrated?: boolean): Promise<StatblockRequest> {
    const spirits = job.spiritIds.map((id) => campaign.spirits.get(id) as Spirit)
    const wanted = illustrated ? spirits.flatMap(({ portrait }) => portrait ?? []) : []
    const portraits = await load(wanted, thumbnailOf)
    const lost = wanted.filter(({ hash }) => !portraits.has(hash)).length
    if (lost > 0) request.onWarning?.(`${counted(lost, 'portrait')} could not be found.`)
    return { ...request, spirits, portraits, layout, paper }
  }

  if (subject === 'geojson') return [writeGeoJson(campaign, campaign.maps.get(job.mapId)), 'geojson']
  if (subject === 'vault') {
    const wanted = vaultImages(request)
    const images = job.preview
      ? new Map(wanted.map(({ hash }) => [hash, new Uint8Array()]))
      : await load(wanted, job.edition === 'player' ? pixelsOf : blobBytes)
    return [writeVault({ ...request, images }), 'zip']
  }
  if (subject === 'packet') {
    request.onProgress?.('Drawing the map')
    const bytes = await helpers.drawMap()
    const map = bytes ? { type: 'image/png', bytes } : undefined
    return [
      await writePacket({
        ...(await statblocks(true)),
        locationId: job.locationId ?? '',
        time: job.time,
        map,
      }),
      'pdf',
    ]
  }
  const format = STATBLOCK_FORMATS.find(({ id }) => id === job.formatId) ?? STATBLOCK_FORMATS[0]
  const output = await format.write(await statblocks(format.illustrated))
  return [output, output instanceof Map ? 'zip' : format.extension]
}

const exporter = {
  async make(job: Job, helpers: Helpers): Promise<Result> {
    const warnings: string[] = []
    let shown = ''
    const request: ExportRequest = {
      campaign: job.campaign,
      edition: job.edition,
      system: findSystem(job.systemId),
      onWarning: (message) => warnings.push(message),
      onProgress(stage, done) {
        // One message to a hundredth, however many steps there are.
        const step = `${stage} ${done?.toFixed(2)}`
        if (step !== shown) helpers.onProgress({ stage, done })
        shown = step
      },
    }
    const [output, extension] = await produce(job, request, helpers)
    // Zipping is slow too, so a folder that is to be saved is packed here.
    return { output: output instanceof Map && !job.preview ? bytesOf(output) : output, extension, warnings }
  },
}
export type Exporter = typeof exporter

expose(exporter)
