import { generatedSize, type MapRequest } from '@shared/world/terrain'
import { loadReflected, pictureWorker } from './picture'

/** The picture that a generated map would have, drawn in a worker. */
export const sketchMap = async ({ background }: MapRequest, pixelWidth: number): Promise<ImageBitmap> =>
  pictureWorker().sketch(
    { ...generatedSize(background), background },
    pixelWidth,
    await loadReflected(background),
  )
