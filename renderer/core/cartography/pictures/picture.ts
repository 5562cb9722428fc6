import { proxy, transfer, wrap, type Remote } from 'comlink'
import { shallowReactive } from 'vue'
import { atPixelSize, loadDrawing, loadPixels } from '@renderer/core/images'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { extentOf, frameOf, unitsPerPixel, type Frame } from '@shared/world/maps'
import type { CampaignMap, ImageRef } from '@shared/campaign'
import { messageOf } from '@shared/base/errors'
import { byIdentity } from '@shared/base/memo'
import type { Side } from '@shared/world/veil'
import { paintDrawing } from './drawing'
import { overlaid } from './overlaid'
import { isRecoloured } from './recoloured'
import { isTiled } from './levels'
import type { PicturePainter } from './picture.worker'

const DRAWN_LONG_SIDE = 5120
/** An SVG is turned into this many pixels once. Closer in than that, each part is drawn from its shapes. */
const SVG_LONG_SIDE = 4096
/** How many times sharper than those pixels the closest view is. */
const SVG_SHARPER = 128
const PICTURES_KEPT_OPEN = 4
/** How many of a picture's own pixels one colour can affect. A JPEG tile mixes them in blocks of 16. */
const SMEAR = { whole: 2, tiled: 20 }

/** What lies under one face of a map. */
export interface Picture {
  /** The key stays the same for as long as the picture looks the same. */
  key: string
  /** The picture's width at its sharpest. */
  pixelWidth: number
  /** The status is reactive. `done` runs from 0 to 1 while a large image is cut into tiles. */
  status: { ready: boolean; done?: number; failure?: string }
  paint(frame: Frame): Promise<ImageBitmap>
  /** How far a colour can stray from its place when it is painted, in pixels of the frame. */
  smear(frame: Frame): number
  /** Stops the work, and lets the next `openPicture` start afresh. */
  close(): void
}

let worker: Remote<PicturePainter> | undefined
export const pictureWorker = (): Remote<PicturePainter> =>
  (worker ??= wrap(new Worker(new URL('./picture.worker.ts', import.meta.url), { type: 'module' })))

type Opened = { status: Picture['status']; ready: Promise<void>; drawing?: Promise<HTMLImageElement> }

/** The open pictures, with the least recently asked for first. */
const opened = new Map<string, Opened>()

function close(key: string): void {
  opened.delete(key)
  pictureWorker().close(key).catch(showError)
}

function keepOpen(key: string, open: (status: Picture['status']) => Promise<void>): Opened {
  let entry = opened.get(key)
  if (!entry || entry.status.failure) {
    const status = shallowReactive<Picture['status']>({ ready: false })
    entry = { status, ready: open(status) }
    entry.ready.then(
      () => (status.ready = true),
      (error) => (status.failure ??= `The map’s image cannot be shown. ${messageOf(error)}`),
    )
  }
  opened.delete(key)
  opened.set(key, entry)
  for (const old of [...opened.keys()].slice(0, -PICTURES_KEPT_OPEN)) close(old)
  return entry
}

const drawingKey = byIdentity(({ width, height, background }: CampaignMap) =>
  JSON.stringify([width, height, background]),
)

/** The image that a mirror shows, if it shows one. */
export async function loadReflected(background: CampaignMap['background']): Promise<Blob | undefined> {
  const shown = background?.kind === 'terrain' ? background.original?.background : null
  return shown?.kind === 'image' ? loadPixels(shown.image, SVG_LONG_SIDE) : undefined
}

/** Starts preparing it in a worker, unless it is open already. */
export function openPicture(map: CampaignMap, side: Side): Picture {
  const { spiritPlace: place, ...unplaced } = map
  if (side === 'spirit' && !map.realm && map.spiritImage && place) {
    const derived = openPicture({ ...map, spiritImage: null }, side)
    return overlaid(
      derived,
      openPicture({ ...unplaced, width: place.width, height: place.height }, side),
      place,
    )
  }
  const { width, height, background } = map
  const own = background?.kind === 'image' ? background.image : null
  const chosen: ImageRef | null = (side === 'spirit' && !map.realm && map.spiritImage) || own
  const image = chosen && atPixelSize(chosen, SVG_LONG_SIDE)
  const otherworldly = side === 'spirit' && isRecoloured(map)
  const key = image?.hash ?? drawingKey(map)
  const size = image ?? frameOf(extentOf(map), DRAWN_LONG_SIDE)
  const entry = keepOpen(key, (progress) =>
    image
      ? pictureWorker().openImage(
          image,
          proxy(() => loadPixels(image, SVG_LONG_SIDE)),
          proxy((done: number) => void (progress.done = done)),
        )
      : loadReflected(background).then((reflected) =>
          pictureWorker().openDrawn(key, { width, height, background }, size, reflected),
        ),
  )
  const svg = image?.type === 'image/svg+xml' ? image : null
  const isFromShapes = (frame: Frame): boolean =>
    svg !== null && Math.floor(width / unitsPerPixel(frame)) > size.width
  const { status, ready } = entry

  async function paint(frame: Frame): Promise<ImageBitmap> {
    await ready
    if (!svg || !isFromShapes(frame))
      return pictureWorker().paint(key, { width, height }, frame, otherworldly)
    const part = paintDrawing(await (entry.drawing ??= loadDrawing(svg)), map, frame)
    return otherworldly ? pictureWorker().recolour(transfer(part, [part])) : part
  }

  return {
    key: `${otherworldly}/${key}`,
    pixelWidth: size.width * (svg ? SVG_SHARPER : 1),
    status,
    paint,
    smear(frame) {
      if (isFromShapes(frame)) return SMEAR.whole
      // The level painted is chosen by width, so its pixels are taller where the image is stretched.
      const across = Math.max(1, width / size.width / unitsPerPixel(frame))
      const stretch = Math.max(1, height / size.height / (width / size.width))
      return across * stretch * SMEAR[image && isTiled(image) ? 'tiled' : 'whole']
    },
    close() {
      status.failure = 'The map’s image is not shown.'
      close(key)
    },
  }
}
