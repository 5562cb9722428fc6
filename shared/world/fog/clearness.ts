import { clamp } from 'es-toolkit'

/** How far each cell of a grid lies from the nearest fogged one, in straight and diagonal steps. */
function distances(fogged: readonly boolean[], columns: number): Float32Array {
  const away = Float32Array.from(fogged, (fog) => (fog ? 0 : Infinity))
  for (const step of [1, -1])
    for (let cell = step > 0 ? 0 : away.length - 1; cell >= 0 && cell < away.length; cell += step) {
      let least = away[cell] ?? 0
      if (least === 0) continue
      const column = cell % columns
      const behind = column - step >= 0 && column - step < columns
      const ahead = column + step >= 0 && column + step < columns
      const rowBefore = cell - step * columns
      least = Math.min(least, (away[rowBefore] ?? Infinity) + 1)
      if (behind)
        least = Math.min(
          least,
          (away[cell - step] ?? Infinity) + 1,
          (away[rowBefore - step] ?? Infinity) + Math.SQRT2,
        )
      if (ahead) least = Math.min(least, (away[rowBefore + step] ?? Infinity) + Math.SQRT2)
      away[cell] = least
    }
  return away
}

/**
 * How much of the map shows in each cell, from 0 to 1. Nothing shows within `margin` cells of the fog,
 * and the soft edge, `fade(cell)` cells wide, lies beyond that: it is made of revealed ground alone.
 */
export function clearness(
  fogged: readonly boolean[],
  columns: number,
  margin: number,
  fade: (cell: number) => number,
): Float32Array {
  return distances(fogged, columns).map((away, cell) => {
    const share = clamp((away - margin) / fade(cell), 0, 1)
    return share * share * (3 - 2 * share)
  })
}
