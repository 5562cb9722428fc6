import { minBy } from 'es-toolkit'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { useCommands } from '@renderer/core/commands'
import type { Point } from '@shared/campaign'
import { distance } from '@shared/base/geometry'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import { routeOutline, zoneOutline } from './outline'
import type { Camera } from './useCamera'

/** How far beyond the end of a line a new corner lies. */
const ADDED_PIXELS = 80

export interface Corners {
  /** Which corner is in hand, counted from 1, and of how many. */
  inHand: Readonly<Ref<{ number: number; of: number } | undefined>>
  /** Moves the corner in hand, or else the whole zone or line, by map units. Returns whether there was one. */
  move(by: Point): boolean
  release(): void
}

/** Takes a corner of the selected zone or line in hand, to move, remove or add to, and keeps it under the crosshair. */
export function useCorners(camera: Camera, onTaken: () => void): Corners {
  const atlas = useAtlas()
  const tools = useTools()
  // A place, not an index: storing an outline may put its corners in another order.
  const held = shallowRef<Point>()
  const release = (): void => (held.value = undefined)
  watch(() => (atlas.zone ?? atlas.route)?.id, release)

  const outline = computed(() =>
    atlas.zone ? zoneOutline(atlas.zone, tools) : atlas.route && routeOutline(atlas.route, tools),
  )
  const handles = computed(() => outline.value?.handles ?? [])
  const nearest = (to: Point): Point | undefined => minBy(handles.value, (handle) => distance(handle, to))
  const corner = computed(() => held.value && nearest(held.value))
  const index = computed(() => (corner.value ? handles.value.indexOf(corner.value) : -1))

  function hold(at: Point | undefined): void {
    held.value = at
    if (corner.value) camera.olMap.getView().setCenter([...corner.value])
    onTaken()
  }

  const takeNext = (): void => hold(handles.value[(index.value + 1) % handles.value.length])
  const takePrevious = (): void => hold(handles.value.at(Math.max(index.value, 0) - 1))

  function move(by: Point): boolean {
    const from = corner.value
    if (!from) outline.value?.slide(by)
    else {
      const to: Point = [from[0] + by[0], from[1] + by[1]]
      outline.value?.move(from, to)
      hold(to)
    }
    return outline.value !== undefined
  }

  function add(): void {
    const after = corner.value ?? nearest(camera.center())
    if (after) hold(outline.value?.addAfter(after, ADDED_PIXELS * camera.resolution.value))
  }

  function remove(): void {
    if (!corner.value) return
    outline.value?.remove(corner.value)
    hold(held.value)
  }

  const hasOutline = (): boolean => tools.tool === 'select' && !!outline.value
  const hasCorners = (): boolean => hasOutline() && !!outline.value?.hasCorners
  useCommands('Atlas', [
    {
      id: 'map.corner',
      label: 'Take the next corner',
      shortcuts: ['n'],
      enabled: hasOutline,
      run: takeNext,
    },
    {
      id: 'map.previousCorner',
      label: 'Take the previous corner',
      shortcuts: ['shift+n'],
      enabled: hasOutline,
      run: takePrevious,
    },
    {
      id: 'map.addCorner',
      label: 'Add a corner',
      shortcuts: ['a'],
      enabled: hasCorners,
      run: add,
    },
    {
      id: 'map.removeCorner',
      label: 'Remove the corner in hand',
      shortcuts: ['x'],
      enabled: () => hasCorners() && !!corner.value,
      run: remove,
    },
  ])

  const inHand = computed(() => corner.value && { number: index.value + 1, of: handles.value.length })
  return { inHand, move, release }
}
