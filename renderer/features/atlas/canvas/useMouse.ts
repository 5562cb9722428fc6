import { useEventListener } from '@vueuse/core'
import { LineString } from 'ol/geom'
import PointerInteraction from 'ol/interaction/Pointer'
import type MapBrowserEvent from 'ol/MapBrowserEvent'
import type { Ref } from 'vue'
import type { MapScene } from '@renderer/core/cartography'
import { useCampaign } from '@renderer/core/storage'
import type { Point } from '@shared/campaign'
import { contains, translate } from '@shared/base/geometry'
import type { GridTools } from '../grid/useGridTools'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import { slidPath } from './outline'
import type { Camera } from './useCamera'
import type { Drag, Pointed, Pointing } from './usePointing'

/** What is shown out of place while it is being dragged. */
export interface Dragging {
  mark: Ref<MapScene['dragged']>
  /** Of the selected zone or line. */
  offset: Ref<Point | null>
}

/** How far a freehand outline may stray from the hand, in pixels, to need fewer corners. */
const FREEHAND_TOLERANCE = 1.5

const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]]

/** Clicks, and the drags that do something other than pan. */
export function useMouse(
  { olMap, resolution }: Camera,
  pointing: Pointing,
  dragging: Dragging,
  gridTools: GridTools,
): void {
  const store = useCampaign()
  const atlas = useAtlas()
  const tools = useTools()
  // From the browser's own event, since snapping moves the one that OpenLayers passes on.
  const pixelOf = ({ originalEvent }: MapBrowserEvent): Point => olMap.getEventPixel(originalEvent) as Point

  function drawing(start: Pointed): Drag | undefined {
    if (tools.corners.length > 0) return undefined
    if (tools.tool === 'circle')
      return {
        move(_, { pixel }) {
          if (tools.corners.length === 0) pointing.press(start.pixel)
          pointing.point(pixel)
        },
        drop: (_, { pixel }) => pointing.press(pixel),
      }
    if (tools.tool !== 'freehand') return undefined
    return {
      move(_, { at }) {
        tools.corners = [...(tools.corners.length > 0 ? tools.corners : [start.at]), at]
        tools.cursor = at
      },
      drop() {
        const line = new LineString(tools.corners).simplify(
          FREEHAND_TOLERANCE * resolution.value,
        ) as LineString
        tools.corners = line.getCoordinates() as Point[]
        tools.finish()
      },
    }
  }

  function moving({ mark, at }: Pointed): Drag | undefined {
    const { party } = store.campaign.settings.scene
    const { zone, route } = atlas
    if (mark?.kind === 'pin')
      return {
        move(by) {
          if (atlas.location?.id !== mark.marker.location.id)
            atlas.select({ location: mark.marker.location.id })
          dragging.mark.value = { what: 'pin', to: plus(mark.marker.at, by) }
        },
        drop: (by) => tools.pinLocation(mark.marker.location.id, pointing.pinAt(plus(mark.marker.at, by))),
      }
    if (mark?.kind === 'party' && party)
      return {
        move: (by) => (dragging.mark.value = { what: 'party', to: plus(party.at, by) }),
        drop(by, now) {
          // It lands on a pin whether the GM aims with the pointer or with the marker's foot.
          const foot = pointing.probe(olMap.getPixelFromCoordinate(plus(party.at, by)) as Point)
          pointing.dropParty(!foot.marker && now.marker ? now : foot)
        },
      }
    if (route && mark?.kind === 'route' && mark.route.id === route.id)
      return {
        move: (by) => (dragging.offset.value = by),
        drop: (by) => tools.reroute(route, slidPath(route.path, by)),
      }
    if (!zone || zone.shape.kind === 'cells' || zone.mapId !== atlas.map?.id || !contains(zone.shape, at))
      return undefined
    return {
      move: (by) => (dragging.offset.value = by),
      drop: (by) => tools.reshape(zone, translate(zone.shape, by)),
    }
  }

  let held: { drag: Drag; from: Point; moved: boolean } | undefined
  function letGo(): void {
    held = dragging.mark.value = undefined
    dragging.offset.value = null
  }
  function follow(event: MapBrowserEvent, act: keyof Drag): void {
    const now = pointing.probe(pixelOf(event))
    held?.drag[act]([now.at[0] - held.from[0], now.at[1] - held.from[1]], now)
  }

  const drags = new PointerInteraction({
    handleDownEvent(event) {
      if ((event.originalEvent as PointerEvent).button !== 0) return false
      const start = pointing.probe(pixelOf(event))
      const drag =
        tools.tool === 'select'
          ? moving(start)
          : (gridTools.dragFrom(start.at, event.originalEvent.shiftKey) ?? drawing(start))
      if (drag) tools.sideLastPressed = start.side
      held = drag && { drag, from: start.at, moved: false }
      return held !== undefined
    },
    handleDragEvent(event) {
      if (held) held.moved = true
      follow(event, 'move')
    },
    handleUpEvent(event) {
      if (held?.moved) follow(event, 'drop')
      letGo()
      return false
    },
  })
  // Above panning, and below the dragging of a zone's corners.
  olMap.getInteractions().insertAt(olMap.getInteractions().getLength() - 2, drags)
  useEventListener('keydown', ({ key }) => key === 'Escape' && letGo())

  let clicksToSelect = 0
  let echo = false
  // The second half of a double click must not take the keyboard from the field that the first half opened.
  useEventListener(olMap.getViewport(), 'mousedown', (event) => {
    echo = event.detail > 1 && clicksToSelect === 0 && (tools.tool === 'select' || tools.ended)
    if (echo) event.preventDefault()
  })
  olMap.on('click', (event) => {
    if (echo) return void (echo = false)
    // With Alt, a click removes a corner of the selected zone.
    if (event.originalEvent.altKey) return
    clicksToSelect = tools.tool === 'select' ? clicksToSelect + 1 : 0
    pointing.press(pixelOf(event))
  })
  olMap.on('pointermove', (event) => {
    if (event.dragging) pointing.hover.value = null
    else pointing.point(pixelOf(event))
  })
  // The double click that ends a drawing is not also meant to select something.
  useEventListener(olMap.getViewport(), 'dblclick', (event) => {
    if (clicksToSelect >= 2) pointing.open(olMap.getEventPixel(event) as Point)
  })
  useEventListener(olMap.getViewport(), 'pointerleave', () => (pointing.hover.value = tools.cursor = null))
}
