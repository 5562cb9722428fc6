import { GENERATED_SIZE, MAP_STYLES, type MapRequest } from '@shared/world/terrain'
import { pictureWorker } from './picture'

/** The picture that a generated map would have, drawn in a worker. */
export const sketchMap = (
  { background, realm = false }: MapRequest,
  pixelWidth: number,
): Promise<ImageBitmap> =>
  pictureWorker().sketch(
    { ...GENERATED_SIZE, background },
    pixelWidth,
    realm && !MAP_STYLES[background.style].realm,
  )
