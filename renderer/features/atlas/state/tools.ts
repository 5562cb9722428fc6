import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { addLocation, moveParty, movePin, nestLocation } from '@shared/world/maps'
import type { Draft, Face, Id, Pin, Point, Route, RouteKind, Shape, Zone } from '@shared/campaign'
import { distance, polygonShape } from '@shared/base/geometry'
import { routeName, type Side } from '@shared/world/veil'
import { useAtlas, type Selection } from './atlas'

export type Tool =
  'select' | 'pin' | 'polygon' | 'circle' | 'freehand' | 'line' | 'measure' | 'party' | 'paint' | 'align'

/** The band in which a new line could shift the Veil, as a share of the map's longer side. */
const BAND = 0.03

/** A drawn shape made fit to store. Throws an InputError if it cannot be. */
function storableShape(shape: Shape): Shape {
  if (shape.kind !== 'polygon') return shape
  const result = polygonShape(shape.polygons)
  if (result.repaired)
    showToast({ message: 'The outline crossed itself, so the zone is now the areas it enclosed.' })
  return result.shape
}

/** The tool in hand and what it has drawn so far. The mouse and the keyboard both work through it. */
export const useTools = defineStore('atlas-tools', () => {
  const store = useCampaign()
  const atlas = useAtlas()

  const tool = ref<Tool>('select')
  const routeKind = ref<RouteKind>('road')
  const snapping = ref(true)
  /** The location that the pin tool is placing; null makes a new one. */
  const placing = ref<Id | null>(null)
  const corners = shallowRef<Point[]>([])
  /** Where the next corner would go. */
  const cursor = shallowRef<Point | null>(null)
  /** A measured line stays on the map once it has ended. */
  const ended = ref(false)
  /** A record just made, whose name should be ready to type over. */
  const naming = ref<Id | null>(null)
  /** Counts the times that the map should take the keyboard. */
  const pickups = ref(0)

  const sketch = computed(() =>
    cursor.value && corners.value.length > 0 && !ended.value
      ? [...corners.value, cursor.value]
      : corners.value,
  )
  /** Whether there are enough corners for what is being drawn. */
  const finishable = computed(() => {
    const lineNeeds = routeKind.value === 'label' ? 1 : 2
    return corners.value.length >= (tool.value === 'line' ? lineNeeds : tool.value === 'measure' ? 2 : 3)
  })
  const sideLastPressed = ref<Side>('material')
  /** What is drawn on the spirit face belongs to it alone. The lens is only a look: it is over every click. */
  const face = computed<Face>(() => {
    const side = atlas.view === 'swipe' ? sideLastPressed.value : atlas.view
    return side === 'spirit' && !atlas.map?.realm ? 'spirit' : 'both'
  })

  function reset(next: Tool = 'select'): void {
    tool.value = next
    placing.value = null
    corners.value = []
    ended.value = false
  }
  watch(
    () => atlas.mapKey,
    () => reset(),
  )

  function pickUp(next: Tool, locationId: Id | null = null): void {
    reset(next)
    placing.value = locationId
    pickups.value++
  }

  function pinLocation(id: Id, pin: Pin): void {
    const location = store.campaign.locations.get(id)
    if (!location) return
    store.edit(`Move ${location.name}`, (draft) => movePin(draft, location, pin))
    atlas.select({ location: id })
  }

  function nest(id: Id, parentId: Id | null): void {
    const location = store.campaign.locations.get(id)
    if (location) store.edit(`Nest ${location.name}`, (draft) => nestLocation(draft, location, parentId))
  }

  /** Selects the new record, with its name ready to type over. Returns whether it was made. */
  function add(
    kind: 'location' | 'zone' | 'line',
    label: string,
    make: (draft: Draft) => { id: Id },
  ): boolean {
    const id = store.edit(label, make)?.id
    naming.value = id ?? null
    if (id) atlas.select({ [kind]: id } as Selection)
    return id !== undefined
  }

  function placePin(pin: Pin): void {
    if (placing.value) pinLocation(placing.value, pin)
    else add('location', 'Add a location', (draft) => addLocation(draft, 'New location', pin, face.value))
    reset()
  }

  /** A place with no pin, which needs no map. */
  function addPlace(parentId: Id | null): void {
    add('location', 'Add a location', (draft) => draft.put('locations', { name: 'New location', parentId }))
  }

  function addZone(shape: Shape): void {
    const zone = { name: 'New zone', mapId: atlas.map?.id ?? '', face: face.value }
    const added = add('zone', 'Draw a zone', (draft) =>
      draft.put('zones', { ...zone, shape: storableShape(shape) }),
    )
    reset(added ? 'select' : tool.value)
  }

  function addRoute(path: Point[]): void {
    const [{ map }, kind] = [atlas, routeKind.value]
    if (!map) return
    const [name, width] = [kind === 'label' ? 'New label' : '', BAND * Math.max(map.width, map.height)]
    const added = add('line', `Draw a ${kind}`, (draft) =>
      draft.put('routes', { name, kind, path, width, mapId: map.id, face: face.value }),
    )
    reset(added ? 'select' : tool.value)
  }

  function reroute(route: Route, path: Point[]): void {
    store.edit(`Reshape ${routeName(route)}`, (draft) => draft.update('routes', route.id, { path }))
  }

  const placeParty = (pin: Pin, locationId?: Id): void =>
    store.edit('Move the party', (draft) => moveParty(draft, pin, locationId))

  function reshape(zone: Zone, shape: Shape): void {
    store.edit(`Reshape ${zone.name}`, (draft) =>
      draft.update('zones', zone.id, { shape: storableShape(shape) }),
    )
  }

  function finish(): void {
    if (tool.value === 'measure') ended.value = true
    else if (tool.value === 'line') addRoute(corners.value)
    else addZone({ kind: 'polygon', polygons: [[corners.value]] })
  }

  /**
   * A point within `tolerance` of the last, or of a zone's first, ends the drawing. So does the second
   * point of a line that is to give a map its scale.
   */
  function addCorner(at: Point, tolerance: number): void {
    if (ended.value) reset(tool.value)
    const [first, last] = [corners.value[0], corners.value.at(-1)]
    const isAt = (corner?: Point): boolean => corner !== undefined && distance(corner, at) <= tolerance
    const measuring = tool.value === 'measure'
    if (tool.value === 'circle' && first) {
      if (!isAt(first)) addZone({ kind: 'circle', center: first, radius: distance(first, at) })
    } else if (!isAt(last) && (measuring || tool.value === 'line' || !isAt(first)))
      corners.value = [...corners.value, at]
    else if (finishable.value) finish()
    if (measuring && !atlas.map?.scale && corners.value.length === 2) finish()
  }

  function removeCorner(): void {
    corners.value = corners.value.slice(0, -1)
    ended.value = false
  }

  return {
    tool,
    routeKind,
    finishable,
    snapping,
    placing,
    corners,
    cursor,
    ended,
    naming,
    pickups,
    sketch,
    sideLastPressed,
    face,
    reset,
    pickUp,
    pinLocation,
    nest,
    placePin,
    placeParty,
    addPlace,
    addCorner,
    removeCorner,
    finish,
    reshape,
    reroute,
  }
})
