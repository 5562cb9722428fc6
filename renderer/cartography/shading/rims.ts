import type { Cells, Frame } from '@shared/atlas'

const RIM_PIXELS = 14

/** For each pixel, how near it is to another cell: 255 beside one, falling to 0 at the width of a rim. */
export function findRims({ index }: Cells, { width }: Frame, density: number): Uint8Array {
  const rims = new Uint8Array(index.length)
  const straight = Math.ceil(255 / (RIM_PIXELS * density))
  const slanting = Math.round(straight * Math.SQRT2)

  // A distance transform: one sweep down the frame, and one back up.
  for (const way of [1, -1]) {
    const [first, end] = way > 0 ? [width + 1, index.length] : [index.length - width - 2, -1]
    for (let pixel = first; way * pixel < way * end; pixel += way) {
      const [beside, behind] = [pixel - way, pixel - way * width]
      const startsRow = (way > 0 ? pixel : beside) % width === 0
      rims[pixel] =
        index[pixel] !== index[behind] || (!startsRow && index[pixel] !== index[beside])
          ? 255
          : Math.max(
              rims[pixel] as number,
              startsRow ? 0 : (rims[beside] as number) - straight,
              (rims[behind] as number) - straight,
              (rims[behind - 1] as number) - slanting,
              (rims[behind + 1] as number) - slanting,
            )
    }
  }
  return rims
}

/** Deepens the colour towards the edges of the chosen cells, as on a hand-tinted map. */
export function deepenRims(
  { data }: ImageData,
  { index }: Cells,
  rims: Uint8Array,
  chosen: Uint8Array,
): void {
  for (let pixel = 0; pixel < rims.length; pixel++) {
    const rim = rims[pixel] as number
    if (rim === 0 || !chosen[index[pixel] as number]) continue
    const alpha = 4 * pixel + 3
    data[alpha] = (data[alpha] as number) * (1 + (rim / 255) ** 2)
  }
}
