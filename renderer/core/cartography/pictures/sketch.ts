import { generatedSize, MAP_STYLES, type MapRequest } from '@shared/world/terrain'
import { loadReflected, pictureWorker } from './picture'

/** The picture that a generated map would have, drawn in a worker. */
export const sketchMap = async (
  { background, realm = false }: MapRequest,
  pixelWidth: number,
): Promise<ImageBitmap> =>
  pictureWorker().sketch(
    { ...generatedSize(background), background },
    pixelWidth,
    realm && !MAP_STYLES[background.style].realm,
    await loadReflected(background),
  )
