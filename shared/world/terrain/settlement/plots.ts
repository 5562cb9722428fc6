import { range, uniq } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { fraction, type Random } from '@shared/base/dice'
import { bearing, between, distance, stepFrom, type Ring } from '@shared/base/geometry'
import { cheapestWay } from '../cheapest-way'
import { edgesOf, leftOf, middleOf, rectangle, sameEdge, type Edge } from './convex'

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))
const NEIGHBOURS = 14

/**
 * Divides the ground round a centre into plots, which grow outward and are listed that way. Neighbours share the
 * very same corners, so that moving a corner moves it for all.
 */
export function plotsAround(centre: Point, spacing: number, reach: number, random: Random): Ring[] {
  const start = fraction(random) * 2 * Math.PI
  const seeds = [centre]
  for (let out = 0; out < reach;) {
    const index = seeds.length
    out = spacing * (0.62 * Math.sqrt(index + 0.6) + 0.012 * index)
    seeds.push(
      stepFrom(stepFrom(centre, start + index * GOLDEN_ANGLE, out), fraction(random) * 7, spacing * 0.3),
    )
  }
  const corners: Point[] = []
  const shared = (corner: Point): Point => {
    // Corners that nearly meet are made one, which gives crossroads in place of slivers.
    const known = corners.find((each) => distance(each, corner) < spacing * 0.16)
    if (!known) corners.push(corner)
    return known ?? corner
  }
  return seeds.map((seed) => {
    const nearest = seeds.toSorted((a, b) => distance(a, seed) - distance(b, seed)).slice(1, NEIGHBOURS)
    const plot = nearest.reduce(
      (rest, other) => {
        const half = between(seed, other, 0.5)
        return leftOf(rest, [half, stepFrom(half, bearing(seed, other) + Math.PI / 2, 1)])
      },
      rectangle(seed, 0, spacing * 6, spacing * 6),
    )
    return uniq(plot.map(shared))
  })
}

/** The sides that enclose some plots. Their corners are eased, since nobody builds a wall in spikes. */
export function boundsAround(plots: Ring[]): Edge[] {
  const edges = plots.flatMap(edgesOf)
  const bounds = edges.filter((edge) => edges.filter((other) => sameEdge(edge, other)).length === 1)
  for (const [before, corner] of bounds) {
    const [, after = corner] = bounds.find(([from]) => from === corner) ?? []
    Object.assign(corner, middleOf([before, corner, after]))
  }
  return bounds
}

/** Lays a road along the plots' sides from the first plot to each exit, and eases its bends, and so the plots. */
export function roadsBetween(plots: Ring[], exits: Point[], isDry: (at: Point) => boolean): Point[][] {
  const steps = new Map<Point, [Point, number][]>()
  for (const [from, to] of plots.flatMap(edgesOf))
    steps.set(from, [...(steps.get(from) ?? []), [to, distance(from, to) * (isDry(to) ? 1 : 6)]])
  const corners = [...steps.keys()]
  const roads = exits.map((exit) => {
    const nearest = (among: Point[]): Point =>
      among.reduce((a, b) => (distance(a, exit) <= distance(b, exit) ? a : b))
    const start = nearest(plots[0] ?? corners)
    return cheapestWay(
      nearest(corners),
      (corner) => steps.get(corner) ?? [],
      (corner) => corner === start,
    )
  })
  for (const road of [...roads, ...roads])
    for (const index of range(1, Math.max(1, road.length - 1))) {
      const corner = road[index] as Point
      Object.assign(corner, between(corner, middleOf(road.slice(index - 1, index + 2)), 0.9))
    }
  return roads
}
