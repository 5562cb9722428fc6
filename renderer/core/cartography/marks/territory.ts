import { uniq } from 'es-toolkit'
import { byIdentity } from '@shared/base/memo'
import type { Court } from '@shared/campaign'
import { toPolygons } from '@shared/base/geometry'
import { holdingsOn, inkOfCourt } from '@shared/story/courts'
import { overlaps, unitsPerPixel, type Cluster, type Marker } from '@shared/world/maps'
import { zoneBounds } from '@shared/world/veil'
import { circlePath, INKS, polygonsPath, type Canvas } from '../canvas'
import type { MapScene } from '../scene'
import type { MarkLayout } from './mark-layout'
import { CLUSTER_RADIUS, PIN_RADIUS } from './sprites'

const DASH = 10

const holdingsOf = byIdentity(({ campaign, map, side }: MapScene) => holdingsOn(campaign, map, side))

/** Where courts share ground, its line takes their colours by turns. */
function strokeFor(courts: Court[], context: Canvas, path: Path2D, width: number): void {
  context.lineWidth = width
  context.lineCap = 'butt'
  context.setLineDash(courts.length > 1 ? [DASH, DASH * (courts.length - 1)] : [])
  courts.forEach((court, index) => {
    context.strokeStyle = inkOfCourt(court)
    context.lineDashOffset = DASH * index
    context.stroke(path)
  })
}

/** A zone is edged on the inside, as a realm is in an old atlas, which leaves the Veil's colours in view. */
export function paintTerritory(layout: MarkLayout, scene: MapScene): void {
  for (const [zone, courts] of holdingsOf(scene).zones) {
    if (!overlaps(zoneBounds(zone), layout.frame.extent)) continue
    const { shape } = zone
    const path =
      shape.kind === 'circle'
        ? circlePath(layout.pixel(shape.center), shape.radius / unitsPerPixel(layout.frame))
        : polygonsPath(toPolygons(shape), (corner) => layout.pixel(corner))
    layout.draw((context) => {
      context.lineJoin = 'round'
      strokeFor(courts, context, path, 2)
      context.clip(path, 'evenodd')
      context.globalAlpha = 0.28
      strokeFor(courts, context, path, 14)
    })
  }
}

/** Rings each pin or cluster that stands for a court's place. */
export function ringPins(layout: MarkLayout, scene: MapScene, clusters: Cluster<Marker>[]): void {
  const { pins } = holdingsOf(scene)
  if (pins.size === 0) return
  for (const { lead, members } of clusters) {
    const courts = uniq(members.flatMap(({ location }) => pins.get(location.id) ?? []))
    if (courts.length === 0) continue
    const radius = members.length > 1 ? CLUSTER_RADIUS : PIN_RADIUS
    const path = circlePath(layout.pixel(lead.at), radius + 3)
    layout.draw((context) => {
      context.strokeStyle = INKS[scene.side].halo
      context.lineWidth = 5
      context.stroke(path)
      strokeFor(courts, context, path, 3)
    })
  }
}
