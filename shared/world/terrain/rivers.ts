import { minBy, range } from 'es-toolkit'
import FlatQueue from 'flatqueue'
import type { Point } from '@shared/campaign'
import { fraction, type Random } from '@shared/base/dice'
import type { Land } from './lands'
import { centreOf, neighbours, type Relief } from './relief'

const SHORTEST_RIVER = 12

/** A river runs from its source down to the sea or a greater river. */
export type River = { at: Point; flow: number }[]

/** The lowest cell on each side of the map, where a river can leave it. */
function lowestEdges({ columns, rows, heights }: Relief): number[] {
  const cells = columns * rows
  const sides = [
    range(columns),
    range(cells - columns, cells),
    range(0, cells, columns),
    range(columns - 1, cells, columns),
  ]
  return sides.map((side) => minBy(side, (cell) => heights[cell] ?? 0) ?? 0)
}

/** Floods the land upward from the sea, so that every cell drains to the one that reached it. */
function drainage(relief: Relief, random: Random, maritime: boolean): Map<number, number> {
  const downstream = new Map<number, number>()
  const reached = relief.heights.map((height) => height < 0)
  const frontier = new FlatQueue<number>()
  reached.forEach((isSea, index) => isSea && frontier.push(index, -1))
  for (const edge of maritime ? [] : lowestEdges(relief)) {
    reached[edge] = true
    frontier.push(edge, -1)
  }
  for (let cell = frontier.pop(); cell !== undefined; cell = frontier.pop()) {
    for (const next of neighbours(relief, cell)) {
      if (reached[next]) continue
      reached[next] = true
      downstream.set(next, cell)
      // A little roughness makes rivers wander where the ground is even.
      frontier.push(next, (relief.heights[next] ?? 0) + 0.035 * fraction(random))
    }
  }
  return downstream
}

export function traceRivers(relief: Relief, random: Random, { riverFlow, maritime = false }: Land): River[] {
  const downstream = drainage(relief, random, maritime)
  const flows = new Map<number, number>()
  const flowAt = (cell: number): number => flows.get(cell) ?? 1
  const greatestInflow = new Map<number, number>()
  for (const [cell, next] of [...downstream].reverse()) {
    flows.set(next, flowAt(next) + flowAt(cell))
    const rival = greatestInflow.get(next)
    if (rival === undefined || flowAt(cell) > flowAt(rival)) greatestInflow.set(next, cell)
  }

  const rivers: River[] = []
  for (const [mouth, outlet] of downstream) {
    const continuesAsGreater = downstream.has(outlet) && greatestInflow.get(outlet) === mouth
    if (flowAt(mouth) < riverFlow || continuesAsGreater) continue
    const river: River = [{ at: centreOf(relief, outlet), flow: flowAt(mouth) / riverFlow }]
    for (
      let cell: number | undefined = mouth;
      cell !== undefined && flowAt(cell) > riverFlow / 4;
      cell = greatestInflow.get(cell)
    )
      river.unshift({ at: centreOf(relief, cell), flow: flowAt(cell) / riverFlow })
    if (river.length >= SHORTEST_RIVER) rivers.push(river)
  }
  return rivers
}
