import { paintBackground, type DrawnMap } from '@renderer/core/cartography/terrain/background'

/** Answers with the milliseconds that a map took. A canvas draws lazily, so one pixel is read to finish it. */
self.onmessage = ({ data: [map, pixels] }: MessageEvent<[DrawnMap, number]>) => {
  const start = performance.now()
  const bitmap = paintBackground(map, pixels)
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!
  context.drawImage(bitmap, 0, 0)
  context.getImageData(0, 0, 1, 1)
  self.postMessage(performance.now() - start)
  bitmap.close()
}
