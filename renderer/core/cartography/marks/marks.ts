import { uniq } from 'es-toolkit'
import {
  cluster,
  faceRead,
  fromPixel,
  hauntsAt,
  markerOf,
  markersOn,
  nameOn,
  overlaps,
  unitsPerPixel,
  zonesOn,
  type Cluster,
  type Frame,
  type Marker,
} from '@shared/world/maps'
import { shadeOf } from '@shared/atlas'
import type { Id, Point, Route, Zone } from '@shared/campaign'
import { boundsOfPoints, contains, type Bounds } from '@shared/base/geometry'
import { byIdentity } from '@shared/base/memo'
import { isPlainPaint } from '@shared/world/grid'
import { readLocation, zoneBounds } from '@shared/world/veil'
import type { Canvas } from '../canvas'
import { nameRoutes, writeLabels } from '../routes/lettering'
import { MANY_ZONES, type MapScene } from '../scene'
import { atOnce, type Steps } from '@shared/base/steps'
import { spiritBadge } from './badges'
import { writeFigures } from './ground-figures'
import { paintCrossings, paintReach } from './links'
import { boxAround, MarkLayout } from './mark-layout'
import { CLUSTER_RADIUS, PARTY_LIFT, PIN_RADIUS } from './sprites'
import { paintTerritory, ringPins } from './territory'

type Target =
  | { kind: 'party' }
  | { kind: 'pin'; marker: Marker }
  | { kind: 'cluster'; members: Marker[] }
  | { kind: 'zone'; zone: Zone }
  | { kind: 'route'; route: Route }

/** Something drawn that can be pointed at, with its box in map units. */
export type Mark = Target & { box: Bounds }

/** The more pins there are to a screenful, the more room each cluster is given, in pixels. */
const spacingFor = (pins: number): number => Math.min(72, 30 + pins / 10)
const SCREENFUL = 800 * 800
/** Clusters are gathered afresh only this often as the zoom doubles. */
const ZOOM_STEPS = 2
const MOST_ZONE_NAMES = 24
const NARROWEST_NAMED_ZONE = 48
/** Where a zone's name may stand, as shares of its bounds, best first. */
const NAME_SPOTS = [0.5, 0.25, 0.75].flatMap((x) => [0.5, 0.7, 0.3, 0.9, 0.1].map((y): Point => [x, y]))

const gatheredOf = byIdentity((markers: Marker[]) => ({
  bounds: boundsOfPoints(markers.map(({ at }) => at)),
  byStep: new Map<number, Cluster<Marker>[]>(),
}))

function* clustersOf(markers: Marker[], step: number): Steps<Cluster<Marker>[]> {
  const { bounds, byStep } = gatheredOf(markers)
  const [left, bottom, right, top] = bounds
  const resolution = 2 ** (step / ZOOM_STEPS)
  const share = Math.min(1, (SCREENFUL * resolution ** 2) / ((right - left) * (top - bottom)))
  const clusters =
    byStep.get(step) ?? (yield* cluster(markers, spacingFor(markers.length * share) * resolution))
  byStep.set(step, clusters)
  return clusters
}

/** The clusters in the frame, and last, on its own, the selected pin. */
function* clustersIn(
  layout: MarkLayout,
  { campaign, map, side, dragged }: MapScene,
  selected?: Marker,
): Steps<Cluster<Marker>[]> {
  const step = Math.round(Math.log2(unitsPerPixel(layout.frame)) * ZOOM_STEPS)
  const shown = (yield* clustersOf(markersOn(campaign.locations, map, side), step)).filter(
    ({ lead, members }) =>
      layout.holds(layout.pixel(lead.at), PIN_RADIUS) &&
      (members.length > 1 || lead.location.id !== selected?.location.id),
  )
  const lead = selected && dragged?.what === 'pin' ? { ...selected, at: dragged.to } : selected
  return lead ? [...shown, { lead, members: [lead] }] : shown
}

/** The zones that are large enough to be written on, each with the pixels where it may be, best first. */
function roomyZones(layout: MarkLayout, { campaign, map, side }: MapScene): Map<Zone, Point[]> {
  const zones = zonesOn(campaign.zones, map, side).filter((zone) =>
    overlaps(zoneBounds(zone), layout.frame.extent),
  )
  // In a throng, a small zone's name could as well be its neighbour's.
  const narrowest = NARROWEST_NAMED_ZONE * (zones.length > MANY_ZONES ? 4 : 1)
  const roomy = new Map<Zone, Point[]>()
  for (const zone of zones) {
    const [left, bottom, right, top] = zoneBounds(zone)
    if ((right - left) / unitsPerPixel(layout.frame) < narrowest) continue
    const pixels = NAME_SPOTS.map(([x, y]): Point => [left + x * (right - left), bottom + y * (top - bottom)])
      .filter((at) => contains(zone.shape, at))
      .map((at) => layout.pixel(at))
      .filter((pixel) => layout.holds(pixel))
    if (pixels.length > 0) roomy.set(zone, pixels)
    if (roomy.size === MOST_ZONE_NAMES) break
  }
  return roomy
}

interface LaidOutMarks {
  layout: MarkLayout
  /** The marks are in the order drawn, so the topmost is last. */
  marks: Mark[]
}

/**
 * Lays out the pins, names, crossings, reach and party of a scene. The first sight of hundreds of pins and
 * names is too much work for one frame, so it yields wherever it could pause.
 */
export function* layOutMarks(scene: MapScene, frame: Frame, density: number): Steps<LaidOutMarks> {
  const { campaign, rules, map, side, time, shading, layers, selectedId, dragged } = scene
  const layout = new MarkLayout(frame, side, density)
  const { sprites, space } = layout

  if (layers.territory) paintTerritory(layout, scene)
  const captions = layers.reach ? paintReach(layout, scene) : []
  const crossings = layers.crossings ? paintCrossings(layout, scene) : new Set<Id>()
  const selected = markerOf(campaign, selectedId ?? null, map, side)
  const clusters = yield* clustersIn(layout, scene, selected)
  if (layers.territory) ringPins(layout, scene, clusters)

  function paintCluster(members: Marker[], pixel: Point): [Target, Bounds] {
    const box = boxAround(pixel, 2 * CLUSTER_RADIUS + 8, 2 * CLUSTER_RADIUS)
    layout.stamp(sprites.cluster(members.length), pixel)
    space.take(box)
    return [{ kind: 'cluster', members }, box]
  }

  function paintPin(marker: Marker, [x, y]: Point, beaded: boolean): [Target, Bounds] {
    const { id, icon } = marker.location
    const face = faceRead(marker.location, side)
    const shade = shading && shadeOf(readLocation(campaign, id, time, face), shading, rules)
    const spirits = beaded ? hauntsAt(campaign, id, map, side).length : 0
    const look = { icon, shade, spirits, crossing: crossings.has(id), selected: id === selected?.location.id }
    layout.stamp(sprites.pin(look), [x, y])
    space.take(boxAround([x, y - 3], 2 * PIN_RADIUS + 4))
    // The figure on its shoulder.
    if (shade) space.take([x, y - 18, x + 12 + 7 * shade.figure.length, y - 4])
    return [{ kind: 'pin', marker }, boxAround([x, y], 2 * PIN_RADIUS + 4)]
  }

  const drawn: [Target, Bounds][] = []
  for (const { lead, members } of clusters) {
    yield
    const pixel = layout.pixel(lead.at)
    const badge = spiritBadge(sprites, scene, members, clusters.length)
    drawn.push(
      members.length > 1 ? paintCluster(members, pixel) : paintPin(lead, pixel, layers.spirits && !badge),
    )
    if (!badge) continue
    // On the shoulder opposite the pin's figure.
    const spot: Point = [pixel[0] - PIN_RADIUS, pixel[1] - PIN_RADIUS]
    layout.stamp(badge, spot)
    space.take(boxAround(spot, badge.height))
  }

  const { party } = campaign.settings.scene
  if (layers.party && party?.mapId === map.id) {
    const [x, y] = layout.pixel(dragged?.what === 'party' ? dragged.to : party.at)
    const box = boxAround([x, y - PARTY_LIFT], 2 * PIN_RADIUS + 4)
    layout.stamp(sprites.party(), [x, y - PARTY_LIFT])
    space.take(box)
    drawn.push([{ kind: 'party' }, box])
  }

  const lettered = layers.routes ? yield* writeLabels(layout, scene) : []
  if (layers.names) {
    const selectedFirst = selected ? [...clusters.slice(-1), ...clusters.slice(0, -1)] : clusters
    for (const { lead, members } of selectedFirst) {
      if (members.length > 1) continue
      yield
      layout.labelBeside(nameOn(lead.location, side), layout.pixel(lead.at), PIN_RADIUS + 3)
    }
  }
  for (const { text, pixel } of captions) layout.labelAt(text, 'note', [pixel])
  yield
  const zones = roomyZones(layout, scene)
  const named: [Target, Bounds][] = []
  // A zone named after a label that is written, such as “Countryside of Wick”, would only say it again.
  const labels = uniq(lettered.map(([{ name }]) => ` ${name}`))
  for (const [zone, pixels] of layers.names && layers.zones ? zones : []) {
    const name = nameOn(zone, side)
    if (isPlainPaint({ ...zone, name }) || labels.some((label) => ` ${name}`.endsWith(label))) continue
    yield
    const box = layout.labelAt(name, 'zone', pixels)
    if (!box) continue
    named.push([{ kind: 'zone', zone }, box])
    // Its figure is best just under its name.
    const under: Point = [(box[0] + box[2]) / 2, box[3] + 9]
    if (contains(zone.shape, fromPixel(layout.frame, under))) pixels.unshift(under)
  }
  drawn.unshift(...named)
  if (layers.names && layers.routes) lettered.push(...(yield* nameRoutes(layout, scene)))
  drawn.unshift(...lettered.map(([route, box]): [Target, Bounds] => [{ kind: 'route', route }, box]))
  // A wood that leaves the Veil as it is needs no figure of its own.
  const figured = [...zones].flatMap(([{ base, shift }, pixels]) =>
    shading?.kind === 'layer' || base !== null || shift !== 0 ? [pixels] : [],
  )
  if (shading && shading.kind !== 'clarity') yield* writeFigures(layout, scene, shading, figured)

  const marks = drawn.map(([target, [left, top, right, bottom]]): Mark => ({
    ...target,
    box: [...fromPixel(layout.frame, [left, bottom]), ...fromPixel(layout.frame, [right, top])],
  }))
  return { layout, marks }
}

export const paintMarks = (context: Canvas, scene: MapScene, frame: Frame, density: number): void =>
  atOnce(layOutMarks(scene, frame, density)).layout.paintOn(context)
