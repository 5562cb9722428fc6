import { formatDistance, hauntsAt, isCrossingOpen, markerOf, unitsPerPixel } from '@shared/world/maps'
import { reachCircles, type ReachCircle } from '@shared/atlas'
import type { Id, Point } from '@shared/campaign'
import { distance } from '@shared/base/geometry'
import { byIdentity } from '@shared/base/memo'
import { circlePath, INKS, type Canvas } from '../canvas'
import type { MapScene } from '../scene'
import type { MarkLayout } from './mark-layout'
import { PIN_RADIUS } from './sprites'

const MOST_CIRCLES = 60

function arrowhead(context: Canvas, from: Point, to: Point): void {
  context.save()
  context.translate(...to)
  context.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]))
  context.translate(-PIN_RADIUS - 3, 0)
  context.fill(new Path2D('M0 0l-11 5v-10z'))
  context.restore()
}

/** Joins the crossings that have both ends in this map, and returns every pin with an end. A closed one is faint. */
export function paintCrossings(layout: MarkLayout, { campaign, map, side, time }: MapScene): Set<Id> {
  const pins = new Set<Id>()
  for (const crossing of campaign.crossings.values()) {
    const { fromId, toId, oneWay } = crossing
    const [from, to] = [fromId, toId].map((id) => markerOf(campaign, id, map, side))
    for (const end of [from, to]) if (end) pins.add(end.location.id)
    if (!from || !to || from.location === to.location) continue
    const [start, end] = [layout.pixel(from.at), layout.pixel(to.at)]
    const bend: Point = [
      (start[0] + end[0]) / 2 + (end[1] - start[1]) / 6,
      (start[1] + end[1]) / 2 - (end[0] - start[0]) / 6,
    ]
    layout.draw((context) => {
      context.strokeStyle = context.fillStyle = INKS[side].accent
      context.lineWidth = 2.5
      context.setLineDash([1, 6])
      context.globalAlpha = isCrossingOpen(campaign, crossing, time) ? 1 : 0.4
      context.beginPath()
      context.moveTo(...start)
      context.quadraticCurveTo(...bend, ...end)
      context.stroke()
      if (oneWay) arrowhead(context, bend, end)
    })
  }
  return pins
}

/** The reach circles at the selected pin, or else everyone's. */
export const circlesOf = byIdentity(({ campaign, map, side, rules, selectedId }: MapScene): ReachCircle[] => {
  const selected = markerOf(campaign, selectedId ?? null, map, side)?.location
  const mortals = [...campaign.mortals.values()]
  if (!selected) return reachCircles(campaign, [...campaign.spirits.values(), ...mortals], map, side, rules)
  const here = mortals.filter(
    ({ locationId }) => markerOf(campaign, locationId, map, side)?.location === selected,
  )
  return reachCircles(campaign, [...hauntsAt(campaign, selected.id, map, side), ...here], map, side, rules)
})

/** Draws the circles whose rims could show, nearest the middle first, and returns their captions. */
export function paintReach(layout: MarkLayout, scene: MapScene): { text: string; pixel: Point }[] {
  const { frame } = layout
  const middle: Point = [frame.width / 2, frame.height / 2]
  const circles = circlesOf(scene)
    .map((circle) => {
      const pixel = layout.pixel(circle.center)
      return { circle, pixel, radius: circle.radius / unitsPerPixel(frame), away: distance(pixel, middle) }
    })
    .filter(({ radius, away }) => radius > PIN_RADIUS && Math.abs(away - radius) < Math.hypot(...middle))
    .sort((a, b) => a.away - b.away)
    .slice(0, MOST_CIRCLES)

  layout.draw((context) => {
    context.strokeStyle = INKS[scene.side].uncanny
    context.lineWidth = 1.5
    for (const { pixel, radius } of circles) context.stroke(circlePath(pixel, radius))
  })
  return circles.map(({ circle: { being, label, metres }, pixel: [x, y], radius }) => ({
    text: `${being.name}: ${label}, ${formatDistance(metres, scene.map.scale?.unit ?? 'km')}`,
    pixel: [x, y - radius],
  }))
}
