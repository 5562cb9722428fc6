import type { Frame } from '@shared/world/maps'
import type { Diff, Id } from '@shared/campaign'
import type { MapScene } from '../scene'

export interface ShadingRequest extends Pick<MapScene, 'side' | 'time' | 'shading' | 'opacity' | 'layers'> {
  /** The records that changed since the last request. */
  changes: Diff
  mapId: Id
  frame: Frame
  /** Pixels of the frame to one of the page, which thickens lines and hatching. */
  density: number
  /** The material picture in the same frame, for the spirit's eye. */
  picture?: ImageBitmap
}
