import {
  createCanvas,
  openPicture,
  paintFogShape,
  paintMarks,
  paintShading,
  type MapScene,
} from '@renderer/core/cartography'
import type { Frame } from '@shared/world/maps'
import { anyLifted } from '@shared/world/fog'

const FOG = { colour: '#141c30', opacity: 0.4 }

/** A map with all that lies on it. Its fog shows faintly, if players have seen any of it. */
export async function paintPreview(scene: MapScene, frame: Frame, density: number): Promise<ImageBitmap> {
  const { map, side } = scene
  const context = createCanvas(frame.width, frame.height)
  const layers = [openPicture(map, side).paint(frame), paintShading(scene, frame, density)]
  for (const layer of await Promise.all(layers)) {
    context.drawImage(layer, 0, 0)
    layer.close()
  }
  if (anyLifted(map.fog)) {
    const fog = createCanvas(frame.width, frame.height)
    paintFogShape(fog, map, frame, FOG.colour)
    context.save()
    Object.assign(context, { globalAlpha: FOG.opacity, globalCompositeOperation: 'source-atop' })
    context.drawImage(fog.canvas, 0, 0)
    context.restore()
  }
  // Small, so that they hide little of what the GM is matching.
  paintMarks(context, scene, frame, density * 0.75)
  return context.canvas.transferToImageBitmap()
}
