import { useDevicePixelRatio, usePreferredReducedMotion } from '@vueuse/core'
import { containsExtent, getCenter, getSize } from 'ol/extent'
import { DragPan, MouseWheelZoom, PinchZoom } from 'ol/interaction'
import Kinetic from 'ol/Kinetic'
import OlMap from 'ol/Map'
import Projection from 'ol/proj/Projection'
import View from 'ol/View'
import { computed, onMounted, onScopeDispose, ref, watch, type Ref } from 'vue'
import { z } from 'zod'
import { useCampaign, usePreference } from '@renderer/core/storage'
import { extentOf, pointsOn, widen } from '@shared/world/maps'
import type { CampaignMap, Point } from '@shared/campaign'
import { boundsOfPoints, type Bounds } from '@shared/base/geometry'
import type { Viewed } from './frame-layer'
import { centerOn, initialView } from './initial-view'

export interface Camera {
  olMap: OlMap
  /** Map units to a pixel. */
  resolution: Readonly<Ref<number>>
  /** What was in view when this map was last open. */
  lastViewed?: Viewed
  center(): Point
  extent(): Bounds
  /** By pixels, with y up. */
  pan(by: Point): void
  zoom(steps: number): void
  fit(extent?: Bounds): void
  /** Moves only if it must, to show all of the extent. */
  show(extent: Bounds): void
}

/** How many pixels the map's longer side takes, at the two ends of the zoom. */
const [SMALLEST, LARGEST] = [200, 500_000]
/** Keeps a fitted zone clear of the controls that float over the map: top, right, bottom and left. */
const PADDING = [24, 24, 96, 64]
const GLIDE_MS = 220

const pointSchema = z.tuple([z.number(), z.number()])
const camerasSchema = z.record(
  z.string(),
  z.object({
    center: pointSchema,
    resolution: z.number(),
    size: pointSchema.optional(),
    origin: z.string().optional(),
  }),
)

/** An OpenLayers map whose position is remembered under `key`. */
export function useCamera(target: Ref<HTMLElement | null>, map: CampaignMap, key: string): Camera {
  const cameras = usePreference('atlas.cameras', camerasSchema, {})
  const store = useCampaign()
  const motion = usePreferredReducedMotion()
  const duration = computed(() => (motion.value === 'reduce' ? 0 : GLIDE_MS))
  const whole = extentOf(map)
  const longer = Math.max(map.width, map.height)

  // A new picture that moves the map's origin leaves the remembered position somewhere else.
  const origin = map.origin?.join()
  const last = cameras.value[key]
  const remembered = last?.origin === origin ? last : undefined

  const view = new View({
    projection: new Projection({ code: 'map units', units: 'pixels', extent: whole }),
    // What a crop has left off the picture can still be reached.
    extent: boundsOfPoints([[0, 0], [map.width, map.height], ...pointsOn(store.campaign, map.id)]),
    constrainOnlyCenter: true,
    enableRotation: false,
    maxResolution: longer / SMALLEST,
    minResolution: longer / LARGEST,
    center: remembered?.center ?? getCenter(whole),
    resolution: remembered?.resolution ?? longer / 1000,
  })
  const olMap = new OlMap({
    view,
    controls: [],
    moveTolerance: 3,
    interactions: [
      new DragPan({ kinetic: duration.value ? new Kinetic(-0.008, 0.05, 100) : undefined }),
      new PinchZoom(),
      new MouseWheelZoom({ duration: duration.value }),
    ],
  })

  const resolution = ref(view.getResolution() ?? 1)
  const center = (): Point => view.getCenter() as Point
  const extent = (): Bounds => view.calculateExtent() as Bounds
  const size = (): Point | undefined => olMap.getSize() as Point | undefined
  function remember(): void {
    const camera = { center: center(), resolution: resolution.value, size: size(), origin }
    cameras.value = { ...cameras.value, [key]: camera }
  }
  view.on('change:resolution', () => (resolution.value = view.getResolution() ?? 1))

  function showInitialView(): void {
    const room = size()
    if (!room?.every(Boolean)) return
    const pins = [...store.campaign.locations.values()].flatMap(({ pin }) =>
      pin?.mapId === map.id ? [pin.at] : [],
    )
    const initial = initialView(map, pins, room)
    view.setResolution(initial.resolution)
    view.setCenter(initial.center)
  }

  onMounted(() => {
    olMap.setTarget(target.value ?? undefined)
    if (!last) showInitialView()
    else if (!remembered) view.fit(whole)
    olMap.on('moveend', remember)
  })
  watch(useDevicePixelRatio().pixelRatio, (ratio) => olMap.setPixelRatio(ratio))
  onScopeDispose(() => olMap.dispose())

  const fit = (box?: Bounds): void =>
    view.fit(box ?? whole, { padding: box && PADDING, duration: duration.value })

  function show(box: Bounds): void {
    // What is in view during a glide may not be when it ends.
    if (view.getAnimating()) return void olMap.once('postrender', () => show(box))
    const margin = Math.max(...PADDING) * resolution.value
    const seen = widen(extent(), -margin)
    if (containsExtent(seen, box)) return
    const fits = box[2] - box[0] <= seen[2] - seen[0] && box[3] - box[1] <= seen[3] - seen[1]
    if (!fits) return fit(box)
    const center = centerOn(widen(box, margin), map, getSize(extent()) as Point)
    view.animate({ center, duration: duration.value })
  }

  return {
    olMap,
    resolution,
    lastViewed: remembered?.size && {
      extent: view.calculateExtent(remembered.size) as Bounds,
      resolution: resolution.value,
    },
    center,
    extent,
    fit,
    pan: ([x, y]) => view.adjustCenter([x * resolution.value, y * resolution.value]),
    zoom: (steps) => view.animate({ resolution: resolution.value / 2 ** steps, duration: duration.value }),
    show,
  }
}
