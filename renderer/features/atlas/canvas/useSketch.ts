import Collection from 'ol/Collection'
import { altKeyOnly, click } from 'ol/events/condition'
import Feature from 'ol/Feature'
import { Circle, LineString, MultiPoint, Point as OlPoint, Polygon, type Geometry } from 'ol/geom'
import { Modify, Snap } from 'ol/interaction'
import VectorLayer from 'ol/layer/Vector'
import VectorSource from 'ol/source/Vector'
import { Circle as Dot, Fill, Stroke, Style } from 'ol/style'
import { computed, watch, watchEffect, type Ref } from 'vue'
import { INKS } from '@renderer/core/cartography'
import { useCampaign } from '@renderer/core/storage'
import { routesOn, routesWithin, widen, zonesNear, zonesOn } from '@shared/world/maps'
import type { Point, Route, Zone } from '@shared/campaign'
import { closeRing, distance, handlesOf, translate } from '@shared/base/geometry'
import { byIdentity } from '@shared/base/memo'
import { courseOf } from '@shared/world/veil'
import { useAtlas } from '../state/atlas'
import { useTools, type Tool } from '../state/tools'
import { toGeometry, toShape } from './geometries'
import { slidPath } from './outline'
import type { Camera } from './useCamera'

const SNAP_PIXELS = 10
/** More handles than this would hide the outline. Its corners can still be dragged. */
const MOST_HANDLES = 400

const { accent, disc } = INKS.material
const HANDLE = new Style({
  image: new Dot({
    radius: 4.5,
    fill: new Fill({ color: disc }),
    stroke: new Stroke({ color: accent, width: 2 }),
  }),
})
/** A pale line under a dark one, which shows on any map. */
const LINES = [new Stroke({ color: disc, width: 5 }), new Stroke({ color: accent, width: 2.5 })]
const OUTLINE = LINES.map((stroke) => new Style({ stroke }))
/** Thin, so that the line's own look shows while it is selected. */
const GUIDE = [
  new Stroke({ color: disc, width: 1.5 }),
  new Stroke({ color: accent, width: 1.5, lineDash: [4, 5] }),
].map((stroke) => new Style({ stroke }))
const SPOT = [...LINES.map((stroke) => new Style({ image: new Dot({ radius: 10, stroke }) })), HANDLE]

function sketchGeometry(tool: Tool, points: Point[]): Geometry | undefined {
  const [first, second] = points
  if (!first || !second) return undefined
  if (tool === 'circle') return new Circle(first, distance(first, second))
  return tool === 'polygon' ? new Polygon([closeRing(points)]) : new LineString(points)
}

function styled(style: Style | Style[]): Feature {
  const feature = new Feature()
  feature.setStyle(style)
  return feature
}

const pathGeometry = (path: Point[]): Geometry =>
  path.length > 1 ? new LineString(path) : new MultiPoint(path)
const pathOf = (geometry: unknown): Point[] =>
  (geometry as LineString | MultiPoint).getCoordinates() as Point[]

const routeSnapFeature = byIdentity((route: Route) => new Feature(pathGeometry(courseOf(route))))
const snapFeature = byIdentity((zone: Zone) => new Feature(toGeometry(zone.shape)))

/**
 * Draws what is being sketched, the selected spot, and the selected zone or line with corners that can be
 * dragged. Returns a function that snaps a point to the zones or lines near it.
 */
export function useSketch(camera: Camera, offset: Ref<Point | null>): (at: Point) => Point {
  const { olMap } = camera
  const store = useCampaign()
  const atlas = useAtlas()
  const tools = useTools()
  const editable = computed(() =>
    tools.tool === 'select' && atlas.zone?.mapId === atlas.map?.id ? atlas.zone : undefined,
  )
  const editableRoute = computed(() =>
    tools.tool === 'select' && atlas.route?.mapId === atlas.map?.id ? atlas.route : undefined,
  )

  const routeHandles = HANDLE.clone()
  routeHandles.setGeometry((feature) => {
    const handles = feature.getGeometry() ? pathOf(feature.getGeometry()) : []
    return new MultiPoint(handles.length <= MOST_HANDLES ? handles : [])
  })
  const route = styled([...GUIDE, routeHandles])
  const zoneHandles = HANDLE.clone()
  zoneHandles.setGeometry((feature) => {
    const geometry = feature.getGeometry() as Geometry | undefined
    const handles = geometry && editable.value?.shape.kind !== 'cells' ? handlesOf(toShape(geometry)) : []
    return new MultiPoint(handles.length <= MOST_HANDLES ? handles : [])
  })
  const zone = styled([...OUTLINE, zoneHandles])
  const line = styled(OUTLINE)
  const corners = styled(HANDLE)
  const spot = styled(SPOT)
  const source = new VectorSource({ features: [zone, route, line, corners, spot], useSpatialIndex: false })
  const layer = new VectorLayer({ source, updateWhileAnimating: true, updateWhileInteracting: true })
  olMap.addLayer(layer)
  // Even empty, it would be a canvas the size of the map to clear and blend in every frame.
  watchEffect(() =>
    layer.setVisible(Boolean(editable.value ?? editableRoute.value ?? atlas.spot) || tools.tool !== 'select'),
  )

  const modified = new Collection<Feature>()
  function showSelected(): void {
    const shape = editable.value && translate(editable.value.shape, offset.value ?? [0, 0])
    modified.clear()
    zone.setGeometry(shape && toGeometry(shape))
    if (shape && shape.kind !== 'cells' && !offset.value) modified.push(zone)
    const path = editableRoute.value && slidPath(editableRoute.value.path, offset.value ?? [0, 0])
    route.setGeometry(path && pathGeometry(path))
    if (path && !offset.value) modified.push(route)
  }
  watch([editable, editableRoute, offset], showSelected, { immediate: true })
  watchEffect(() => spot.setGeometry(atlas.spot && new OlPoint(atlas.spot)))
  watchEffect(() => {
    line.setGeometry(sketchGeometry(tools.tool, tools.sketch))
    const drawing = ['polygon', 'circle', 'line', 'measure'].includes(tools.tool)
    corners.setGeometry(
      drawing ? new MultiPoint([...tools.corners, ...(tools.cursor ? [tools.cursor] : [])]) : undefined,
    )
  })

  const modify = new Modify({
    features: modified,
    style: HANDLE,
    pixelTolerance: 8,
    // At once: by default it waits to rule out a double click, and by then the pointer may have left.
    deleteCondition: (event) => click(event) && altKeyOnly(event),
  })
  modify.on('modifyend', () => {
    if (editable.value) tools.reshape(editable.value, toShape(zone.getGeometry() as Geometry))
    if (editableRoute.value) tools.reroute(editableRoute.value, pathOf(route.getGeometry()))
    // Puts back an outline that was refused, once the interaction has let go of it.
    queueMicrotask(showSelected)
  })
  olMap.addInteraction(modify)

  // Indexing every edge of thousands of zones would be slow, so only those near the pointer are offered.
  const nearby = new Collection<Feature>()
  const snap = new Snap({ features: nearby, pixelTolerance: SNAP_PIXELS })
  function gather(at: Point): void {
    const wanted = tools.snapping && (editable.value || tools.tool === 'polygon' || tools.tool === 'circle')
    const zones = wanted && atlas.map ? zonesOn(store.campaign.zones, atlas.map, atlas.side) : []
    const reach = SNAP_PIXELS * camera.resolution.value
    const drawn = tools.tool === 'line' ? tools.routeKind : editableRoute.value?.kind
    const joins = tools.snapping && drawn && drawn !== 'label'
    const routes = joins && atlas.map ? routesOn(store.campaign.routes, atlas.map, atlas.side) : []
    const near = [
      ...zonesNear(zones, at, reach)
        .filter((each) => each !== editable.value)
        .map(snapFeature),
      ...routesWithin(routes, widen([...at, ...at], reach))
        .filter((each) => each !== editableRoute.value && each.kind !== 'label')
        .map(routeSnapFeature),
    ]
    for (const feature of [...nearby.getArray()]) if (!near.includes(feature)) nearby.remove(feature)
    nearby.extend(near.filter((feature) => !nearby.getArray().includes(feature)))
  }
  olMap.on(
    ['pointermove', 'pointerdrag'],
    (event) => 'coordinate' in event && gather(event.coordinate as Point),
  )
  olMap.addInteraction(snap)

  return (at) => {
    gather(at)
    return (snap.snapTo(olMap.getPixelFromCoordinate(at), at, olMap)?.vertex as Point | undefined) ?? at
  }
}
