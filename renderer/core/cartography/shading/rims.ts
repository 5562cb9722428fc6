import type { Cells, Frame } from '@shared/world/maps'

const RIM_PIXELS = 14

/** For each pixel, how near it is to another cell: 255 beside one, falling to 0 at the width of a rim. */
export function findRims({ index }: Cells, { width, height }: Frame, density: number): Uint8Array {
  const rims = new Uint8Array(index.length)
  const straight = Math.ceil(255 / (RIM_PIXELS * density))
  const slanting = Math.round(straight * Math.SQRT2)

  /** Half of a distance transform, forwards (1) or backwards (−1) along a row. */
  function sweep(row: number, way: number): void {
    const back = way * width
    let pixel = row * width + (way > 0 ? 1 : width - 2)
    for (let left = width - 2; left > 0; left--, pixel += way) {
      const behind = pixel - back
      if (index[pixel] !== index[behind] || index[pixel] !== index[pixel - way]) {
        rims[pixel] = 255
        continue
      }
      const beside = rims[pixel - way] as number
      const above = rims[behind] as number
      // Most of a map is far from any edge.
      if (beside === 0 && above === 0) continue
      const aslant = Math.max(rims[behind - 1] as number, rims[behind + 1] as number)
      rims[pixel] = Math.max(rims[pixel] as number, Math.max(beside, above) - straight, aslant - slanting)
    }
  }
  for (let row = 1; row < height; row++) sweep(row, 1)
  for (let row = height - 2; row >= 0; row--) sweep(row, -1)
  return rims
}

/** Deepens the colour towards the edges of the chosen cells, as on a hand-tinted map. */
export function deepenRims({ data }: ImageData, { index }: Cells, rims: Uint8Array, chosen: boolean[]): void {
  for (let pixel = 0; pixel < rims.length; pixel++) {
    const rim = rims[pixel] as number
    if (rim === 0 || !chosen[index[pixel] as number]) continue
    const alpha = 4 * pixel + 3
    data[alpha] = (data[alpha] as number) * (1 + (rim * rim) / (255 * 255))
  }
}
