import type { Point, Polygons } from '@shared/campaign'
import { contains, eachEdge, signedArea, type Ring } from '@shared/base/geometry'

/** The edges that belong to one cell only, by the corner they start from. */
function outerEdges(cells: Ring[]): Map<string, Point[]> {
  const edges = new Map<string, [Point, Point]>()
  for (const cell of cells)
    eachEdge(signedArea(cell) > 0 ? cell : cell.toReversed(), (from, to) => {
      if (`${from}` !== `${to}` && !edges.delete(`${to} ${from}`)) edges.set(`${from} ${to}`, [from, to])
    })
  const onward = new Map<string, Point[]>()
  for (const [from, to] of edges.values()) onward.set(`${from}`, [...(onward.get(`${from}`) ?? []), to])
  return onward
}

/**
 * Joins cells that share corners exactly into outlines with holes. It takes linear time, where a general
 * union of a large world's cells takes minutes.
 */
export function dissolve(cells: Ring[]): Polygons {
  const onward = outerEdges(cells)
  const rings: Ring[] = []
  for (const [start, ends] of onward) {
    while (ends.length > 0) {
      const ring: Ring = []
      for (let next = ends.pop(); next; next = `${next}` === start ? undefined : onward.get(`${next}`)?.pop())
        ring.push(next)
      if (ring.length >= 3) rings.push(ring)
    }
  }
  const outlines = rings.filter((ring) => signedArea(ring) > 0).sort((a, b) => signedArea(a) - signedArea(b))
  const polygons = outlines.map((outline) => [outline])
  for (const hole of rings.filter((ring) => signedArea(ring) < 0)) {
    const [[ax, ay], [bx, by]] = hole as [Point, Point]
    const onHole: Point = [(ax + bx) / 2, (ay + by) / 2]
    polygons
      .find((polygon) => contains({ kind: 'polygon', polygons: [polygon.slice(0, 1)] }, onHole))
      ?.push(hole)
  }
  return polygons
}
